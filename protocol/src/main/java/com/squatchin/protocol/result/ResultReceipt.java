package com.squatchin.protocol.result;

import com.squatchin.protocol.id.MemberId;
import java.time.Instant;

public record ResultReceipt(MemberId gameMemberId, boolean late, Instant serverTime) {}
