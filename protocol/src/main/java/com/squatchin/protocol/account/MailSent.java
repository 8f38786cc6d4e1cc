package com.squatchin.protocol.account;

public record MailSent(boolean sent) {}
