package com.squatchin.api.http;

import static java.util.Objects.requireNonNull;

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
import java.util.List;
import org.glassfish.jersey.server.model.Invocable;
import org.glassfish.jersey.server.spi.internal.ResourceMethodInvocationHandlerProvider;
import org.jspecify.annotations.Nullable;

/** Wraps every API route that takes a join code or an entry code, so that wrong ones are counted and guessers cut off. */
final class CodeGuesses implements ResourceMethodInvocationHandlerProvider {
    private final Guesses guesses;
    private final Idempotency idempotency;

    CodeGuesses(Guesses guesses, Idempotency idempotency) {
        this.guesses = guesses;
        this.idempotency = idempotency;
    }

    @Override
    public @Nullable InvocationHandler create(Invocable invocable) {
        InvocationHandler call = idempotency.create(invocable);
        List<Class<?>> takes = List.of(invocable.getHandlingMethod().getParameterTypes());
        if (takes.contains(JoinRequest.class)) {
            return guarded(Guesses.Of.JOIN_CODES, ErrorCode.JOIN_CODE_INVALID, requireNonNull(call));
        } else if (takes.contains(GrantRequest.class)) {
            return guarded(Guesses.Of.ENTRY_CODES, ErrorCode.GREEN_LIGHT_INVALID, requireNonNull(call));
        }
        return call;
    }

    private InvocationHandler guarded(Guesses.Of codes, ErrorCode wrong, InvocationHandler call) {
        return (resource, method, arguments) -> {
            if (arguments[arguments.length - 1] instanceof JoinRequest join && join.joinCode() == null) {
                return call.invoke(resource, method, arguments);
            }
            Address from = ClientAddress.current();
            Account account = ((Caller) arguments[0]).account();
            try {
                guesses.requireAllowed(codes, from, account.id(), account.createdAt());
                return call.invoke(resource, method, arguments);
            } catch (Refusal cutOff) {
                throw new InvocationTargetException(cutOff);
            } catch (InvocationTargetException e) {
                if (e.getCause() instanceof Refusal refusal && refusal.code() == wrong) {
                    guesses.countWrong(codes, from, account.id());
                }
                throw e;
            }
        };
    }
}
