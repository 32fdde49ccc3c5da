#!/usr/bin/env bash
# Installs the peers that `cargo bench` measures, in $LONGWATCH_BENCH_PEERS or else target/peers.
# Dogwood takes about ten minutes to build.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
peers=${LONGWATCH_BENCH_PEERS:-$here/../../target/peers}

python3 -m venv "$peers/venv"
"$peers/venv/bin/pip" install --quiet invariant-ai==0.3.5
cargo build --release --locked --manifest-path "$here/dogwood/Cargo.toml" --target-dir "$peers/dogwood"
