name: Toolchain
description: Gives ./dev a micromamba to install with, and the caches of earlier runs.
runs:
  using: composite
  steps:
    # The checkout belongs to the runner's user, and the container runs as root.
    - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      shell: bash
    - run: |
        curl -fsSL -o /usr/local/bin/micromamba \
          https://github.com/mamba-org/micromamba-releases/releases/latest/download/micromamba-linux-64
        chmod +x /usr/local/bin/micromamba
      shell: bash
    - uses: actions/cache@v5
      with:
        path: |
          ~/.cache/sightline/*
          !~/.cache/sightline/tidy
        key: toolchains-${{ github.workflow }}-${{ hashFiles('shell/dev/environments/*', 'shell/dev/web_toolchain.sh', 'shell/cmake/pinned.cmake') }}
    - uses: actions/cache@v5
      with:
        path: |
          ~/.cache/ccache
          ~/.cache/sightline/tidy
        key: results-${{ github.workflow }}-${{ github.sha }}
        restore-keys: results-${{ github.workflow }}-
