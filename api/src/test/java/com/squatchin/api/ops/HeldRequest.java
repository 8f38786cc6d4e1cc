package com.squatchin.api.ops;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.squatchin.api.support.Server;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;

/** A sign-in whose body has yet to be sent, so that it holds one of the instance's threads. */
record HeldRequest(Socket socket, BufferedReader reply) implements AutoCloseable {
    private static final String BODY = "{\"method\":\"guest\"}";

    static HeldRequest at(Server server) throws IOException {
        Socket socket = new Socket(server.url().getHost(), server.url().getPort());
        socket.setSoTimeout(30_000);
        socket.getOutputStream()
                .write(("POST /v1/auth/session HTTP/1.1\r\nHost: test\r\nExpect: 100-continue\r\n"
                                + "Content-Type: application/json\r\nContent-Length: " + BODY.length() + "\r\n\r\n")
                        .getBytes(UTF_8));
        BufferedReader reply = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
        // The server asks for the body only once a thread is reading it.
        assertThat(reply.readLine()).contains("100");
        assertThat(reply.readLine()).isEmpty();
        return new HeldRequest(socket, reply);
    }

    /** Sends the body and returns the status line. */
    String finish() throws IOException {
        socket.getOutputStream().write(BODY.getBytes(UTF_8));
        return reply.readLine();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
