#!/usr/bin/env bash
# Draws the secrets that docker-compose.yml needs into .env. It never replaces them.
set -euo pipefail
cd "$(dirname "$0")/.."

[[ ! -e .env ]] || { echo ".env exists already, and is left as it is." >&2; exit 1; }
# Passwords are hex, since one goes into a URI.
password() { od -An -N24 -tx1 /dev/urandom | tr -d ' \n'; }

umask 077
cat >.env <<SECRETS
POSTGRES_PASSWORD=$(password)
SQUATCHIN_PASSWORD=$(password)
TEMPORAL_PASSWORD=$(password)
SQUATCHIN_MASTER_KEY=$(head -c 32 /dev/urandom | base64)
SECRETS
echo "Wrote .env. Keep a copy of SQUATCHIN_MASTER_KEY apart from the backups: they are useless without it."
