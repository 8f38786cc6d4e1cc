package com.squatchin.core.identity;

import com.squatchin.core.mail.Post;
import com.squatchin.core.oidc.Issuer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the owner has configured about getting in. Without a {@code post} no mail can be sent. */
public record AccessOptions(
        int rateLimitScale,
        boolean requireClientKey,
        List<Issuer> issuers,
        @Nullable Post post) {
    public static final AccessOptions DEFAULTS = new AccessOptions(1, false, List.of(), null);
}
