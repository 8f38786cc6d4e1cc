/** Look-ups, review queues and player administration, under {@code /v1/admin}, and the public reads. */
package com.squatchin.api.admin;
