# What only the page needs: Dear ImGui, the npm packages, the font and the notices.

sightline_fetch(imgui)
set(imgui_sources
  imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp misc/cpp/imgui_stdlib.cpp
  backends/imgui_impl_glfw.cpp backends/imgui_impl_opengl3.cpp)
list(TRANSFORM imgui_sources PREPEND ${imgui_source}/)
sightline_library(imgui SOURCES ${imgui_sources}
  INCLUDE ${imgui_source} ${imgui_source}/backends ${imgui_source}/misc/cpp
  DEFINE ImDrawIdx=unsigned  # A large board has more than 65,536 vertices.
    IMGUI_DEFINE_MATH_OPERATORS IMGUI_IMPL_OPENGL_ES3 IMGUI_DISABLE_DEMO_WINDOWS
    IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_DEFAULT_FONT IMGUI_DISABLE_FILE_FUNCTIONS)
# Of the libraries, only ImGui's drawing of shapes is hot, so the rest is compiled for a small
# download. With a fixed separator, which no text here asks for, fmt does without C++'s locales.
target_compile_options(imgui PRIVATE -Os)
set_source_files_properties(${imgui_source}/imgui_draw.cpp PROPERTIES COMPILE_OPTIONS -O2)
target_compile_options(fmt_fmt PRIVATE -Os)
target_compile_definitions(fmt_fmt PRIVATE FMT_STATIC_THOUSANDS_SEPARATOR=',')
target_link_options(imgui INTERFACE -sUSE_GLFW=3 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)

# Every SDK brings a Node.js with npm, though not always on the PATH.
get_filename_component(sdk_node_folder "$ENV{EMSDK_NODE}" DIRECTORY)
find_program(SIGHTLINE_NODE node HINTS ${sdk_node_folder} NO_CMAKE_FIND_ROOT_PATH REQUIRED)
cmake_path(GET SIGHTLINE_NODE PARENT_PATH node_folder)
find_program(SIGHTLINE_NPM NAMES npm.cmd npm HINTS ${node_folder} NO_CMAKE_FIND_ROOT_PATH REQUIRED)

set(npm_lock ${PROJECT_SOURCE_DIR}/package-lock.json)
set(npm_installed ${PROJECT_SOURCE_DIR}/node_modules/.installed)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${npm_lock})
execute_process(COMMAND ${CMAKE_COMMAND} -E compare_files ${npm_lock} ${npm_installed}
  RESULT_VARIABLE outdated ERROR_QUIET)
if(outdated)
  message(STATUS "Installing the npm packages")
  cmake_path(CONVERT "${node_folder};$ENV{PATH}" TO_NATIVE_PATH_LIST search_path)
  set(ENV{PATH} "${search_path}")
  execute_process(COMMAND ${SIGHTLINE_NPM} ci --prefer-offline --no-audit --no-fund --loglevel=error
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND_ERROR_IS_FATAL ANY)
  file(COPY_FILE ${npm_lock} ${npm_installed})
endif()

set(SIGHTLINE_SITE_DIR ${PROJECT_BINARY_DIR}/site CACHE PATH "Where the page is written")
set(font_package ${PROJECT_SOURCE_DIR}/node_modules/@expo-google-fonts/ibm-plex-sans)
set(SIGHTLINE_FONT ${font_package}/400Regular/IBMPlexSans_400Regular.ttf)
set(SIGHTLINE_FONT_SEMIBOLD ${font_package}/600SemiBold/IBMPlexSans_600SemiBold.ttf)

set(SIGHTLINE_SITE_NOTICES ${PROJECT_BINARY_DIR}/licences.txt)
sightline_write_notices(${SIGHTLINE_SITE_NOTICES}
  "Dear ImGui" ${imgui_source}/LICENSE.txt
  "Sightline Sans, a renamed subset of IBM Plex Sans" ${font_package}/LICENSE_FONT
  "Pyodide, in the site's python folder" ${SIGHTLINE_NOTICES}/pyodide.txt
  "Python, in the site's python folder" ${SIGHTLINE_NOTICES}/python.txt
  "Emscripten" ${EMSCRIPTEN_ROOT_PATH}/LICENSE
  "musl" ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT
  "libc++" ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT)
