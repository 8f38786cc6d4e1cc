/** The workflow that owns a game's deadlines and its start. */
package com.squatchin.workflows.game;
