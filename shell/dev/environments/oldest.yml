# The compiler and the fmt of Ubuntu 22.04, for `./dev portability`.
channels: [conda-forge, nodefaults]
dependencies:
  - gxx=11
  - fmt=8.1.1
  - cli11=2.3
  - libboost-headers=1.82
  - libarchive
  - libseccomp
  - libutf8proc
  - nlohmann_json=3
  - gtest=1
  - gmock=1
  - rapidcheck
