#!/usr/bin/env bash
# The image's health check. It uses Bash's own sockets, so the image needs no HTTP client.
set -e
exec 3<>"/dev/tcp/127.0.0.1/${SQUATCHIN_ADMIN_PORT:-8081}"
printf 'GET /health/ready HTTP/1.0\r\n\r\n' >&3
read -r _ status _ <&3
[[ $status == 200 ]]
