/** The HTTP conventions, once for every route: request ids, JSON bodies, errors, sign-in and idempotency. */
package com.squatchin.api.http;
