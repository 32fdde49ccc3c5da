#!/usr/bin/env bash
# Installs from the packaged crate and from a git URL, and has each binary find a hijack outside the
# checkout. Arguments, such as --debug, go to `cargo install`. The git URL gives what is committed.
set -euo pipefail
cd "$(dirname "$0")/.."

project=$PWD
# Both builds share the project's target folder, so only longwatch itself is compiled again.
target=${CARGO_TARGET_DIR:-$project/target}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Installs from the source that the arguments name, and leaves nothing of it for the binary to lean on.
check() {
  local name=$1 status=0
  shift
  cargo install --quiet --locked --target-dir "$target" --root "$scratch/$name" "$@"
  rm -rf "$scratch/source"
  cp "$project/docker/demo.jsonl" "$scratch/$name"
  (cd "$scratch/$name" && env -i HOME="$PWD" bin/longwatch scan demo.jsonl --output jsonl --fail-on critical >findings) ||
    status=$?
  if ((status != 1)) || ! grep -q '"class":"delayed-trigger"' "$scratch/$name/findings"; then
    echo "The binary from the $name did not report the hijack (status $status)." >&2
    return 1
  fi
  echo "The binary from the $name reports the hijack."
}

cargo package --quiet --locked --no-verify --allow-dirty --target-dir "$scratch"
mkdir "$scratch/source"
tar -xzf "$scratch"/package/longwatch-*.crate -C "$scratch/source" --strip-components 1 --touch
check crate --path "$scratch/source" "$@"

git clone --quiet --bare "$project" "$scratch/source"
check repository --git "file://$scratch/source" longwatch "$@"
