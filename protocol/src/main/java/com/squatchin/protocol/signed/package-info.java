/** The signed formats, and the code that signs and verifies them. */
package com.squatchin.protocol.signed;
