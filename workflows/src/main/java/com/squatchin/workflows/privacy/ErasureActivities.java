package com.squatchin.workflows.privacy;

import io.temporal.activity.ActivityInterface;
import io.temporal.activity.ActivityMethod;
import java.util.UUID;

/** The steps of an erasure. Each is safe to run twice. */
@ActivityInterface
public interface ErasureActivities {
    @ActivityMethod(name = "eraseData")
    void eraseData(UUID player);

    @ActivityMethod(name = "removeIdentity")
    void removeIdentity(UUID player);

    @ActivityMethod(name = "finishErasure")
    void finishErasure(UUID player);
}
