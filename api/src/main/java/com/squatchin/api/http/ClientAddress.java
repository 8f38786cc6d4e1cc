package com.squatchin.api.http;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.net.InetAddresses;
import com.squatchin.core.limit.Address;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.InetAddress;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Where a request came from. {@code X-Forwarded-For} counts only as far back as configured proxies wrote it. */
public final class ClientAddress extends HttpFilter {
    private static final String FORWARDED = ClientAddress.class.getName();
    private static final Pattern PORT = Pattern.compile("^\\[(.*)](?::\\d+)?$|^([\\d.]+):\\d+$");

    private final transient List<Predicate<InetAddress>> proxies;

    public ClientAddress(List<Predicate<InetAddress>> proxies) {
        this.proxies = proxies;
    }

    /** The address behind the request that this thread is serving. */
    public static Address current() {
        HttpServletRequest request = Exchange.current().request();
        return Address.of(request.getAttribute(FORWARDED) instanceof InetAddress client ? client : peer(request));
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        InetAddress client = peer(request);
        String hops = String.join(",", Collections.list(request.getHeaders("X-Forwarded-For")));
        for (String hop : Lists.reverse(Splitter.on(',').trimResults().splitToList(hops))) {
            String literal = literal(hop);
            if (!isProxy(client) || !InetAddresses.isInetAddress(literal)) {
                break;
            }
            client = InetAddresses.forString(literal);
        }
        request.setAttribute(FORWARDED, client);
        chain.doFilter(request, response);
    }

    private boolean isProxy(InetAddress address) {
        return proxies.stream().anyMatch(proxy -> proxy.test(address));
    }

    private static InetAddress peer(HttpServletRequest request) {
        return InetAddresses.forString(literal(request.getRemoteAddr()));
    }

    /** Without the brackets, port and zone that may come with an address. */
    private static String literal(String address) {
        String bare = address.contains(":") ? PORT.matcher(address).replaceFirst("$1$2") : address;
        return bare.contains("%") ? bare.substring(0, bare.indexOf('%')) : bare;
    }
}
