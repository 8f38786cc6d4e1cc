@import com.squatchin.api.console.web.Visit
@param Visit visit
@param String path
@param String label
<a href="${path}" aria-current="${visit.isUnder(path) ? "page" : null}">${label}</a>
