# shellcheck shell=bash
# Benchmarks and fuzzers: long runs that are no part of `./dev test`.

# Prints the names of these files, without folder and ending.
stems() {
  local file
  for file in "$@"; do
    file=${file##*/}
    echo "${file%.*}"
  done
}

dev_bench() {
  local name python
  # shellcheck disable=SC2046 # the names have no spaces
  [[ $# -gt 0 ]] || set -- $(stems tests/bench/*.py)
  for name in "$@"; do
    [[ -f tests/bench/$name.py ]] ||
      die "no benchmark is called '$name'; there are: $(stems tests/bench/*.py | xargs)"
  done
  need_test_packages
  need_environment bench
  python=$(environment_folder bench)/bin/python
  dev_cli >&2
  export SIGHTLINE_BIN=$PWD/build/bin
  for name in "$@"; do
    say "Benchmark: $name"
    "$python" -u "tests/bench/$name.py"
  done
}

dev_fuzz() {
  local name seconds=${1:-600}
  [[ $seconds =~ ^[1-9][0-9]*$ ]] || die "expected a number of seconds, not '$seconds'"
  shift || true
  # shellcheck disable=SC2046 # the names have no spaces
  [[ $# -gt 0 ]] || set -- $(stems tests/fuzz/*.cpp)
  dev_make fuzz "${@/#/fuzz_}"
  for name in "$@"; do
    say "Fuzzing $name for $seconds seconds"
    mkdir -p "build/fuzz/corpus/$name"
    "build/fuzz/tests/fuzz_$name" -max_total_time="$seconds" -timeout=25 -malloc_limit_mb=512 \
      -max_len=4096 -dict=tests/fuzz/words.dict -artifact_prefix="build/fuzz/$name-" \
      -print_funcs=0 -print_final_stats=1 "build/fuzz/corpus/$name" "tests/fuzz/seeds/$name"
  done
}
