# The compiler for the page.
channels: [conda-forge, nodefaults]
dependencies:
  - emscripten=4.0.9
