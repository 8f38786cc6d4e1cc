/** Plans where every member goes in every round. */
package com.squatchin.core.route;
