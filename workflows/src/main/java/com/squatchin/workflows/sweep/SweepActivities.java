package com.squatchin.workflows.sweep;

import io.temporal.activity.ActivityInterface;
import io.temporal.activity.ActivityMethod;
import org.jspecify.annotations.Nullable;

/** Each looks at one batch, from where the last one stopped or from the beginning, and is safe to run twice. */
@ActivityInterface
public interface SweepActivities {
    /** There is no {@code next} after the last batch. */
    record Batch(int mended, @Nullable String next) {}

    /** Starts a workflow for each unfinished game that has none. */
    @ActivityMethod(name = "restartLost")
    Batch restartLost(@Nullable String from);

    /** Corrects each running workflow whose game is not where it thinks. */
    @ActivityMethod(name = "correctStrays")
    Batch correctStrays(@Nullable String from);
}
