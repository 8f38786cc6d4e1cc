package com.squatchin.protocol.account;

public record NewApiKey(ApiKey.Kind kind, String name) {}
