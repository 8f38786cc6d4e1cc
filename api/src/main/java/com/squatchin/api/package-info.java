/** The service: its settings, its routes, and how it starts and stops. */
package com.squatchin.api;
