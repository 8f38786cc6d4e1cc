/** Thin adapters from activity interfaces to the rules, and the worker that runs them. */
package com.squatchin.activities;
