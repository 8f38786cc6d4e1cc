package com.squatchin.api;

import com.squatchin.api.http.JettyErrors;
import io.dropwizard.core.server.DefaultServerFactory;
import io.dropwizard.core.setup.Environment;
import io.dropwizard.jetty.HttpConnectorFactory;
import io.dropwizard.request.logging.ExternalRequestLogFactory;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;

/** Dropwizard, set up from the settings rather than from a file. */
final class WebServer implements AutoCloseable {
    private final Server server;

    WebServer(Settings settings, Consumer<Environment> routes) {
        DefaultServerFactory factory = new DefaultServerFactory();
        factory.setApplicationConnectors(List.of(connector(settings.host(), settings.port())));
        factory.setAdminConnectors(List.of(connector("127.0.0.1", settings.adminPort())));
        factory.setRegisterDefaultExceptionMappers(false);
        factory.setEnableThreadNameFilter(false);
        // Compression would undo the packages' padding.
        factory.getGzipFilterFactory().setEnabled(false);
        // Dropwizard's request log holds query strings, and so live tickets.
        ExternalRequestLogFactory noRequestLog = new ExternalRequestLogFactory();
        noRequestLog.setEnabled(false);
        factory.setRequestLogFactory(noRequestLog);

        Environment environment = new Environment("squatchin");
        factory.configure(environment);
        routes.accept(environment);
        server = factory.build(environment);
        server.setErrorHandler(new JettyErrors());
        server.setStopAtShutdown(false);
        try {
            server.start();
        } catch (Exception e) {
            close();
            throw new IllegalStateException(
                    "Cannot serve on " + settings.host() + ":" + settings.port() + ": " + e.getMessage(), e);
        }
    }

    private static HttpConnectorFactory connector(String host, int port) {
        HttpConnectorFactory connector = new HttpConnectorFactory();
        connector.setBindHost(host);
        connector.setPort(port);
        connector.setAcceptQueueSize(4096);
        return connector;
    }

    int port() {
        return ((ServerConnector) server.getConnectors()[0]).getLocalPort();
    }

    @Override
    public void close() {
        try {
            server.stop();
        } catch (Exception e) {
            throw new IllegalStateException("The web server did not stop cleanly.", e);
        }
    }
}
