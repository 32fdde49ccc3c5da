#!/usr/bin/env bash
# Lints what is not Rust, type-checks the Python and JavaScript that ship, and checks the crates' licences and versions.
set -euo pipefail
cd "$(dirname "$0")/.."

tools=target/tools/lint
[[ -x $tools/bin/pip ]] || python3 -m venv "$tools"
"$tools/bin/pip" install --quiet ruff==0.17.8 mypy==2.5.0 types-PyYAML --requirement training/requirements.txt
npm install --prefix "$tools" --no-audit --no-fund --loglevel error oxlint@1.99.0 typescript@5.9.3 @types/node@22
bash .ci/setup/python.sh
python=target/tools/python/bin
if ! deny=$(command -v cargo-deny); then
  deny=target/tools/deny/bin/cargo-deny
  [[ -x $deny ]] || micromamba create --quiet --yes --prefix "$PWD/target/tools/deny" --channel conda-forge cargo-deny=0.19.0
fi

"$deny" --locked check licenses bans

script=src/review/templates/review.js
shellcheck .ci/run .ci/slow .ci/llama/run training/run .ci/*.sh .ci/setup/*.sh benches/peers/*.sh
"$python/actionlint" .github/workflows/*.yml
"$tools/bin/ruff" check --no-cache .ci benches examples python tests training
"$tools/bin/ruff" format --no-cache --check python
MYPYPATH=python "$tools/bin/mypy" --strict --cache-dir "$tools/cache" examples benches
"$tools/bin/mypy" --strict --cache-dir "$tools/cache-python" --python-executable "$python/python" python
"$tools/bin/mypy" --config-file training/pyproject.toml --cache-dir "$tools/cache" training
"$tools/node_modules/.bin/oxlint" --deny-warnings "$script"
"$tools/node_modules/.bin/tsc" --allowJs --checkJs --strict --noEmit --target es2022 "$script"
"$tools/node_modules/.bin/oxlint" --deny-warnings src/cli/hook/plugins
"$tools/node_modules/.bin/tsc" --allowJs --checkJs --strict --noEmit --target es2022 --module preserve \
  --typeRoots "$tools/node_modules/@types" --types node --skipLibCheck src/cli/hook/plugins/*.js
