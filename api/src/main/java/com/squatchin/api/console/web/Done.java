package com.squatchin.api.console.web;

import com.squatchin.protocol.json.Secret;
import org.jspecify.annotations.Nullable;

/** The reply to a form: where to go next (or null to reload), what to say there, and a secret to show this once. */
public record Done(
        @Nullable String location, String notice, @Nullable Secret secret) {
    public static Done here(String notice) {
        return new Done(null, notice, null);
    }

    public static Done at(String location, String notice) {
        return new Done(location, notice, null);
    }
}
