#!/usr/bin/env bash
# The agents whose hooks the gate answers, from their makers' packages. They need Node.js 20 or later.
set -euo pipefail
cd "$(dirname "$0")/../.."

folder=target/tools/agents
packages=(@anthropic-ai/claude-code@2.1.358 @openai/codex@0.177.3 @google/gemini-cli@0.72.0)

[[ $(cat "$folder/installed" 2>/dev/null) == "${packages[*]}" ]] && exit
if ! command -v npm >/dev/null && [[ ${CI:-} == true ]]; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends nodejs npm
fi
mkdir -p "$folder"
npm install --prefix "$folder" --no-audit --no-fund --loglevel error "${packages[@]}"
echo "${packages[*]}" >"$folder/installed"
