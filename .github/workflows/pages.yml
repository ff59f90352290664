name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# The whole run, so that a slow one cannot publish after a later, quicker one.
concurrency:
  group: pages-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    # Every tool is pinned, so that a new lint cannot block publishing.
    env:
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - name: Install Rust
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --no-self-update --profile minimal \
            --component clippy,rustfmt --target wasm32-unknown-unknown

      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-version: 2.9.0-0
          init-shell: none
          generate-run-shell: false

      # These go first on PATH, because the scripts would use the image's own versions.
      - name: Install tools
        run: |
          source scripts/lib/tools.sh
          micromamba create --yes --quiet --prefix "$RUNNER_TEMP/tools" \
            --override-channels --channel conda-forge \
            "trunk=$TRUNK_VERSION" "binaryen=$BINARYEN_VERSION" nodejs=22 python=3.11 openssl=3 \
            "shellcheck=$SHELLCHECK_VERSION" "actionlint=$ACTIONLINT_VERSION" \
            "ruff=$RUFF_VERSION" "mypy=$MYPY_VERSION"
          echo "$RUNNER_TEMP/tools/bin" >> "$GITHUB_PATH"

      # Not from apt, where Ubuntu's Chromium is a snap.
      - id: chrome
        uses: browser-actions/setup-chrome@v2
        with:
          chrome-version: 156
          install-chromedriver: true

      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/parlour
            ~/.cargo/registry
          key: build-${{ hashFiles('.github/workflows/pages.yml', 'Cargo.lock', 'scripts/lib/tools.sh') }}

      - name: Lint, build and test
        run: .ci/run
        env:
          CHROMIUM: ${{ steps.chrome.outputs.chrome-path }}
          CHROMEDRIVER: ${{ steps.chrome.outputs.chromedriver-path }}

      # This leaves out dot files. The site has none.
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      # An old run can also be started again by hand.
      - id: tip
        run: gh api "repos/$GITHUB_REPOSITORY/commits/main" --jq '"sha=" + .sha' >> "$GITHUB_OUTPUT"
        env:
          GH_TOKEN: ${{ github.token }}

      - id: deploy
        if: steps.tip.outputs.sha == github.sha
        uses: actions/deploy-pages@v5
