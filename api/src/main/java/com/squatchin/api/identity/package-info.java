/** Routes for signing in and for one's own account. */
package com.squatchin.api.identity;
