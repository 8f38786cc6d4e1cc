/** Read-only lists and aggregates, for staff and for holders of a developer key. */
package com.squatchin.core.lookup;
