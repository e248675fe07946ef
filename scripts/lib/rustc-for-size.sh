#!/usr/bin/env bash
# Stands between cargo and rustc, because stable cargo cannot give one profile flags of its own.
# The page gzips smaller when functions with a stack frame are not inlined. The worker would be slower.
if [[ " $* " == *" opt-level=z "* ]]; then
  exec "$@" -C llvm-args=-inline-max-stacksize=0
fi
exec "$@"
