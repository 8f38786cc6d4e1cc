package com.squatchin.activities;

import com.squatchin.workflows.privacy.RetentionWorkflow;
import io.temporal.api.enums.v1.ScheduleOverlapPolicy;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowOptions;
import io.temporal.client.schedules.Schedule;
import io.temporal.client.schedules.ScheduleActionStartWorkflow;
import io.temporal.client.schedules.ScheduleAlreadyRunningException;
import io.temporal.client.schedules.ScheduleClient;
import io.temporal.client.schedules.ScheduleClientOptions;
import io.temporal.client.schedules.ScheduleIntervalSpec;
import io.temporal.client.schedules.ScheduleOptions;
import io.temporal.client.schedules.SchedulePolicy;
import io.temporal.client.schedules.ScheduleSpec;
import io.temporal.client.schedules.ScheduleUpdate;
import java.time.Duration;
import java.util.List;

/** The workflows that Temporal starts at intervals. */
public final class Schedules {
    private record Job(String id, Class<?> workflow, Duration every) {}

    private static final List<Job> JOBS =
            List.of(new Job("retention", RetentionWorkflow.class, Duration.ofMinutes(15)));

    private Schedules() {}

    /** Creates each schedule, or brings it up to date. One that an administrator has paused stays paused. */
    public static void install(WorkflowClient temporal) {
        ScheduleClient client = ScheduleClient.newInstance(
                temporal.getWorkflowServiceStubs(),
                ScheduleClientOptions.newBuilder()
                        .setNamespace(temporal.getOptions().getNamespace())
                        .setDataConverter(Workers.PAYLOADS)
                        .build());
        for (Job job : JOBS) {
            try {
                client.createSchedule(
                        job.id(),
                        schedule(job).build(),
                        ScheduleOptions.newBuilder().build());
            } catch (ScheduleAlreadyRunningException exists) {
                client.getHandle(job.id())
                        .update(old -> new ScheduleUpdate(schedule(job)
                                .setState(old.getDescription().getSchedule().getState())
                                .build()));
            }
        }
    }

    private static Schedule.Builder schedule(Job job) {
        WorkflowOptions options = WorkflowOptions.newBuilder()
                .setWorkflowId(job.id())
                .setTaskQueue(Workers.TASK_QUEUE)
                .build();
        return Schedule.newBuilder()
                .setAction(ScheduleActionStartWorkflow.newBuilder()
                        .setWorkflowType(job.workflow())
                        .setOptions(options)
                        .build())
                .setSpec(ScheduleSpec.newBuilder()
                        .setIntervals(List.of(new ScheduleIntervalSpec(job.every())))
                        .build())
                .setPolicy(SchedulePolicy.newBuilder()
                        .setOverlap(ScheduleOverlapPolicy.SCHEDULE_OVERLAP_POLICY_SKIP)
                        .setCatchupWindow(job.every())
                        .build());
    }
}
