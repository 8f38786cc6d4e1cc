package com.squatchin.protocol.account;

import com.squatchin.protocol.json.Secret;

public record PasswordReset(Secret code, Secret password) {
    public record Done(boolean reset) {}
}
