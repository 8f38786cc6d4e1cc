/** Routes for green lights and grants. */
package com.squatchin.api.greenlight;
