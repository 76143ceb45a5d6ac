# CP-SAT, SCIP and HiGHS, the peers that the benchmarks measure against.
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.11
  - ortools-python=9.6
  - pyscipopt=6.1
  - highspy=1.15
