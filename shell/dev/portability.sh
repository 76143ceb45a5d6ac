# shellcheck shell=bash
# The stages of `./dev portability`: the tests with other compilers, libraries and systems.

dev_portability() {
  [[ $# -gt 0 ]] || set -- libcxx newest oldest windows arm64 page browsers slow puzzles
  run_stages portability "$@"
}

test_preset() {
  configure "$1" -DSIGHTLINE_TESTS=ON
  build "$1"
  run_ctest "$1"
}

# What `./dev test` leaves out, to stay under ten minutes.
portability_slow() {
  build sanitize
  run_ctest sanitize --label-regex many_runs
  dev_browser --forbid-only --grep @slow
}

portability_libcxx() {
  need_debian_packages clang-16 libc++-16-dev libc++abi-16-dev
  test_preset libcxx
}

portability_newest() {
  use_environment newest
  test_preset newest
}

portability_oldest() {
  use_environment oldest
  test_preset oldest
}

# The command-line tests run what the zip holds.
portability_windows() {
  local tools
  need_debian_packages wine wine64
  dev_package windows
  need_linters
  clang_tidy "$WINDOWS_SOURCES"/*
  CONDA_SUBDIR=win-64 need_environment windows
  tools=$(environment_folder windows)
  export WINEPATH="$tools;$tools/Library/mingw-w64/bin;$tools/Library/lib/jvm/bin"
  rm -rf build/windows/unpacked
  "$SIGHTLINE_PYTHON" -m zipfile -e build/sightline-windows.zip build/windows/unpacked
  export WINEPREFIX=$SIGHTLINE_CACHE/wine WINEDEBUG=-all LC_ALL=C.UTF-8
  mkdir -p "$WINEPREFIX"
  # Started first and kept, or each run would start Wine's services and wait for them to end.
  wineserver --persistent
  trap 'wineserver --kill' EXIT
  wineboot >build/windows/wine.log 2>&1
  configure windows -DSIGHTLINE_TESTED_PROGRAMS="$PWD/build/windows/unpacked"
  test_preset windows
}

portability_arm64() {
  need_debian_packages g++-aarch64-linux-gnu qemu-user
  need_environment arm64
  # Set for the programs under qemu alone.
  QEMU_SET_ENV=GCONV_PATH=$(environment_folder arm64)/aarch64-conda-linux-gnu/sysroot/usr/lib64/gconv
  export QEMU_SET_ENV
  test_preset arm64
}

# `./dev test` tries only the first two seeds.
portability_puzzles() {
  dev_make test lizards_tests
  SIGHTLINE_PUZZLE_SEEDS=200 build/test/tests/lizards_tests --gtest_filter='Puzzle*'
}

# The page by CMake alone, with each of these on the host in turn.
portability_page() {
  local fmt
  need_web_toolchain
  export CMAKE_CXX_COMPILER_LAUNCHER=ccache
  for fmt in 8.1.1 10.2.1 11.0.2; do
    CMAKE_PREFIX_PATH=$SIGHTLINE_CACHE/host-fmt-$fmt
    export CMAKE_PREFIX_PATH
    make_once "$CMAKE_PREFIX_PATH" "$(conda_program)" create --quiet --yes \
      --prefix "$CMAKE_PREFIX_PATH" --override-channels --channel conda-forge "fmt=$fmt"
    rm -rf build/plain/CMakeCache.txt build/plain/site
    emcmake cmake -B build/plain -G Ninja -DSIGHTLINE_WERROR=ON
    cmake --build build/plain
    [[ -s build/plain/site/sightline.html ]] || die "CMake alone built no site"
    check_no_host_headers plain "$CMAKE_PREFIX_PATH"
  done
}
