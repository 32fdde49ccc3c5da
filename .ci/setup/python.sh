#!/usr/bin/env bash
# What builds the wheel, the frameworks that its adapters are tested and type-checked with, and actionlint.
set -euo pipefail
cd "$(dirname "$0")/../.."

tools=target/tools/python
packages=(maturin==1.17.1 uv==0.13.15)
actionlint=actionlint=1.7.12
wanted=$(echo "${packages[*]} $actionlint" | cat - {python/tests,tests/frameworks}/requirements.txt)

[[ $(cat "$tools/installed" 2>/dev/null) == "$wanted" ]] && exit
python3 -m venv --clear "$tools"
"$tools/bin/pip" install --quiet --disable-pip-version-check "${packages[@]}"
# This also fills the cache from which .ci/python.sh installs.
"$tools/bin/uv" pip install --quiet --cache-dir "$tools/cache" --python "$tools" --requirement python/tests/requirements.txt
if found=$(command -v actionlint); then
  ln -s "$found" "$tools/bin"
else
  micromamba create --quiet --yes --prefix "$PWD/$tools/conda" --channel conda-forge "$actionlint"
  ln -s ../conda/bin/actionlint "$tools/bin"
fi
echo "$wanted" >"$tools/installed"
