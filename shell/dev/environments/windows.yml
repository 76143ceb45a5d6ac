# What a student has on a Windows laptop, for the tests of `lizards test` under Wine. These are
# packages for win-64.
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.11
  - m2w64-gcc=5.3
  - openjdk=17
