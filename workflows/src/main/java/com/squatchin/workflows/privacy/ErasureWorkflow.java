package com.squatchin.workflows.privacy;

import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.util.UUID;

/** The erasure of one account. Its history holds the account's id and nothing else. */
@WorkflowInterface
public interface ErasureWorkflow {
    static String id(UUID player) {
        return "erasure-" + player;
    }

    @WorkflowMethod(name = "Erasure")
    void erase(UUID player);
}
