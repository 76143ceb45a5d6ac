# shellcheck shell=bash
# The stages of `./dev test`.

dev_test() {
  local no_skips=
  if [[ ${1:-} == --no-skips ]]; then
    no_skips=yes
    shift
  fi
  [[ $# -gt 0 ]] || set -- native sanitize wasm browser install lint
  run_stages test "$@"
  [[ -z $skipped ]] || say "Skipped:"$'\n'"$skipped"
}

# run_stages COMMAND STAGE...: runs each function COMMAND_STAGE.
run_stages() {
  local stage
  for stage in "${@:2}"; do
    declare -F "$1_$stage" >/dev/null || die "no $1 stage is called '$stage'"
  done
  need_test_packages
  for stage in "${@:2}"; do
    say "Testing: $stage"
    # A portability stage may choose a compiler, which must not outlast it.
    if [[ $1 == portability ]]; then ("$1_$stage"); else "$1_$stage"; fi
    say "Passed: $stage (${SECONDS}s so far)"
  done
}

# run_ctest PRESET [CTEST ARGUMENT...]
run_ctest() {
  ctest --test-dir "build/$1" --parallel "$(getconf _NPROCESSORS_ONLN)" --output-on-failure \
    --no-tests=error --timeout 900 "${@:2}"
}

# Names the grader's tests that will be skipped, which ctest would report as passed.
prepare_grader_tests() {
  local unconfined
  unconfined=$("$SIGHTLINE_PYTHON" tests/cli/unconfined.py) || die "could not list the tests"
  [[ -z $unconfined ]] || skip "these tests of the sandbox:"$'\n'"$unconfined"
  if is_made "$(environment_folder python2)" || conda_program >/dev/null; then
    need_environment python2
    SIGHTLINE_PYTHON2=$(environment_folder python2)/bin/python2
    export SIGHTLINE_PYTHON2
  else
    skip "the test of programs in Python 2, which needs micromamba, mamba or conda"
  fi
}

test_native() {
  prepare_grader_tests
  build test
  run_ctest test
}

test_sanitize() {
  build sanitize
  run_ctest sanitize --label-exclude many_runs
}

# A seed must give the same boards and node counts in WebAssembly as it does natively.
test_wasm() {
  dev_make web signature
  cmake "-DCOMMAND=node;build/web/tests/signature.cjs" -DACTUAL=build/web/signature.txt \
    -P tests/signature/compare.cmake
}

test_browser() {
  dev_browser --forbid-only --grep-invert @slow
  check_no_host_headers web
}

# check_no_host_headers BUILD [ANOTHER PREFIX OF THE HOST]
check_no_host_headers() {
  local headers
  headers=$(ninja -C "build/$1" -t deps | sed -n 's/^ \{1,\}//p' | sort -u)
  grep -q /fmt/format.h <<<"$headers" || die "build/$1 has no record of its headers"
  ! grep -E "^(/usr|/usr/local|/opt/homebrew|${2:-/usr})/include/" <<<"$headers" ||
    die "the page was compiled against these headers of the host"
}

# Installing, packaging and ./dev itself.
test_install() { "$SIGHTLINE_PYTHON" -m unittest discover --start-directory tests/install; }

test_lint() { run_linters .; }

dev_browser() {
  dev_make test lizards # One test compares the page with `lizards test`.
  dev_site
  need_chromium
  npx playwright test --config tests/browser "$@"
}
