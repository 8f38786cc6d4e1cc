/** The deal, and the signed packages that let phones play offline. */
package com.squatchin.core.bootstrap;
