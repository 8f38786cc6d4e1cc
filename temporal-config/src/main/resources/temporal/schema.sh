#!/bin/sh
# Brings Temporal's two PostgreSQL databases to the schema of this admin-tools image. Needs SQL_HOST and SQL_PASSWORD.
set -eu

for pair in temporal:temporal temporal_visibility:visibility; do
  tool="temporal-sql-tool --plugin postgres12 --ep $SQL_HOST --port 5432 --user temporal --db ${pair%:*}"
  update="$tool update-schema -d /etc/temporal/schema/postgresql/v12/${pair#*:}/versioned"
  # An empty database has no version to update from.
  $update || { $tool setup-schema -v 0.0 && $update; }
done
