package com.squatchin.api.dev;

import com.google.common.net.InetAddresses;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;

/** Ports on the loopback interface. */
final class Ports {
    static final String LOOPBACK = "127.0.0.1";

    private Ports() {}

    /** The preferred port if it is free, and otherwise, or for 0, any free port. */
    static int choose(int preferred) {
        try {
            return claim(preferred);
        } catch (UncheckedIOException taken) {
            return claim(0);
        }
    }

    /** Returns the port if it can be listened on. */
    static int claim(int port) {
        try (var socket = new ServerSocket()) {
            socket.bind(new InetSocketAddress(InetAddresses.forString(LOOPBACK), port));
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
