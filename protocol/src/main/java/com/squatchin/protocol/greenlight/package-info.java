/** Wire types for green lights and the grants they give. */
package com.squatchin.protocol.greenlight;
