#!/usr/bin/env bash
# Installs the agent framework and the OpenTelemetry SDK that tests/frameworks runs.
set -euo pipefail
cd "$(dirname "$0")/../.."

venv=target/tools/frameworks
wanted=tests/frameworks/requirements.txt

cmp --silent "$wanted" "$venv/requirements.txt" && exit
python3 -m venv --clear "$venv"
"$venv/bin/pip" install --quiet --disable-pip-version-check --no-compile --requirement "$wanted"
cp "$wanted" "$venv/"
