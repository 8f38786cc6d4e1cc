package com.squatchin.protocol.play;

import java.util.UUID;

public record BootAcknowledgement(UUID directiveId) {}
