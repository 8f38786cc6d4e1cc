package com.squatchin.protocol.moderation;

import java.util.UUID;

public record ReportReceipt(UUID reportId) {}
