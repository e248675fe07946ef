#!/usr/bin/env bash
# Stands between cargo and rustc, so that one pass both compiles a crate and runs clippy on it with warnings denied.
exec clippy-driver "$@" -D warnings
