#!/usr/bin/env bash
# Builds the playground in editors/web/dist. It needs Node.js 20+, and Rust with rustup or else micromamba.
set -euo pipefail
cd "$(dirname "$0")/.."

target=wasm32-unknown-unknown
conda_rust=${XDG_CACHE_HOME:-$HOME/.cache}/phiscope/rust-1.96

if [[ ! -d $(rustc --print target-libdir --target $target) ]] && ! rustup target add $target; then
  if ! command -v micromamba >/dev/null; then
    echo "Rust lacks the target $target. Install it, with rustup or from your distribution." >&2
    exit 1
  fi
  echo "Using conda-forge's Rust, in $conda_rust" >&2
  if [[ ! -e $conda_rust/.complete ]]; then
    rm -rf "$conda_rust"
    micromamba create --yes --quiet --prefix "$conda_rust" --override-channels -c conda-forge rust=1.96 "rust-std-$target=1.96"
    touch "$conda_rust/.complete"
  fi
  export PATH=$conda_rust/bin:$PATH
fi

npm ls >/dev/null 2>&1 || npm ci --ignore-scripts --loglevel=error
npm run --silent build --workspace web
