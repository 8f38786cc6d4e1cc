package com.squatchin.api.http;

import com.squatchin.core.input.Input;
import com.squatchin.protocol.error.ErrorCode;
import com.squatchin.protocol.error.Refusal;
import java.io.IOException;
import java.io.InputStream;

/** Reads request bodies up to a limit. */
public final class Bodies {
    private static final int MEGABYTE = 1 << 20;

    private Bodies() {}

    /** The body's bytes. One that declares itself too large is refused before any of it is read. */
    public static byte[] read(InputStream body, int maxMegabytes) {
        int limit = maxMegabytes * MEGABYTE;
        long declared = Exchange.current().request().getContentLengthLong();
        try {
            if (declared <= limit) {
                byte[] bytes = body.readNBytes(declared < 0 ? limit + 1 : (int) declared);
                if (bytes.length <= limit) {
                    return bytes;
                }
            }
        } catch (IOException e) {
            throw Input.invalid("The body", "did not arrive whole");
        }
        throw new Refusal(ErrorCode.TOO_LARGE, "The body is over the limit of " + maxMegabytes + " MB.");
    }
}
