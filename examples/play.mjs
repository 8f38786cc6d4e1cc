// Plays a game with ten phones against a running `./squatchin dev`. Needs Node 18 or newer, and nothing else.
//   node examples/play.mjs [DATA_DIR]
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { DIRECTIVE, PACKAGE, checkDeal, isRightSign, open } from './protocol.mjs';

const devFile = `${process.argv[2] ?? '.squatchin'}/dev.json`;
if (!existsSync(devFile)) {
  console.error(`There is no ${devFile}. Start ./squatchin dev first, or name its data folder.`);
  process.exit(1);
}
const dev = JSON.parse(readFileSync(devFile));

/** One call. It is sent again, under the same key, while the server is busy or answers with the code `patientWith`. */
async function call(session, method, path, { body, patientWith } = {}) {
  const headers = { 'Content-Type': 'application/json', 'Idempotency-Key': randomUUID() };
  if (session) headers.Authorization = `Bearer ${session.access_token}`;
  for (let attempt = 1; ; attempt++) {
    const response = await fetch(new URL(`/v1${path}`, dev.api_url), { method, headers, body: JSON.stringify(body) });
    const reply = await response.json();
    if (response.ok) return reply;
    if (attempt === 60 || !([429, 503].includes(response.status) || reply.error.code === patientWith)) {
      throw new Error(`${method} ${path}: ${reply.error.code}: ${reply.error.message}`);
    }
    await sleep(1000 * (response.headers.get('Retry-After') ?? 0.5));
  }
}
const post = (session, path, body) => call(session, 'POST', path, { body });

const keys = await call(null, 'GET', '/keys');
const names = ['Alder', 'Birch', 'Cedar', 'Fir', 'Hazel', 'Larch', 'Maple', 'Oak', 'Rowan', 'Yew'];
const phones = await Promise.all(names.map((name) =>
  post(null, '/auth/session', {
    method: 'guest',
    display_name: name,
    device: {
      installation_id: randomUUID(), platform: 'other', app_version: '1.0.0',
      capabilities: ['bluetooth', 'location', 'camera'],
    },
  })));
const [host, ...guests] = phones;

// The host scans the venue's poster and opens a lobby; the others type its code.
const { creation_grant } = await post(host, '/green-lights/validate', { green_light_token: dev.green_light_token });
const { game_id, join_code } = await post(host, '/games', {
  creation_grant, name: 'Node night', max_players: phones.length, round_count: 3,
});
const game = `/games/${game_id}`;
await Promise.all(guests.map((guest) => post(guest, '/games/join', { join_code })));
await post(host, `${game}/start`);
console.log(`Game ${game_id} started from the lobby ${join_code}.`);

for (const phone of phones) {
  const reply = await call(phone, 'GET', `${game}/bootstrap`, { patientWith: 'PACKAGE_NOT_READY' });
  phone.pack = open(reply.package, PACKAGE, keys, game_id, Date.parse(reply.server_time));
  console.log(`${phone.player.display_name}, a ${phone.pack.role}: ${phone.pack.route.map(({ name }) => name).join(' > ')}`);
}

// Rounds need no server, and this script does not wait them out. The operator's list of signs stands in for a camera.
const operator = await post(null, '/auth/session', {
  method: 'password', login: dev.operator.login, password: dev.operator.password,
});
const { items: signs } = await call(operator, 'GET', `/admin/zones/${dev.game_zone_id}/signs`);
for (const stop of phones.flatMap(({ pack }) => pack.route)) {
  const scanned = `squatchin:sign:${signs.find(({ node_id }) => node_id === stop.node_id).sign_code}`;
  if (!isRightSign(scanned, game_id, stop)) throw new Error(`The sign at ${stop.name} is not the package's.`);
}

// A phone that was away hears what it missed, and believes it only under its package's keys.
await post(operator, `${game}/moderation/announce`, { message: 'The north gate is closed.' });
for (const jws of (await post(host, `${game}/sync`, { last_directive_sequence: 0 })).directives) {
  const { sequence, state } = open(jws, DIRECTIVE, host.pack.keys, game_id);
  console.log(`Directive ${sequence}: ${state.last_announcement}`);
}

await Promise.all(phones.map((phone) => post(phone, `${game}/results`, {
  final_state: phone.pack.role === 'squatch' ? 'eliminated' : 'survived',
  rounds_completed: 3,
  correct_guesses: 0,
  incorrect_guesses: 0,
  local_event_ledger_root_hash: randomUUID(),
  role_receipt_hashes: [],
  submitted_at: new Date().toISOString(),
})));

const summary = await call(host, 'GET', `${game}/summary`, { patientWith: 'GAME_NOT_COMPLETE' });
for (const { pack } of phones) checkDeal(summary, pack);
console.log(`The ${summary.winning_side} won. The deal checks out against all ${phones.length} packages.`);
