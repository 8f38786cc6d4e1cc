/** Wire types for what phones report at the end, and the summary that follows. */
package com.squatchin.protocol.result;
