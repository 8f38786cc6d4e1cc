/** Routes for apps' crash reports. */
package com.squatchin.api.clienterror;
