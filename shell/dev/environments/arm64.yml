# Debian's C library for cross-compiling comes without iconv's converters, and this one has them.
channels: [conda-forge, nodefaults]
dependencies:
  - sysroot_linux-aarch64=2.34
