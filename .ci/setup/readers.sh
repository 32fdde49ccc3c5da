#!/usr/bin/env bash
# OpenClaw and pi, from their makers' packages, to write logs for `scan`. OpenClaw needs Node.js 24.
set -euo pipefail
cd "$(dirname "$0")/../.."

folder=target/tools/readers
packages=(@earendil-works/pi-coding-agent@1.11.0 openclaw@2026.9.6)

[[ $(cat "$folder/installed" 2>/dev/null) == "${packages[*]}" ]] && exit
mkdir -p "$folder"
if ! node --eval 'process.exit(+(parseInt(process.versions.node) < 24))' 2>/dev/null; then
  [[ -x $folder/node/bin/node ]] || micromamba create --quiet --yes --prefix "$PWD/$folder/node" --channel conda-forge nodejs=24
  PATH=$PWD/$folder/node/bin:$PATH
fi
npm install --prefix "$folder" --no-audit --no-fund --loglevel error "${packages[@]}"
echo "${packages[*]}" >"$folder/installed"
