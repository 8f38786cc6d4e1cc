package com.squatchin.protocol.venue;

import com.squatchin.protocol.json.Secret;
import java.util.UUID;

/** What is printed on a node's sign. */
public record Sign(UUID nodeId, String name, Secret signCode) {}
