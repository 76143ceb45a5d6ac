name: Toolchain
description: Gives ./dev a micromamba to install with, and the caches of earlier runs.
runs:
  using: composite
  steps:
    # The checkout belongs to the runner's user, and the container runs as root.
    - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      shell: bash
    - uses: mamba-org/setup-micromamba@v2
      with:
        micromamba-binary-path: /usr/local/bin/micromamba
        init-shell: none
    - uses: actions/cache@v4
      with:
        path: |
          ~/.cache/sightline/*
          !~/.cache/sightline/tidy
        key: toolchains-${{ github.workflow }}-${{ hashFiles('shell/dev/environments/*', 'shell/dev/web_toolchain.sh') }}
    - uses: actions/cache@v4
      with:
        path: |
          ~/.cache/ccache
          ~/.cache/sightline/tidy
        key: results-${{ github.workflow }}-${{ github.sha }}
        restore-keys: results-${{ github.workflow }}-
