package com.squatchin.protocol.game;

import com.squatchin.protocol.id.GameId;
import com.squatchin.protocol.id.MemberId;

public record Membership(GameId gameId, MemberId gameMemberId, MemberState memberState) {}
