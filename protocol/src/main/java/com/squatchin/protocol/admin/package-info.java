/** Players as administrators and the owner's server see and change them. */
package com.squatchin.protocol.admin;
