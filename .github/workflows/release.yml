# Builds kingme for each system. A tag such as v0.1.0 also drafts a release with the archives.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  promises:
    runs-on: ubuntu-latest
    env:
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v5
        with:
          # The check builds the last release too.
          fetch-depth: 0
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/check-semver

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest image, since a binary needs a C library as new as its builder's.
          - { os: ubuntu-22.04, name: linux-x86_64 }
          - { os: ubuntu-22.04-arm, name: linux-aarch64 }
          - { os: macos-15, name: macos-aarch64 }
          - { os: macos-15-intel, name: macos-x86_64 }
          - { os: windows-2025, name: windows-x86_64 }
    runs-on: ${{ matrix.os }}
    env:
      FOLDER: kingme-${{ matrix.name }}
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo install --locked --path crates/kingme --root "$FOLDER" --no-track
      - name: Play both games, and build a table
        env:
          KINGME_DATA_DIR: data
        run: |
          "$FOLDER/bin/kingme" play --black 1 --white 6 --seed 1
          "$FOLDER/bin/kingme" play --shot-glass --black 1 --white 6 --seed 1
          "$FOLDER/bin/kingme" tablebase build --pieces 3
      - name: Pack
        run: |
          "$FOLDER/bin/kingme" man "$FOLDER/share/man/man1"
          cp -R README.md LICENSE-MIT LICENSE-APACHE docs "$FOLDER"
          mkdir dist
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "dist/$FOLDER.zip" "$FOLDER"
          else
            tar -czf "dist/$FOLDER.tar.gz" "$FOLDER"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.FOLDER }}
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: [promises, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum kingme-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" kingme-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
