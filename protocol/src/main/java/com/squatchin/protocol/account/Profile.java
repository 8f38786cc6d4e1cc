package com.squatchin.protocol.account;

public record Profile(Traits traits, PhotoStatus photoVerificationStatus) {}
