# Tests every change, and publishes the tested page from main.
# Publishing needs Settings > Pages > Source to be "GitHub Actions".
name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
          cache-dependency-path: www/package-lock.json
      # A fixed release, so that a new lint cannot stop an unchanged page from being published.
      - name: Install Rust
        run: |
          rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
          rustup default 1.95.0
      # The runner's image has both browsers, and the tests drive the installed ones.
      - name: Check the browsers and install the fonts
        run: |
          google-chrome --version
          firefox --version
          echo "CHROME=$(command -v google-chrome)" >> "$GITHUB_ENV"
          sudo apt-get update
          sudo apt-get install --yes fonts-dejavu-core fonts-noto-cjk
      - run: ./build.sh test
      - uses: actions/upload-pages-artifact@v5
        with:
          path: www/dist

  oldest-rust:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Check with the rust-version of Cargo.toml
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal
          cargo "+$version" check --locked --workspace --all-features

  publish:
    if: github.ref == 'refs/heads/main'
    needs: [test, oldest-rust]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
