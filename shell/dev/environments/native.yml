# The native build, where system packages cannot be installed.
channels: [conda-forge, nodefaults]
dependencies:
  - cxx-compiler=1
  - cmake>=3.22
  - ninja
  - ccache
  - cli11=2
  - fmt=11
  - libarchive
  - libboost-headers
  - libutf8proc
  - nlohmann_json=3
  - gtest=1
  - gmock=1
  - rapidcheck
  - python=3.11
