package com.squatchin.protocol.greenlight;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.squatchin.protocol.json.Secret;

/** A green light with what goes on its poster; for the venue's staff. */
public record IssuedGreenLight(@JsonUnwrapped GreenLight greenLight, Secret greenLightToken, Secret entryCode) {}
