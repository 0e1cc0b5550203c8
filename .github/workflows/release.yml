# A version tag makes a draft release, with an archive, a wheel and a VS Code extension for each platform,
# and puts the playground on GitHub Pages. The work is in scripts/release and editors/web/build.sh, which run anywhere.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      matrix:
        include:
          - { platform: Linux x86-64, runner: ubuntu-24.04 }
          - { platform: Linux arm64, runner: ubuntu-24.04-arm }
          - { platform: macOS x86-64, runner: macos-15-intel }
          - { platform: macOS arm64, runner: macos-15 }
          - { platform: Windows x86-64, runner: windows-2025 }
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: python scripts/release/version.py --expect "$GITHUB_REF_NAME"
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - run: python -m pip install --requirement scripts/release/requirements.txt
      - run: python scripts/release/build.py dist
      - run: python scripts/release/try_out.py dist
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.runner }}
          path: dist/*
          if-no-files-found: error

  playground:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - run: editors/web/build.sh
      - uses: actions/upload-pages-artifact@v4
        with:
          path: editors/web/dist
      - run: tar --create --gzip --file "phiscope-${GITHUB_REF_NAME#v}-playground.tar.gz" --directory editors/web --transform 's/^dist/phiscope-playground/' dist
      - uses: actions/upload-artifact@v4
        with:
          name: release-playground
          path: phiscope-*-playground.tar.gz
          if-no-files-found: error

  pages:
    needs: [build, playground]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  publish:
    needs: [build, playground]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: release-*
          merge-multiple: true
      - run: sha256sum phiscope-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "phiscope ${GITHUB_REF_NAME#v}" phiscope-* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
