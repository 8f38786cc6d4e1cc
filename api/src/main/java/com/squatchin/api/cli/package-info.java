/** The commands of {@code ./squatchin}: each reads its flags and calls one thing. */
package com.squatchin.api.cli;
