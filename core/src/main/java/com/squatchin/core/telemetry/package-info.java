/** What phones tell the server of their health, and the directives that they get in return. */
package com.squatchin.core.telemetry;
