package com.squatchin.protocol.account;

public record ProfileUpdate(Traits traits) {}
