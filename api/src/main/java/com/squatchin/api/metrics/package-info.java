/** What Prometheus scrapes. No label holds an id, a name or anything that could tell a role. */
package com.squatchin.api.metrics;
