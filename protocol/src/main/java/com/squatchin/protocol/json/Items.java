package com.squatchin.protocol.json;

import java.util.List;

/** A list that is always sent whole. */
public record Items<T>(List<T> items) {}
