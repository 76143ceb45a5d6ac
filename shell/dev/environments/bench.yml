# CP-SAT, the peer that the benchmarks measure against.
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.11
  - ortools-python=9.6
