/** The activities of retention and erasure, and the identity provider that erasure calls. */
package com.squatchin.activities.privacy;
