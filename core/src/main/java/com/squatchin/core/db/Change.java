package com.squatchin.core.db;

import java.util.UUID;

/** Word that something was changed and committed. */
record Change(Topic topic, UUID id) {}
