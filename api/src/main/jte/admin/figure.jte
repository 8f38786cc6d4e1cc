@import com.squatchin.api.console.web.Words
@param long number
@param String noun
@param String rest
<p class="card"><strong>${Words.number(number)}</strong> ${Words.plural(number, noun)} ${rest}</p>
