#!/usr/bin/env bash
# Provides Chromium, promptfoo, PostgreSQL, the counterparts and the test model, then runs the tests that need them or workerd.
# Arguments go to vitest. What is missing is installed from Debian's packages, which takes root.
set -euo pipefail
cd "$(dirname "$0")/.."

if ! command -v chromium chromium-browser google-chrome google-chrome-stable >/dev/null; then
  apt-get update -qq
  apt-get install -y -qq chromium
fi
# The bench's controls have to behave, and reporting them installs promptfoo.
make ai-eval-promptfoo ARGS="--controls --out $(mktemp -d)"
for counterpart in lti lrs openviking; do scripts/counterparts.sh "$counterpart" >/dev/null; done
scripts/postgres.sh run scripts/test-model.sh run npx vitest run --mode integration "$@"
