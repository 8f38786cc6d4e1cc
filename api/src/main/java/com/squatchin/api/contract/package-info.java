/** The OpenAPI contract, put together from one file per feature, and a page to try it on. */
package com.squatchin.api.contract;
