/** The deal: who is a Squatch follows from a seed, so that anyone can repeat it once the seed is revealed. */
package com.squatchin.protocol.deal;
