#!/bin/sh
# Exits 0 only if a person approves. Needs curl and SAYSO_TOKEN: sh deploy.sh 1.4.0 && ./your-deploy
set -eu
version=${1:-1.4.0}
case $version in *[!0-9A-Za-z.+-]*) echo "Give a version such as 1.4.0." >&2; exit 2 ;; esac

call() {
    path=$1
    shift
    curl --silent --show-error --fail-with-body --retry 20 --retry-connrefused \
        --header "Authorization: Bearer $SAYSO_TOKEN" "$@" "${SAYSO_URL:-http://127.0.0.1:3000}/v1/requests$path"
}
field() { printf %s "$request" | sed "s/.*\"$1\": \"\([^\"]*\)\".*/\1/"; }
fail() { echo "$request" >&2; exit 1; }

# With the key, running this again finds the same request, and makes no second card.
request=$(call "" --header "Idempotency-Key: deploy-$version" --header "Content-Type: application/json" \
    --data "{\"message\": \"Deploy $version to production?\"}") || fail
while [ "$(field status)" = pending ]; do
    request=$(call "/$(field id)?wait=25") || fail
done
field status && echo
[ "$(field status)" = approved ]
