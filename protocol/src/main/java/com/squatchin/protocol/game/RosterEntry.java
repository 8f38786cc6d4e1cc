package com.squatchin.protocol.game;

import com.squatchin.protocol.id.MemberId;

/** A member as the other members see them. */
public record RosterEntry(MemberId gameMemberId, String displayName, MemberState memberState) {}
