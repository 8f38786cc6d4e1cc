package com.squatchin.workflows.sweep;

import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;

/** One sweep. */
@WorkflowInterface
public interface SweepWorkflow {
    /** How many lost workflows were {@code restarted}, and how many running ones were {@code corrected}. */
    record Outcome(int restarted, int corrected) {}

    @WorkflowMethod(name = "Sweep")
    Outcome run();
}
