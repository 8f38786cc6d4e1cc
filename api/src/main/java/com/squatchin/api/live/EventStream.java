package com.squatchin.api.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.AsyncContext;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.net.StandardSocketOptions;
import java.nio.channels.NetworkChannel;
import java.util.ArrayDeque;
import java.util.Queue;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.io.EndPoint;

/** One connection's events, written without blocking. A reader that falls too far behind is dropped. */
final class EventStream implements WriteListener {
    private static final int MAX_BACKLOG_BYTES = 256 << 10;
    private static final int SOCKET_BUFFER_BYTES = 32 << 10;

    private final AsyncContext exchange;
    private final EndPoint socket;
    private final ServletOutputStream out;
    private final Queue<byte[]> backlog = new ArrayDeque<>();
    private int backlogBytes;
    private boolean started;
    private boolean unflushed;
    private boolean finishing;
    private volatile boolean closed;

    EventStream(HttpServletRequest request) throws IOException {
        exchange = request.getAsyncContext();
        socket = ServletContextRequest.getServletContextRequest(request)
                .getConnectionMetaData()
                .getConnection()
                .getEndPoint();
        if (socket.getTransport() instanceof NetworkChannel channel) {
            // Left to itself, the kernel would hold megabytes for each stalled reader.
            channel.setOption(StandardSocketOptions.SO_SNDBUF, SOCKET_BUFFER_BYTES);
        }
        HttpServletResponse response = (HttpServletResponse) exchange.getResponse();
        response.setContentType(MediaType.SERVER_SENT_EVENTS);
        // Asks a reverse proxy not to hold events back.
        response.setHeader("X-Accel-Buffering", "no");
        out = response.getOutputStream();
        out.setWriteListener(this);
    }

    void send(String event, int id, String json) {
        write("event: " + event + "\nid: " + id + "\ndata: " + json + "\n\n");
    }

    /** Keeps the connection from idling out, and finds out if the reader is gone. */
    void ping() {
        write(": ping\n\n");
    }

    boolean isClosed() {
        return closed;
    }

    /** Closes once the backlog is written. */
    synchronized void finish() {
        finishing = true;
        drain();
    }

    private synchronized void write(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        backlog.add(bytes);
        backlogBytes += bytes.length;
        drain();
        if (backlogBytes > MAX_BACKLOG_BYTES) {
            drop();
        }
    }

    @Override
    public synchronized void onWritePossible() {
        started = true;
        drain();
    }

    private void drain() {
        try {
            while (started && !closed && out.isReady()) {
                byte[] next = backlog.poll();
                if (next != null) {
                    backlogBytes -= next.length;
                    out.write(next);
                    unflushed = true;
                } else if (unflushed) {
                    unflushed = false;
                    out.flush();
                } else {
                    if (finishing) {
                        close();
                    }
                    return;
                }
            }
        } catch (IOException | IllegalStateException gone) {
            drop();
        }
    }

    @Override
    public void onError(Throwable failure) {
        drop();
    }

    private synchronized void drop() {
        if (!closed) {
            socket.close();
            close();
        }
    }

    private void close() {
        closed = true;
        backlog.clear();
        try {
            exchange.complete();
        } catch (IllegalStateException completed) {
            // The container ended the exchange first.
        }
    }
}
