/** What players do with their own data: a photo, an export, and deletion. */
package com.squatchin.api.privacy;
