/** Aggregates that say how the whole deployment is doing. */
package com.squatchin.core.vitals;
