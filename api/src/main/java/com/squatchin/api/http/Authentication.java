package com.squatchin.api.http;

import com.squatchin.core.audit.Channel;
import com.squatchin.core.identity.ApiKeys;
import com.squatchin.core.identity.Caller;
import com.squatchin.core.identity.Requester;
import com.squatchin.core.identity.Sessions;
import com.squatchin.core.identity.Steward;
import com.squatchin.protocol.error.ErrorCode;
import com.squatchin.protocol.error.Refusal;
import com.squatchin.protocol.json.Secret;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.HttpHeaders;
import java.util.function.Function;
import org.glassfish.jersey.server.ContainerRequest;
import org.glassfish.jersey.server.model.Parameter;
import org.glassfish.jersey.server.spi.internal.ValueParamProvider;
import org.jspecify.annotations.Nullable;

/** Checks the bearer token or the API key, and fills the {@link Auth} parameter with whom it names. */
final class Authentication implements ValueParamProvider {
    private static final String BEARER = "Bearer ";
    private static final String REQUESTER = Requester.class.getName();

    private final Sessions sessions;
    private final ApiKeys keys;

    Authentication(Sessions sessions, ApiKeys keys) {
        this.sessions = sessions;
        this.keys = keys;
    }

    Requester identify(Class<?> wanted, ContainerRequestContext request) {
        Requester requester = requester(wanted, request);
        request.setProperty(REQUESTER, requester);
        return requester;
    }

    void admitClient(ContainerRequestContext request) {
        keys.admitClient(key(request));
    }

    static boolean hasToken(ContainerRequestContext request) {
        return request.getHeaderString(HttpHeaders.AUTHORIZATION) != null;
    }

    /** A token counts before a key, since an app may send its client key with everything. */
    private Requester requester(Class<?> wanted, ContainerRequestContext request) {
        if (wanted == Caller.class) {
            return caller(request);
        }
        Secret key = key(request);
        if (wanted == Steward.class) {
            return key == null || hasToken(request) ? Steward.of(caller(request)) : keys.server(key);
        } else if (key == null) {
            throw new Refusal(ErrorCode.UNAUTHENTICATED, "Send a developer key as X-Api-Key.");
        }
        return keys.developer(key);
    }

    private Caller caller(ContainerRequestContext request) {
        String header = request.getHeaderString(HttpHeaders.AUTHORIZATION);
        if (header == null || !header.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            throw new Refusal(ErrorCode.UNAUTHENTICATED, "Send an access token as Authorization: Bearer.");
        }
        return sessions.authenticate(
                new Secret(header.substring(BEARER.length()).strip()), Channel.REST);
    }

    private static @Nullable Secret key(ContainerRequestContext request) {
        String key = request.getHeaderString("X-Api-Key");
        return key == null ? null : new Secret(key);
    }

    @Override
    public @Nullable Function<ContainerRequest, ?> getValueProvider(Parameter parameter) {
        return parameter.isAnnotationPresent(Auth.class) ? request -> request.getProperty(REQUESTER) : null;
    }

    @Override
    public PriorityType getPriority() {
        return Priority.HIGH;
    }
}
