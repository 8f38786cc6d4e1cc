/** The queues in which an administrator decides on photos and on players' conduct. */
package com.squatchin.protocol.review;
