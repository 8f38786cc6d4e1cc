/** Every way the API says no. */
package com.squatchin.protocol.error;
