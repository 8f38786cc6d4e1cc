package com.squatchin.core.identity;

public enum AccountRole {
    ADMINISTRATOR,
    MODERATOR
}
