#!/usr/bin/env bash
# Builds the wheel in debug, and tests it in a fresh environment outside the checkout. Arguments go to pytest.
set -euo pipefail
cd "$(dirname "$0")/.."
bash .ci/setup/python.sh

project=$PWD
tools=$project/target/tools/python
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export UV_CACHE_DIR=$tools/cache UV_OFFLINE=1 UV_LINK_MODE=symlink

# Stripping would link the binary again, and packing it tightly takes longer than the tests.
"$tools/bin/maturin" build --quiet --strip=false --compression-method stored --out "$scratch"

cp -r python/tests "$scratch"
cd "$scratch"
"$tools/bin/uv" venv --quiet --python "$tools/bin/python" env
"$tools/bin/uv" pip install --quiet --python env --no-cache --link-mode copy --no-index ./*.whl
env/bin/longwatch --version
"$tools/bin/uv" pip install --quiet --python env --requirement "$project/python/tests/requirements.txt"
env/bin/python -m pytest --quiet --basetemp "$scratch/temp" tests "$@"
