#!/usr/bin/env bash
# Playwright, which drives Debian's chromium in tests/review/browser.py.
set -euo pipefail
cd "$(dirname "$0")/../.."

venv=target/tools/review
[[ -x $venv/bin/pip ]] || python3 -m venv "$venv"
"$venv/bin/pip" install --quiet playwright==1.66.1
