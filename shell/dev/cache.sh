# shellcheck shell=bash
# Toolchains live in the user's cache folder, named after the files that describe them, so that
# every clone shares them and a changed description gets a new one.

export SIGHTLINE_CACHE=${SIGHTLINE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/sightline}

say() { printf '==> %s\n' "$*" >&2; }

die() {
  printf 'dev: %s\n' "$*" >&2
  exit 1
}

# skip WHAT: goes on without it, unless `./dev test --no-skips` was asked for.
skipped=
skip() {
  [[ -z ${no_skips:-} ]] || die "cannot run $1"
  skipped+="  $1"$'\n'
}

have() { command -v "$1" >/dev/null; }

# Prints the path of the first of these programs that is installed.
first_program() {
  local name
  for name in "$@"; do
    command -v "$name" && return
  done
  return 1
}

sha256() { if have sha256sum; then sha256sum; else shasum -a 256; fi | cut -d' ' -f1; }

# A short name for the contents of a file. Comments do not count.
key_of() { grep -v '^#' "$1" | sha256 | cut -c1-12; }

# with_lock NAME COMMAND...: runs the command while no other ./dev holds NAME. The system drops
# the lock however the holder ends. macOS has no flock(1), but has Perl.
with_lock() {
  mkdir -p "$SIGHTLINE_CACHE/locks"
  (
    perl -e 'open(my $lock, ">&=", 9) or die $!; flock($lock, 2) or die $!'
    "${@:2}"
  ) 9>"$SIGHTLINE_CACHE/locks/$1"
}

# make_once FOLDER COMMAND...: has the command make FOLDER, unless it has done so before. Conda
# environments cannot be renamed into place, so a marker tells a whole one from an interrupted one.
make_once() {
  is_made "$1" || with_lock "$(basename "$1")" make_afresh "$@"
}

is_made() { [[ -d $1 && -f $1.done ]]; }

make_afresh() {
  is_made "$1" && return
  rm -rf "$1" "$1.done"
  "${@:2}" || die "could not make $1"
  touch "$1.done"
}

conda_program() { first_program micromamba mamba conda; }

# Prints the folder of the environment that shell/dev/environments/NAME.yml describes.
environment_folder() { echo "$SIGHTLINE_CACHE/$1-$(key_of "shell/dev/environments/$1.yml")"; }

need_environment() {
  local folder
  folder=$(environment_folder "$1")
  make_once "$folder" create_environment "$1" "$folder"
}

create_environment() {
  local conda file=shell/dev/environments/$1.yml
  conda=$(conda_program) ||
    die "the packages in $file come from conda-forge: install micromamba, mamba or conda"
  say "Installing the packages in $file"
  CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true "$conda" env create --quiet --prefix "$2" --file "$file" >&2
}
