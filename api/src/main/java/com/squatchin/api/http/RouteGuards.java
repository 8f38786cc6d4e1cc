package com.squatchin.api.http;

import com.squatchin.core.identity.Caller;
import com.squatchin.core.limit.Policy;
import com.squatchin.core.limit.RateLimits;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.DynamicFeature;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.FeatureContext;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Puts every route behind its credential and its rate limit. What applies to a route is worked out once, at the start. */
final class RouteGuards implements DynamicFeature {
    /** The first match counts. */
    private static final List<Rule> BY_IDENTITY = List.of(
            new Rule("POST .*/(moderation/.*|finish|cancel|revoke|ban)", Policy.MODERATION),
            new Rule("POST .*/(sync|telemetry/batches|boot-acknowledgements)", Policy.CHECK_IN),
            new Rule("POST .*/(join|members|validate)", Policy.JOIN),
            new Rule("POST .*/(reports|client-errors/batches)", Policy.REPORT),
            new Rule("POST .*/players/assert", Policy.VOUCH),
            new Rule("POST .*/zones", Policy.MAP_UPLOAD),
            new Rule("POST .*/photo-verification", Policy.PHOTO_UPLOAD),
            new Rule("PATCH /v1/me|POST /v1/auth/.*", Policy.ACCOUNT_CHANGE),
            new Rule("GET /v1/me/export", Policy.EXPORT),
            new Rule("GET .*", Policy.READ),
            new Rule(".* /v1/admin/.*", Policy.ADMINISTRATION),
            new Rule(".*", Policy.WRITE));

    private static final Pattern WAYS_IN = Pattern.compile("POST /v1/auth/(session|register|password/.*)");

    /** These count inside {@code core}, by the account or session that their credential turns out to name. */
    private static final Pattern SELF_COUNTING = Pattern.compile("POST (/v1/auth/session(/refresh)?|.*/sign-in)");

    private final Authentication authentication;
    private final RateLimits limits;

    private record Rule(String routes, Policy policy) {}

    RouteGuards(Authentication authentication, RateLimits limits) {
        this.authentication = authentication;
        this.limits = limits;
    }

    @Override
    public void configure(ResourceInfo resource, FeatureContext context) {
        Method method = resource.getResourceMethod();
        String route = verb(method) + " " + path(resource.getResourceClass()) + path(method);
        boolean wayIn = WAYS_IN.matcher(route).matches();
        Consumer<ContainerRequestContext> count = counter(method, route);
        context.register((ContainerRequestFilter) request -> {
            if (wayIn) {
                authentication.admitClient(request);
            }
            count.accept(request);
        });
    }

    private Consumer<ContainerRequestContext> counter(Method method, String route) {
        Optional<Parameter> signedIn = Stream.of(method.getParameters())
                .filter(parameter -> parameter.isAnnotationPresent(Auth.class))
                .findFirst();
        if (signedIn.isPresent()) {
            return byIdentity(signedIn.get(), route);
        } else if (SELF_COUNTING.matcher(route).matches()
                || Stream.of(method.getParameterTypes()).anyMatch(RouteGuards::holdsCaller)) {
            return request -> {};
        }
        Policy policy = route.endsWith("/live") ? Policy.LIVE_FEED : Policy.ANONYMOUS;
        return request -> limits.take(policy, ClientAddress.current());
    }

    private Consumer<ContainerRequestContext> byIdentity(Parameter parameter, String route) {
        boolean optional = parameter.getAnnotation(Auth.class).optional();
        Policy policy = BY_IDENTITY.stream()
                .filter(rule -> route.matches(rule.routes()))
                .findFirst()
                .orElseThrow()
                .policy();
        return request -> {
            if (optional && !Authentication.hasToken(request)) {
                limits.take(Policy.ANONYMOUS, ClientAddress.current());
            } else {
                limits.take(
                        policy,
                        authentication.identify(parameter.getType(), request).identity());
            }
        };
    }

    /** A page that signs its caller in from a cookie refreshes the session, and is counted there. */
    private static boolean holdsCaller(Class<?> type) {
        return type.isRecord()
                && Stream.of(type.getRecordComponents()).anyMatch(part -> part.getType() == Caller.class);
    }

    private static String verb(Method method) {
        return Stream.of(method.getAnnotations())
                .map(annotation -> annotation.annotationType().getAnnotation(HttpMethod.class))
                .filter(Objects::nonNull)
                .map(HttpMethod::value)
                .findFirst()
                .orElse(HttpMethod.OPTIONS);
    }

    private static String path(AnnotatedElement owner) {
        Path path = owner.getAnnotation(Path.class);
        return path == null ? "" : path.value();
    }
}
