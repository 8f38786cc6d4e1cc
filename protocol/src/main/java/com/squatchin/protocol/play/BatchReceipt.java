package com.squatchin.protocol.play;

import java.util.List;

/** What became of a batch's items. One that was sent before counts as a duplicate. */
public record BatchReceipt(int accepted, int duplicates, List<Rejected> rejected) {
    public record Rejected(int index, String code, String message) {}
}
