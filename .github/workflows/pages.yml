# Publishes dist/. In the repository's settings, the source of Pages must be "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: pages
        uses: actions/configure-pages@v6
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      # With micromamba on PATH, ./dev installs its pinned Rust, Trunk and binaryen from conda-forge.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/critlab
            ~/.cargo/registry
            target
          # ./dev keeps the tools it finds, so new pins must start from an empty cache.
          key: pages-${{ runner.os }}-${{ hashFiles('tools/install.sh') }}-${{ hashFiles('Cargo.lock') }}
          restore-keys: pages-${{ runner.os }}-${{ hashFiles('tools/install.sh') }}-
      - run: ./dev build
        env:
          CRITLAB_SITE_URL: ${{ steps.pages.outputs.base_url }}/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
