# Tests main, and publishes it on GitHub Pages if it passes.
# In the repository's settings, set the source of Pages to GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

concurrency:
  group: pages

jobs:
  test-and-build:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: read
      pages: read
    env:
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Install Rust
        run: >-
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
          --component clippy,rustfmt --target wasm32-unknown-unknown
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/cache@v6
        with:
          path: ~/.cache/royal-ur
          key: tools-${{ hashFiles('environment.yml', 'Cargo.lock', 'scripts/lib/tools.sh') }}
          restore-keys: tools-
      - name: Test
        run: .ci/run
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build with the site's address
        run: scripts/build
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: test-and-build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
