package com.squatchin.api.http;

import com.squatchin.core.audit.Channel;
import com.squatchin.core.identity.ApiKeys;
import com.squatchin.core.identity.DeveloperKey;
import com.squatchin.core.identity.Sessions;
import com.squatchin.core.identity.Steward;
import com.squatchin.protocol.error.ErrorCode;
import com.squatchin.protocol.error.Refusal;
import com.squatchin.protocol.json.Secret;
import io.temporal.common.Priority;
import jakarta.ws.rs.core.HttpHeaders;
import java.util.Optional;
import java.util.function.Function;
import org.glassfish.jersey.internal.inject.AbstractBinder;
import org.glassfish.jersey.server.ContainerRequest;
import org.glassfish.jersey.server.model.Parameter;
import org.glassfish.jersey.server.spi.internal.ValueParamProvider;
import org.jspecify.annotations.Nullable;

/** Fills {@link Auth} parameters that an API key can satisfy: a {@link Steward} or a {@link DeveloperKey}. */
public final class KeyAuthentication extends AbstractBinder implements ValueParamProvider {
    private final Sessions sessions;
    private final ApiKeys keys;

    public KeyAuthentication(Sessions sessions, ApiKeys keys) {
        this.sessions = sessions;
        this.keys = keys;
    }

    @Override
    protected void configure() {
        bind(this).to(ValueParamProvider.class);
    }

    @Override
    public @Nullable Function<ContainerRequest, ?> getValueProvider(Parameter parameter) {
        if (parameter.getRawType() == Optional.class && parameter.isAnnotationPresent(Auth.class)) {
            return request -> Optional.ofNullable(request.getHeaderString(HttpHeaders.AUTHORIZATION))
                    .map(bearer ->
                            sessions.authenticate(new Secret(bearer.replaceFirst("(?i)^Bearer +", "")), Channel.REST));
        }
        if (parameter.getRawType() == Steward.class) {
            return this::steward;
        }
        return parameter.getRawType() == DeveloperKey.class ? request -> keys.developer(key(request)) : null;
    }

    private Steward steward(ContainerRequest request) {
        String bearer = request.getHeaderString(HttpHeaders.AUTHORIZATION);
        return bearer == null
                ? keys.server(key(request))
                : Steward.of(sessions.authenticate(new Secret(bearer.replaceFirst("(?i)^Bearer +", "")), Channel.REST));
    }

    private static Secret key(ContainerRequest request) {
        String key = request.getHeaderString("X-Api-Key");
        if (key == null) {
            throw new Refusal(ErrorCode.UNAUTHENTICATED, "Send an API key as X-Api-Key.");
        }
        return new Secret(key);
    }

    @Override
    public PriorityType getPriority() {
        return Priority.HIGH;
    }
}
