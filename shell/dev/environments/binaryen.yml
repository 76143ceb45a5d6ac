# Emscripten 4.0.9 cannot link at -O3 with the older Binaryen that its package asks for, and the
# two cannot share an environment.
channels: [conda-forge, nodefaults]
dependencies:
  - binaryen=121
