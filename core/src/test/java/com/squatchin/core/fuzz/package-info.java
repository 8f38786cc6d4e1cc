/** Damaged input for everything that the project parses with its own code. For a longer run, set {@code -Djqwik.tries.default}. */
package com.squatchin.core.fuzz;
