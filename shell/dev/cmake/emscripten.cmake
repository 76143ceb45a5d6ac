# Flags and libraries for the page. `./dev site` fetches what this file names.

set(wasm_features -msimd128 -fwasm-exceptions)
add_compile_options(${wasm_features})
# Emscripten warns about the Binaryen that shell/dev/environments/binaryen.yml has to use.
add_link_options(${wasm_features} -Wno-version-check)

# The page has no threads: its searches run in workers.
add_library(Threads::Threads INTERFACE IMPORTED)

# Borrows a header-only library from the host. Its folder is copied, since the host's whole
# include path would hide Emscripten's C library.
function(sightline_host_headers target folder header debian)
  find_path(${folder}_HOST_INCLUDE_DIR ${folder}/${header} NO_CMAKE_FIND_ROOT_PATH
    PATHS /opt/homebrew/include /usr/local/include /usr/include)
  if(NOT ${folder}_HOST_INCLUDE_DIR)
    message(FATAL_ERROR "${folder}/${header} was not found. On Debian it is in ${debian}.")
  endif()
  file(REAL_PATH ${${folder}_HOST_INCLUDE_DIR}/${folder} source)
  file(COPY ${source} DESTINATION ${PROJECT_BINARY_DIR}/include)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${PROJECT_BINARY_DIR}/include)
endfunction()

sightline_host_headers(fmt::fmt-header-only fmt format.h libfmt-dev)
target_compile_definitions(fmt::fmt-header-only INTERFACE FMT_HEADER_ONLY=1)
sightline_host_headers(nlohmann_json::nlohmann_json nlohmann json.hpp nlohmann-json3-dev)

if(DEFINED ENV{SIGHTLINE_IMGUI_DIR})
  set(SIGHTLINE_IMGUI_DIR $ENV{SIGHTLINE_IMGUI_DIR} CACHE PATH "Dear ImGui's source" FORCE)
elseif(NOT SIGHTLINE_IMGUI_DIR)
  message(FATAL_ERROR "Dear ImGui's source was not found. Build the page with ./dev site.")
endif()
set(imgui_sources
  imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp misc/cpp/imgui_stdlib.cpp
  backends/imgui_impl_glfw.cpp backends/imgui_impl_opengl3.cpp)
list(TRANSFORM imgui_sources PREPEND ${SIGHTLINE_IMGUI_DIR}/)
add_library(imgui STATIC EXCLUDE_FROM_ALL ${imgui_sources})
target_include_directories(imgui SYSTEM PUBLIC
  ${SIGHTLINE_IMGUI_DIR} ${SIGHTLINE_IMGUI_DIR}/backends ${SIGHTLINE_IMGUI_DIR}/misc/cpp)
target_compile_definitions(imgui PUBLIC
  ImDrawIdx=unsigned  # A large board has more than 65,536 vertices.
  IMGUI_DEFINE_MATH_OPERATORS IMGUI_IMPL_OPENGL_ES3 IMGUI_DISABLE_DEMO_WINDOWS
  IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_DEFAULT_FONT IMGUI_DISABLE_FILE_FUNCTIONS)
# Small beats fast here, and its warnings are not ours to mend.
target_compile_options(imgui PRIVATE -Os -w)
target_link_options(imgui INTERFACE -sUSE_GLFW=3 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)

set(SIGHTLINE_SITE_DIR ${PROJECT_SOURCE_DIR}/build/site CACHE PATH "Where the page is written")
set(SIGHTLINE_ESBUILD ${PROJECT_SOURCE_DIR}/node_modules/.bin/esbuild)
set(font_package ${PROJECT_SOURCE_DIR}/node_modules/@expo-google-fonts/ibm-plex-sans)
set(SIGHTLINE_FONT ${font_package}/400Regular/IBMPlexSans_400Regular.ttf)
set(SIGHTLINE_FONT_SEMIBOLD ${font_package}/600SemiBold/IBMPlexSans_600SemiBold.ttf)

set(SIGHTLINE_SITE_NOTICES ${PROJECT_BINARY_DIR}/licences.txt)
sightline_write_notices(${SIGHTLINE_SITE_NOTICES}
  "Dear ImGui" ${SIGHTLINE_IMGUI_DIR}/LICENSE.txt
  "IBM Plex Sans" ${font_package}/LICENSE_FONT
  "fmt" ${SIGHTLINE_NOTICES}/fmt.txt
  "JSON for Modern C++" ${SIGHTLINE_NOTICES}/json.txt
  "Emscripten" ${EMSCRIPTEN_ROOT_PATH}/LICENSE
  "musl" ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT
  "libc++" ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT)
