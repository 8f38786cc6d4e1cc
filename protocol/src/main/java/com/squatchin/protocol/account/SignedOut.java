package com.squatchin.protocol.account;

public record SignedOut(boolean signedOut) {}
