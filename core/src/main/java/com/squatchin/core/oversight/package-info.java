/** Who moderates a game, what players report to them, and the record that they read. */
package com.squatchin.core.oversight;
