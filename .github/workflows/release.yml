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
      - uses: actions/checkout@v7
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
          - { os: ubuntu-24.04, name: linux-x86_64 }
          - { os: ubuntu-24.04-arm, name: linux-aarch64 }
          - { os: macos-15, name: macos-aarch64 }
          - { os: macos-15-intel, name: macos-x86_64 }
          - { os: windows-2025, name: windows-x86_64 }
    runs-on: ${{ matrix.os }}
    env:
      FOLDER: kingme-${{ matrix.name }}
      # A binary needs a C library as new as its builder's, so Linux's is built on Debian 11.
      OLD_LINUX: buildpack-deps:bullseye
      OLD_GLIBC: "2.31"
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Build
        run: |
          install=(cargo install --locked --path crates/kingme --root "$FOLDER" --no-track)
          if [ "$RUNNER_OS" = Linux ]; then
            docker run --rm --user "$(id -u):$(id -g)" --volume "$PWD:/kingme" --workdir /kingme \
              --volume "$(rustc --print sysroot):/rust:ro" --env PATH=/rust/bin:/usr/bin:/bin \
              --env CARGO_HOME=/tmp/cargo "$OLD_LINUX" "${install[@]}"
          else
            "${install[@]}"
          fi
      - name: Check that it runs on an old C library
        if: runner.os == 'Linux'
        run: |
          needed=$(objdump -p "$FOLDER/bin/kingme" | grep -oP 'GLIBC_\K[0-9.]+' | sort -V | tail -1)
          dpkg --compare-versions "$needed" le "$OLD_GLIBC"
          docker run --rm --volume "$PWD/$FOLDER/bin:/kingme:ro" "$OLD_LINUX" \
            /kingme/kingme play --black 1 --white 6 --seed 1
      - name: Check that it needs no Visual C++ runtime
        if: runner.os == 'Windows'
        run: |
          objdump -p "$FOLDER/bin/kingme.exe" | grep 'DLL Name' | tee libraries
          if grep -iE 'vcruntime|msvcp|api-ms-win-crt' libraries; then exit 1; fi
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
      - uses: actions/upload-artifact@v7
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
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum kingme-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" kingme-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
