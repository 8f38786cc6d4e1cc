package com.squatchin.protocol.live;

/** The data of a {@code directive} event. */
public record DirectiveNews(String directive) {}
