/** The rules and their SQL, a package for each feature, wired together by {@link com.squatchin.core.Core}. */
package com.squatchin.core;
