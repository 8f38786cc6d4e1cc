#!/bin/sh
# Creates the namespace and its search attributes on the Temporal at TEMPORAL_ADDRESS. Safe to run again.
set -eu
namespace=${SQUATCHIN_TEMPORAL_NAMESPACE:-squatchin}

# A new server, and then a new namespace, take some seconds to be usable.
patiently() {
  for _ in $(seq 60); do
    if "$@"; then return; fi
    sleep 1
  done
  return 1
}

create_namespace() {
  temporal operator namespace describe --namespace "$namespace" >/dev/null 2>&1 ||
    temporal operator namespace create --namespace "$namespace" --retention 7d
}

patiently create_namespace
while IFS== read -r name type; do
  patiently temporal operator search-attribute create --namespace "$namespace" --name "$name" --type "$type" </dev/null
done <"$(dirname "$0")/search-attributes.txt"
