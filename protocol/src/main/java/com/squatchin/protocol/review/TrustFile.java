package com.squatchin.protocol.review;

import com.squatchin.protocol.id.PlayerId;
import java.util.List;

/** A player's open signals and past reviews, each newest first. */
public record TrustFile(PlayerId userId, String displayName, List<TrustSignal> signals, List<TrustReview> reviews) {}
