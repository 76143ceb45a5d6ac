# Linters change their minds between versions, so everyone runs the same ones.
channels: [conda-forge, nodefaults]
dependencies:
  - clang-format=22
  - clang-tools=22
  - clang-22  # for the compiler's own headers
  - shellcheck=0.11
  - actionlint=1.7
  - ruff=0.16
  - mypy=2.3
  - python=3.11
