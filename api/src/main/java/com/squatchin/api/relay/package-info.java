/** Carries committed game events to the games' workflows. */
package com.squatchin.api.relay;
