name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/toolchain
      - run: ./dev package
      - name: Check that the tag names this version
        run: build/bin/lizards --version | grep -Fw "${GITHUB_REF_NAME#v}"
      - run: ./dev site
      - run: mkdir build/release && cp build/package/*.tar.gz build/site/sightline.html build/release
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: build/release

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
      - run: gh release create "$GITHUB_REF_NAME" ./* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
