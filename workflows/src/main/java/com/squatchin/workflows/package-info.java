/** Temporal workflows. Their histories hold ids, counts and codes, and never a role, route, name, note or token. */
package com.squatchin.workflows;
