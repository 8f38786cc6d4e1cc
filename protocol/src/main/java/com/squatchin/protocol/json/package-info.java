/** How values look on the wire. */
package com.squatchin.protocol.json;
