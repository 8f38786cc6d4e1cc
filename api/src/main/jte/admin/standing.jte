@import com.squatchin.api.console.web.Words
@import com.squatchin.protocol.admin.PlayerRecord
@param PlayerRecord player
@for(String role : player.roles())
  <span class="badge" data-state="approved">${Words.of(role)}</span>
@endfor
@if(player.banned())
  <span class="badge" data-state="banned">Banned</span>
@endif
@if(player.deleted())
  <span class="badge">Deleted</span>
@endif
