package com.squatchin.api.http;

import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.PreMatching;
import jakarta.ws.rs.core.MediaType;
import org.glassfish.jersey.message.internal.MediaTypes;

/** Jersey's router fails on a malformed {@code q} in a Content-Type, and again on the refusal, so it must not see one. */
@PreMatching
final class ContentTypeCheck implements ContainerRequestFilter {
    @Override
    public void filter(ContainerRequestContext request) {
        MediaType type = request.getMediaType();
        try {
            if (type != null) {
                MediaTypes.getQuality(type);
            }
        } catch (IllegalArgumentException e) {
            throw Errors.forStatus(400);
        }
    }
}
