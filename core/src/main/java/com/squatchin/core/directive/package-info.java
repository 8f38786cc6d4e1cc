/** Signs the numbered, cumulative directives that tell phones what moderators did. */
package com.squatchin.core.directive;
