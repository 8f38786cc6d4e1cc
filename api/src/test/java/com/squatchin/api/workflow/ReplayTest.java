package com.squatchin.api.workflow;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatNoException;

import com.google.common.io.Resources;
import com.squatchin.activities.Workers;
import com.squatchin.workflows.game.GameStory;
import io.temporal.client.WorkflowClientOptions;
import io.temporal.common.WorkflowExecutionHistory;
import io.temporal.testing.TestEnvironmentOptions;
import io.temporal.testing.TestWorkflowEnvironment;
import io.temporal.testing.WorkflowReplayer;
import io.temporal.worker.Worker;
import io.temporal.worker.WorkerOptions;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Today's workflow code must replay the histories of games that older code began. A change that breaks this needs a
 * {@code Workflow.getVersion} branch, and a new history beside the old ones.
 *
 * <p>To record one, run {@link HistoryTest} and {@link SignalTest}, which leave {@code plain.json} and
 * {@code moderated.json} in {@code api/target/histories}. Copy it under a new name to
 * {@code api/src/test/resources/histories}, and add that name below.
 */
class ReplayTest {
    @ParameterizedTest
    @ValueSource(strings = {"plain", "moderated"})
    void aRecordedHistoryReplays(String name) throws IOException {
        WorkflowExecutionHistory history = WorkflowExecutionHistory.fromJson(
                Resources.toString(Resources.getResource("histories/" + name + ".json"), UTF_8));

        try (TestWorkflowEnvironment temporal = TestWorkflowEnvironment.newInstance(TestEnvironmentOptions.newBuilder()
                .setWorkflowClientOptions(WorkflowClientOptions.newBuilder()
                        .setDataConverter(Workers.PAYLOADS)
                        .build())
                .build())) {
            Worker worker = temporal.newWorker(
                    Workers.TASK_QUEUE,
                    WorkerOptions.newBuilder()
                            .setDefaultDeadlockDetectionTimeout(30_000)
                            .build());
            worker.registerWorkflowImplementationTypes(GameStory.class);

            assertThatNoException().isThrownBy(() -> WorkflowReplayer.replayWorkflowExecution(history, worker));
        }
    }
}
