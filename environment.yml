# The tools that scripts/lib/tools.sh takes from conda-forge where rustup or PATH cannot supply them.
channels:
  - conda-forge
dependencies:
  - rust=1.96.0
  - rust-std-wasm32-unknown-unknown=1.96.0
  - trunk=0.21.14
  - wasm-pack=0.14.0
  - binaryen=121
  - shellcheck
  - actionlint
  - firefox
  - geckodriver
  - nodejs=20
  - python
