package com.squatchin.protocol.account;

public record ForgottenPassword(String login) {}
