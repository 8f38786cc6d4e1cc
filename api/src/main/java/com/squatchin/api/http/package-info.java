/** The HTTP conventions, once for every route: request ids, JSON bodies, errors, sign-in, rate limits and idempotency. */
package com.squatchin.api.http;
