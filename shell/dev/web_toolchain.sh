# shellcheck shell=bash
# Emscripten, and Node.js with the npm packages.

readonly EMSDK_VERSION=4.0.9

need_web_toolchain() {
  need_build_tools
  need_emscripten
  need_node_modules
}

need_emscripten() {
  if have em++ && [[ $(em++ -dumpversion 2>/dev/null) == 4.* ]]; then
    return
  elif conda_program >/dev/null; then
    use_conda_emscripten
  else
    use_official_emsdk
  fi
}

use_conda_emscripten() {
  local folder scripts
  need_environment emscripten
  need_environment binaryen
  folder=$(environment_folder emscripten)
  # Not its bin folder, whose clang and Python would hide the system's.
  scripts=("$folder"/lib/emscripten-*)
  EM_BINARYEN_ROOT=$(environment_folder binaryen)
  export EM_BINARYEN_ROOT EMSDK_PYTHON=$folder/bin/python3 EMSDK_NODE=$folder/bin/node
  export PATH=${scripts[0]}:$PATH
}

use_official_emsdk() {
  local folder=$SIGHTLINE_CACHE/emsdk-$EMSDK_VERSION
  need_packages 'python3 xz-utils ca-certificates' python
  make_once "$folder" install_emsdk "$folder"
  # shellcheck source=/dev/null
  EMSDK_QUIET=1 source "$folder/emsdk_env.sh"
}

install_emsdk() {
  say "Installing the Emscripten SDK $EMSDK_VERSION"
  git clone --quiet --depth 1 --branch "$EMSDK_VERSION" https://github.com/emscripten-core/emsdk "$1" &&
    "$1/emsdk" install "$EMSDK_VERSION" && "$1/emsdk" activate "$EMSDK_VERSION"
}

node_is_recent() {
  have npm && node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' 2>/dev/null
}

need_node() {
  node_is_recent && return
  # Every Emscripten comes with one.
  need_emscripten
  [[ -n ${EMSDK_NODE:-} ]] && PATH=$(dirname "$EMSDK_NODE"):$PATH
  node_is_recent || die "Node.js 20 or later is needed, with npm"
}

need_node_modules() {
  need_node
  cmp -s package-lock.json node_modules/.installed || with_lock npm install_node_modules
}

install_node_modules() {
  cmp -s package-lock.json node_modules/.installed && return
  say "Installing the npm packages"
  npm ci --prefer-offline --no-audit --no-fund --loglevel=error >&2
  cp package-lock.json node_modules/.installed
}
