# shellcheck shell=bash
# Emscripten, Node.js with the npm packages, and the source of Dear ImGui.

readonly EMSDK_VERSION=4.0.9
readonly IMGUI_DEBIAN_VERSION=1.92.2b+ds-1
readonly IMGUI_DEBIAN_SHA256=e7bd201d56b5ee90d24d5dac85e5c12f98bdb95410252a62d27b7f89e4566d48
# The same sources, upstream.
readonly IMGUI_COMMIT=${SIGHTLINE_IMGUI_COMMIT:-45acd5e0e82f4c954432533ae9985ff0e1aad6d5}

need_web_toolchain() {
  need_build_packages
  need_emscripten
  need_node_modules
  need_imgui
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

# Sets SIGHTLINE_IMGUI_DIR, which CMake reads.
need_imgui() {
  export SIGHTLINE_IMGUI_DIR=$SIGHTLINE_CACHE/imgui-${IMGUI_COMMIT:0:12}
  make_once "$SIGHTLINE_IMGUI_DIR" fetch_imgui "$SIGHTLINE_IMGUI_DIR"
}

fetch_imgui() {
  say "Fetching Dear ImGui"
  if [[ -z ${SIGHTLINE_IMGUI_REPOSITORY:-} ]] && can_use_apt && imgui_from_debian "$1"; then
    return
  fi
  rm -rf "$1"
  git init --quiet "$1" &&
    git -C "$1" fetch --quiet --depth 1 \
      "${SIGHTLINE_IMGUI_REPOSITORY:-https://github.com/ocornut/imgui}" "$IMGUI_COMMIT" &&
    git -C "$1" checkout --quiet FETCH_HEAD
}

# No binary package holds imgui.cpp, but Debian's source package does. A private apt state fetches
# it without root, and leaves the system's lists alone.
imgui_from_debian() (
  local mirror state=$1/apt
  # shellcheck disable=SC2016 # apt expands it
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep '/debian/$' | sed -n 1p)
  [[ -n $mirror ]] && mkdir -p "$state/lists/partial" "$state/cache" && cd "$state" || return
  echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror forky main" >sources.list
  local apt=(apt-get -qq -o "Dir::Etc::sourcelist=$state/sources.list" -o Dir::Etc::sourceparts=-
    -o "Dir::State::lists=$state/lists" -o "Dir::Cache=$state/cache")
  "${apt[@]}" update &&
    "${apt[@]}" source --download-only --tar-only "imgui=$IMGUI_DEBIAN_VERSION" &&
    [[ $(cat imgui_*.orig.tar.xz | sha256) == "$IMGUI_DEBIAN_SHA256" ]] &&
    cmake -E tar xf imgui_*.orig.tar.xz && mv imgui-*/* "$1" && rm -rf "$state"
)
