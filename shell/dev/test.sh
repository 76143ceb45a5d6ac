# shellcheck shell=bash
# The stages of `./dev test`.

dev_test() {
  local stage
  [[ $# -gt 0 ]] || set -- native sanitize wasm browser install lint
  for stage in "$@"; do
    declare -F "test_$stage" >/dev/null || die "no test stage is called '$stage'"
  done
  need_test_packages
  for stage in "$@"; do
    say "Testing: $stage"
    "test_$stage"
    say "Passed: $stage (${SECONDS}s so far)"
  done
}

run_ctest() {
  ctest --test-dir "build/$1" --parallel "$(getconf _NPROCESSORS_ONLN)" --output-on-failure \
    --no-tests=error --timeout 900
}

test_native() {
  build test
  run_ctest test
}

test_sanitize() {
  build sanitize
  run_ctest sanitize
}

# One seed must give the same boards and node counts natively and in WebAssembly.
test_wasm() {
  build test signature
  dev_make web signature
  build/test/tests/signature >build/test/signature.txt
  node build/web/tests/signature.cjs >build/web/signature.txt
  [[ -s build/test/signature.txt ]] || die "the signature is empty"
  diff -u build/test/signature.txt build/web/signature.txt ||
    die "the native and WebAssembly searches differ"
}

test_browser() { dev_browser --forbid-only; }

# Installing, packaging and ./dev itself.
test_install() { python3 -m unittest discover --start-directory tests/install; }

test_lint() { dev_lint .; }

dev_browser() {
  dev_site
  need_chromium
  npx playwright test --config tests/browser "$@"
}
