/** Turns away what an instance has no room for, quickly, and moderation last. */
package com.squatchin.api.overload;
