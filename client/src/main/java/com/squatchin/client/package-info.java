/** A typed, blocking client for the Squatchin' API. Start at {@link com.squatchin.client.SquatchinClient}. */
package com.squatchin.client;
