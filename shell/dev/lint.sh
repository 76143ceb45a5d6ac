# shellcheck shell=bash
# Formatters and linters. Each takes the files of its own kind from one list.

need_linters() {
  need_environment lint
  linters=$(environment_folder lint)/bin
}

# Sets `files` to the arguments, or without any to every file that git does not ignore.
choose_files() {
  local file
  files=()
  for file in "$@"; do
    [[ -e $file ]] || die "no such file: $file"
  done
  while IFS= read -r -d '' file; do
    if [[ -f $file ]]; then files+=("$file"); fi
  done < <(git ls-files -z --cached --others --exclude-standard -- "$@")
  [[ ${#files[@]} -gt 0 ]] || die "git knows of no such files"
}

readonly CPP_FILES='\.[ch]pp$'
readonly SCRIPT_FILES='\.[cm]?[tj]s$'
readonly PYTHON_FILES='\.py$'
readonly SHELL_FILES='^dev$|^\.ci/run$|\.sh$'
# Tests need no annotations; benchmarks and tools do.
readonly TYPED_PYTHON_FILES='^(tests/bench|shell)/.*\.py$'
readonly WINDOWS_SOURCES=shell/grader/run/windows

any_file_matches() { printf '%s\n' "${files[@]}" | grep -E "$1" >/dev/null; }

# on_files PATTERN COMMAND...: runs the command on those of `files` that match, if any do.
# A failure is added to `failed`, so that one run shows every finding.
on_files() {
  local file matching=()
  for file in "${files[@]}"; do
    if [[ $file =~ $1 ]]; then matching+=("$file"); fi
  done
  [[ ${#matching[@]} -gt 0 ]] || return 0
  "${@:2}" "${matching[@]}" || failed+=" ${2##*/}"
}

clang_tidy() { "$linters/python" shell/dev/tidy.py "$linters/clang-tidy" "$@"; }

# The Windows sources need MinGW's headers, so `./dev portability windows` checks them instead.
clang_tidy_portable() {
  local file others=()
  for file in "$@"; do
    [[ $file == "$WINDOWS_SOURCES"/* ]] || others+=("$file")
  done
  [[ ${#others[@]} == 0 ]] || clang_tidy "${others[@]}"
}

# These two check a whole project, whichever of its files were named.
tsc() { node_modules/.bin/tsc --project . && node_modules/.bin/tsc --project shell/page/service_worker; }
shellcheck() { "$linters/shellcheck" --external-sources --check-sourced dev .ci/run; }

dev_lint() {
  local no_skips=yes
  run_linters "$@"
}

run_linters() {
  local files linters failed=
  choose_files "$@"
  if any_file_matches "$SCRIPT_FILES"; then need_node_modules; fi
  on_files "$SCRIPT_FILES" node_modules/.bin/prettier --log-level warn --check
  on_files "$SCRIPT_FILES" node_modules/.bin/eslint --max-warnings 0
  on_files "$SCRIPT_FILES" tsc
  if is_made "$(environment_folder lint)" || conda_program >/dev/null; then
    run_conda_linters
  else
    skip "clang-format, clang-tidy, shellcheck, actionlint, ruff and mypy, which need micromamba, mamba or conda"
  fi
  [[ -z $failed ]] || die "findings from:$failed (./dev format mends those of layout)"
  say "No findings in ${#files[@]} files"
}

run_conda_linters() {
  need_linters
  if any_file_matches "$CPP_FILES"; then
    # clang-tidy takes each file's flags from these builds.
    need_test_packages
    configure test
    if any_file_matches '^web/(ui|bindings)/'; then
      need_web_toolchain
      configure web
    fi
  fi
  on_files "$CPP_FILES" "$linters/clang-format" --dry-run --Werror
  on_files "$SHELL_FILES" shellcheck
  on_files '^\.github/workflows/' "$linters/actionlint" -shellcheck "$linters/shellcheck"
  on_files "$PYTHON_FILES" "$linters/ruff" check --quiet
  on_files "$PYTHON_FILES" "$linters/ruff" format --quiet --diff
  on_files "$TYPED_PYTHON_FILES" "$linters/mypy" --no-error-summary
  on_files "$CPP_FILES" clang_tidy_portable
}

dev_format() {
  local files linters failed=
  choose_files "$@"
  need_linters
  if any_file_matches "$SCRIPT_FILES"; then need_node_modules; fi
  on_files "$CPP_FILES" "$linters/clang-format" -i
  on_files "$PYTHON_FILES" "$linters/ruff" check --quiet --select I --fix
  on_files "$PYTHON_FILES" "$linters/ruff" format --quiet
  on_files "$SCRIPT_FILES" node_modules/.bin/prettier --log-level warn --write
  [[ -z $failed ]] || die "could not format, with:$failed"
}
