/** The scheduled sweep, which brings Temporal back in line with PostgreSQL. */
package com.squatchin.workflows.sweep;
