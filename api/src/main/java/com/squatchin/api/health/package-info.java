/** Liveness, readiness, and the private port that serves them. */
package com.squatchin.api.health;
