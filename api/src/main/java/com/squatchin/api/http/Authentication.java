package com.squatchin.api.http;

import com.squatchin.core.audit.Channel;
import com.squatchin.core.identity.Caller;
import com.squatchin.core.identity.Sessions;
import com.squatchin.protocol.error.ErrorCode;
import com.squatchin.protocol.error.Refusal;
import com.squatchin.protocol.json.Secret;
import io.temporal.common.Priority;
import jakarta.ws.rs.core.HttpHeaders;
import java.util.function.Function;
import org.glassfish.jersey.server.ContainerRequest;
import org.glassfish.jersey.server.model.Parameter;
import org.glassfish.jersey.server.spi.internal.ValueParamProvider;
import org.jspecify.annotations.Nullable;

/** Fills {@link Auth} parameters from the bearer token. */
final class Authentication implements ValueParamProvider {
    private static final String BEARER = "Bearer ";

    private final Sessions sessions;

    Authentication(Sessions sessions) {
        this.sessions = sessions;
    }

    @Override
    public @Nullable Function<ContainerRequest, ?> getValueProvider(Parameter parameter) {
        return parameter.isAnnotationPresent(Auth.class) && parameter.getRawType() == Caller.class
                ? this::caller
                : null;
    }

    private Caller caller(ContainerRequest request) {
        String header = request.getHeaderString(HttpHeaders.AUTHORIZATION);
        if (header == null || !header.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            throw new Refusal(ErrorCode.UNAUTHENTICATED, "Send an access token as Authorization: Bearer.");
        }
        return sessions.authenticate(
                new Secret(header.substring(BEARER.length()).strip()), Channel.REST);
    }

    @Override
    public PriorityType getPriority() {
        return Priority.HIGH;
    }
}
