name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # The programs run wherever the C library is at least as new as the one that they were built on.
    container: ubuntu:22.04
    steps:
      - uses: actions/checkout@v5
      - run: ./dev package
      - name: Check that the tag names this version
        run: build/package/bin/lizards --version | grep -Fw "${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: build/package/*.tar.gz

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - run: ./dev package
      - name: Check that the programs run
        run: |
          build/package/bin/lizards solve assets/nurseries/example.txt | grep -x OK
          build/package/bin/puzzle generate --seed 1 | build/package/bin/puzzle solve -
      - name: Check that they are built for macOS 11, and not for this runner's release
        run: otool -l build/package/bin/lizards | grep -Fw 'minos 11.0'
      - uses: actions/upload-artifact@v6
        with:
          name: macos
          path: build/package/*.tar.gz

  windows-and-page:
    runs-on: ubuntu-latest
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
      - run: ./dev package windows
      - run: ./dev site
      - run: mkdir build/release && cp build/sightline-windows.zip build/site/sightline.html build/release
      - uses: actions/upload-artifact@v6
        with:
          name: windows-and-page
          path: build/release

  publish:
    needs: [linux, macos, windows-and-page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
