package com.squatchin.api.bench;

import com.squatchin.workflows.game.GameStory;
import com.squatchin.workflows.game.GameWorkflow;
import com.squatchin.workflows.game.Standing;
import io.temporal.activity.Activity;
import io.temporal.activity.DynamicActivity;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowOptions;
import io.temporal.client.WorkflowStub;
import io.temporal.common.converter.EncodedValues;
import io.temporal.worker.Worker;
import io.temporal.worker.WorkerFactory;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** The real game workflow on the same Temporal, with activities that do nothing: the least that a start could take. */
final class EmptyStarts implements AutoCloseable {
    private final String queue = "bench-" + UUID.randomUUID();
    private final UUID venue = UUID.randomUUID();
    private final WorkflowClient temporal;
    private final WorkerFactory workers;
    private volatile CompletableFuture<Long> activated = new CompletableFuture<>();

    EmptyStarts(Stage stage) {
        temporal = stage.connectToTemporal();
        workers = WorkerFactory.newInstance(temporal);
        Worker worker = workers.newWorker(queue);
        worker.registerWorkflowImplementationTypes(GameStory.class);
        worker.registerActivitiesImplementations((DynamicActivity) this::doNothing);
        workers.start();
    }

    /** Nanoseconds from the signal that takes a lobby to {@code starting} until its last activity runs. */
    long time(Runnable settle) {
        UUID game = UUID.randomUUID();
        WorkflowStub workflow = temporal.newUntypedWorkflowStub(
                "Game",
                WorkflowOptions.newBuilder()
                        .setWorkflowId("bench-" + game)
                        .setTaskQueue(queue)
                        .build());
        workflow.start(standing(game, Standing.Phase.LOBBY), List.of());
        try {
            settle.run();
            activated = new CompletableFuture<>();
            long began = System.nanoTime();
            workflow.signal("gameChanged", standing(game, Standing.Phase.STARTING));
            long took = activated.orTimeout(1, TimeUnit.MINUTES).join() - began;
            Waiting.until(
                    "the empty start",
                    () -> workflow.query("status", GameWorkflow.Status.class).gameState() == Standing.Phase.ACTIVE);
            return took;
        } finally {
            workflow.terminate("Timed");
        }
    }

    private Standing doNothing(EncodedValues arguments) {
        boolean last =
                Activity.getExecutionContext().getInfo().getActivityType().equals("activateGame");
        if (last) {
            activated.complete(System.nanoTime());
        }
        return standing(arguments.get(0, UUID.class), last ? Standing.Phase.ACTIVE : Standing.Phase.STARTING);
    }

    private Standing standing(UUID game, Standing.Phase phase) {
        var deadline = new Standing.Deadline("Not reached", Instant.now().plus(Duration.ofHours(1)));
        return new Standing(game, venue, 1, phase, 40, 1, 0, deadline);
    }

    @Override
    public void close() {
        workers.shutdownNow();
        temporal.getWorkflowServiceStubs().shutdownNow();
    }
}
