# The newest compiler and libraries, for `./dev portability`.
channels: [conda-forge, nodefaults]
dependencies:
  - gxx=16
  - fmt=12
  - cli11=2.7
  - libboost-headers=1.91
  - libarchive
  - libseccomp
  - libutf8proc
  - nlohmann_json=3
  - gtest=1
  - gmock=1
  - rapidcheck
