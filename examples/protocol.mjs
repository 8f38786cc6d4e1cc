// What a phone checks for itself, as docs/protocol.md lays it down. It shares no code with the server.
import { createHash, createHmac, createPublicKey, verify } from 'node:crypto';

export const GREEN_LIGHT = 'squatchin-green-light+jwt';
export const CERTIFICATE = 'squatchin-role+jwt';
export const PACKAGE = 'squatchin-package+jwt';
export const DIRECTIVE = 'squatchin-directive+jwt';

const REQUIRED = {
  [GREEN_LIGHT]: ['green_light_id', 'venue_id', 'game_zone_id', 'issued_at', 'expires_at', 'max_players',
    'max_rounds', 'allowed_templates', 'revocation_version'],
  [CERTIFICATE]: ['game_id', 'game_member_id', 'role'],
  [PACKAGE]: ['game_id', 'game_member_id', 'issued_at', 'expires_at', 'rules', 'safety_rules', 'boundary', 'role',
    'role_certificate', 'deal_commitment', 'roster', 'route', 'keys'],
  [DIRECTIVE]: ['directive_id', 'game_id', 'sequence', 'type', 'issued_at', 'state'],
};

function ensure(holds, problem) {
  if (!holds) throw new Error(problem);
}

const bytes = (text) => Buffer.from(text, 'base64url');
const sha256 = (data) => createHash('sha256').update(data).digest('base64url');
const sameIds = (some, others) => [...some].sort().join() === [...others].sort().join();

/** The payload of a JWS of this type. `now` is the server's time in milliseconds; only a package needs it. */
export function open(jws, typ, jwks, gameId, now) {
  const parts = jws.split('.');
  ensure(parts.length === 3, 'not a compact JWS');
  const [head, body, signature] = parts;
  const header = JSON.parse(bytes(head));
  ensure(header.alg === 'EdDSA', 'not signed with alg EdDSA');
  ensure(header.typ === typ, `not of the typ ${typ}`);
  ensure(header.crit === undefined, 'a crit header');
  const key = jwks.keys.find(({ kid }) => kid === header.kid);
  ensure(key, 'unknown kid');
  ensure(bytes(signature).toString('base64url') === signature
    && verify(null, Buffer.from(`${head}.${body}`), createPublicKey({ key, format: 'jwk' }), bytes(signature)),
  'wrong signature');

  const payload = JSON.parse(bytes(body));
  ensure(payload.format === 1, 'unknown format');
  for (const field of [...REQUIRED[typ], ...(payload.type === 'boot' ? ['game_member_id', 'reason_code'] : [])]) {
    ensure(payload[field] != null, `lacks the field ${field}`);
  }
  ensure(typ === GREEN_LIGHT || payload.game_id === gameId, 'for another game');
  if (typ === PACKAGE) {
    ensure(now < Date.parse(payload.expires_at), 'expired');
    const certificate = open(payload.role_certificate, CERTIFICATE, payload.keys, gameId);
    ensure(certificate.game_member_id === payload.game_member_id, "holds another member's certificate");
    ensure(certificate.role === payload.role, 'package and certificate name different roles');
  }
  return payload;
}

/** Whether the scanned text is the sign at this stop of the route. */
export function isRightSign(scanned, gameId, stop) {
  const prefix = 'squatchin:sign:';
  return scanned.startsWith(prefix)
    && sha256(`${gameId}.${stop.round}.${scanned.slice(prefix.length)}`) === stop.entry_verifier;
}

/** The commitment and the Squatches that follow from a seed. */
export function deal(seed, memberIds, squatchCount) {
  ensure(bytes(seed).length === 32, 'the seed is not 32 bytes');
  const rank = (id) => createHmac('sha256', bytes(seed)).update(id).digest();
  const ranked = [...memberIds].sort((one, other) => Buffer.compare(rank(one), rank(other)));
  return { commitment: sha256(bytes(seed)), squatches: ranked.slice(0, squatchCount) };
}

/** Throws unless the summary keeps what the package promised at the start. */
export function checkDeal(summary, pack) {
  const ids = (players) => players.map((player) => player.game_member_id);
  ensure(summary.game_id === pack.game_id && summary.deal, 'no deal of this game');
  ensure(sameIds(ids(summary.players), ids(pack.roster)), 'the players are not the roster');
  ensure(summary.deal.squatch_count === pack.rules.squatch_count, 'another number of Squatches');
  const { commitment, squatches } = deal(summary.deal.seed, ids(pack.roster), pack.rules.squatch_count);
  ensure(commitment === pack.deal_commitment && commitment === summary.deal.commitment, 'not the promised seed');
  ensure(sameIds(squatches, ids(summary.players.filter(({ role }) => role === 'squatch'))), 'not the dealt roles');
  ensure(squatches.includes(pack.game_member_id) === (pack.role === 'squatch'), "not this package's role");
}
