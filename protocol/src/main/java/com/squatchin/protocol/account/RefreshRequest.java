package com.squatchin.protocol.account;

import com.squatchin.protocol.json.Secret;

public record RefreshRequest(Secret refreshToken) {}
