#!/usr/bin/env bash
# The agents whose hooks the gate answers, from their makers' packages. pi needs Node.js 22 or later.
set -euo pipefail
cd "$(dirname "$0")/../.."

folder=target/tools/agents
packages=(
  @anthropic-ai/claude-code@2.1.358
  @earendil-works/pi-coding-agent@1.11.0
  @github/copilot@1.0.102
  @google/gemini-cli@0.72.0
  @openai/codex@0.177.3
  opencode-ai@1.19.5
)

[[ $(cat "$folder/installed" 2>/dev/null) == "${packages[*]}" ]] && exit
mkdir -p "$folder"
if ! node --eval 'process.exit(+(parseInt(process.versions.node) < 22))' 2>/dev/null; then
  [[ -x $folder/node/bin/node ]] || micromamba create --quiet --yes --prefix "$PWD/$folder/node" --channel conda-forge nodejs=24
  PATH=$PWD/$folder/node/bin:$PATH
fi
npm install --prefix "$folder" --no-audit --no-fund --loglevel error "${packages[@]}"
echo "${packages[*]}" >"$folder/installed"
