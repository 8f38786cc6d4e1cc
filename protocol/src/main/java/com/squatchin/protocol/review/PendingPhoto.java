package com.squatchin.protocol.review;

import com.squatchin.protocol.account.Traits;
import com.squatchin.protocol.id.PlayerId;
import java.time.Instant;
import java.util.UUID;

/** A photo that awaits review, with the traits to compare it with. */
public record PendingPhoto(UUID photoId, PlayerId userId, String displayName, Traits traits, Instant uploadedAt) {}
