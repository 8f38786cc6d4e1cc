package com.squatchin.api.http;

import com.squatchin.core.identity.Account;
import com.squatchin.core.identity.Caller;
import com.squatchin.core.limit.Address;
import com.squatchin.core.limit.Guesses;
import com.squatchin.protocol.error.ErrorCode;
import com.squatchin.protocol.error.Refusal;
import com.squatchin.protocol.game.JoinRequest;
import com.squatchin.protocol.greenlight.GrantRequest;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.time.Instant;
import org.glassfish.jersey.server.model.Invocable;
import org.glassfish.jersey.server.spi.internal.ResourceMethodInvocationHandlerProvider;
import org.jspecify.annotations.Nullable;

/** Wraps every route that takes a join code or an entry code, so that wrong ones are counted and guessers cut off. */
final class CodeGuesses implements ResourceMethodInvocationHandlerProvider {
    private final Guesses guesses;
    private final Idempotency idempotency;

    CodeGuesses(Guesses guesses, Idempotency idempotency) {
        this.guesses = guesses;
        this.idempotency = idempotency;
    }

    @Override
    public @Nullable InvocationHandler create(Invocable invocable) {
        InvocationHandler usual = idempotency.create(invocable);
        InvocationHandler call =
                usual != null ? usual : (resource, method, arguments) -> method.invoke(resource, arguments);
        for (var parameter : invocable.getParameters()) {
            if (parameter.getRawType() == JoinRequest.class) {
                return guarded(Guesses.Of.JOIN_CODES, ErrorCode.JOIN_CODE_INVALID, call);
            } else if (parameter.getRawType() == GrantRequest.class || "entry_code".equals(parameter.getSourceName())) {
                return guarded(Guesses.Of.ENTRY_CODES, ErrorCode.GREEN_LIGHT_INVALID, call);
            }
        }
        return usual;
    }

    private InvocationHandler guarded(Guesses.Of codes, ErrorCode wrong, InvocationHandler call) {
        return (resource, method, arguments) -> {
            if (arguments[arguments.length - 1] instanceof JoinRequest join && join.joinCode() == null) {
                return call.invoke(resource, method, arguments);
            }
            Address from = ClientAddress.current();
            // A request with no account behind it is an identity of its own, newer than any failure.
            Account account = arguments[0] instanceof Caller caller ? caller.account() : null;
            Object identity = account == null ? new Object() : account.id();
            try {
                guesses.requireAllowed(codes, from, identity, account == null ? Instant.MAX : account.createdAt());
                return call.invoke(resource, method, arguments);
            } catch (Refusal cutOff) {
                throw new InvocationTargetException(cutOff);
            } catch (InvocationTargetException e) {
                if (e.getCause() instanceof Refusal refusal && refusal.code() == wrong) {
                    guesses.countWrong(codes, from, identity);
                }
                throw e;
            }
        };
    }
}
