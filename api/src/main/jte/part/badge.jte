@import com.squatchin.api.console.web.Words
@import com.squatchin.protocol.json.Json
@param Enum<?> state
<span class="badge" data-state="${Json.name(state)}">${Words.of(state)}</span>
