/** The workflows that delete data: scheduled retention, and the erasure of one account. */
package com.squatchin.workflows.privacy;
