package com.squatchin.activities;

import com.squatchin.protocol.json.Json;
import com.squatchin.workflows.game.GameWorkflow;
import com.squatchin.workflows.game.Standing;
import io.temporal.api.enums.v1.WorkflowIdReusePolicy;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowOptions;
import io.temporal.client.WorkflowStub;
import io.temporal.common.SearchAttributes;

/** How a game's workflow is started, by the relay and by the sweep. */
public final class GameStubs {
    private GameStubs() {}

    public static WorkflowStub toStart(WorkflowClient temporal, Standing standing, WorkflowIdReusePolicy reuse) {
        return temporal.newUntypedWorkflowStub(
                "Game",
                WorkflowOptions.newBuilder()
                        .setWorkflowId(GameWorkflow.id(standing.gameId()))
                        .setTaskQueue(Workers.TASK_QUEUE)
                        .setWorkflowIdReusePolicy(reuse)
                        .setTypedSearchAttributes(SearchAttributes.newBuilder()
                                .set(GameWorkflow.GAME_STATE, Json.name(standing.gameState()))
                                .set(GameWorkflow.VENUE_ID, standing.venueId().toString())
                                .build())
                        .build());
    }
}
