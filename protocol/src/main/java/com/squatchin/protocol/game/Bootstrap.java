package com.squatchin.protocol.game;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.squatchin.protocol.json.Secret;
import java.time.Instant;

/** A member's signed package, with the time to set the phone's clock by. */
public record Bootstrap(@JsonProperty("package") Secret signedPackage, Instant serverTime) {}
