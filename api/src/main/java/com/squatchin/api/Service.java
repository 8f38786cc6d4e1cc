package com.squatchin.api;

import com.squatchin.activities.Workers;
import com.squatchin.api.live.Feeds;
import com.squatchin.api.relay.GameSignals;
import com.squatchin.api.relay.Relay;
import com.squatchin.core.Core;
import com.squatchin.core.db.Database;
import com.squatchin.core.db.Schema;
import com.squatchin.core.signing.MasterKey;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowClientOptions;
import io.temporal.serviceclient.WorkflowServiceStubs;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import org.slf4j.LoggerFactory;

/** One running instance: the API, the relay and the worker. */
public final class Service implements AutoCloseable {
    /** What has been started, newest first, which is the order to stop it in. */
    private final Deque<AutoCloseable> parts = new ArrayDeque<>();

    private final Core core;
    private final WorkflowClient temporal;
    private final URI url;

    public static Service start(Settings settings, Clock clock) {
        return new Service(settings, clock);
    }

    private Service(Settings settings, Clock clock) {
        Logs.configure(settings);
        try {
            MasterKey masterKey = settings.masterKey();
            Schema.verify(settings.databaseUrl());
            core = new Core(
                    started(new Database(settings.databaseUrl(), settings.databasePoolSize())), masterKey, clock);
            temporal = connect(settings);
            started(new Workers(temporal, core));
            started(new Relay(core.outbox, core.db.changes(), new GameSignals(temporal)));
            Feeds feeds = new Feeds(core.scenes, core.db.changes());
            WebServer web = started(new WebServer(settings, environment -> Routes.register(environment, core, feeds)));
            // Feeds end first, or the web server would wait for them.
            started(feeds);
            url = URI.create("http://" + settings.host() + ":" + web.port());
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Connects lazily, so that the service serves while Temporal is down. */
    private WorkflowClient connect(Settings settings) {
        WorkflowServiceStubs stubs = WorkflowServiceStubs.newServiceStubs(WorkflowServiceStubsOptions.newBuilder()
                .setTarget(settings.temporalAddress())
                .setConnectionBackoffResetFrequency(Duration.ofSeconds(1))
                .build());
        parts.push(stubs::shutdownNow);
        return WorkflowClient.newInstance(
                stubs,
                WorkflowClientOptions.newBuilder()
                        .setNamespace(settings.temporalNamespace())
                        .setDataConverter(Workers.PAYLOADS)
                        .build());
    }

    private <T extends AutoCloseable> T started(T part) {
        parts.push(part);
        return part;
    }

    public URI url() {
        return url;
    }

    public Core core() {
        return core;
    }

    public WorkflowClient temporal() {
        return temporal;
    }

    @Override
    public synchronized void close() {
        while (!parts.isEmpty()) {
            try {
                parts.pop().close();
            } catch (Exception e) {
                LoggerFactory.getLogger(Service.class).warn("A part of the service did not stop cleanly", e);
            }
        }
    }
}
