package com.squatchin.workflows.privacy;

import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.util.Map;

/** One scheduled run of retention. */
@WorkflowInterface
public interface RetentionWorkflow {
    /** Returns how many rows went, by table. */
    @WorkflowMethod(name = "Retention")
    Map<String, Integer> run();
}
