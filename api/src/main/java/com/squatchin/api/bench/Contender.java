package com.squatchin.api.bench;

import com.squatchin.client.bench.Endpoint;

/** A server in the comparison. */
interface Contender {
    String name();

    Endpoint endpoint();

    /** Whether its batches can look in its database for lost writes. */
    boolean isChecked();

    /** Sets the scene for a run. Where a request works only once, about {@code supply} of them are made. */
    Batch prepare(Operation operation, int supply);
}
