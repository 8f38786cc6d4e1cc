package com.squatchin.protocol.admin;

public record Ban(String reason) {}
