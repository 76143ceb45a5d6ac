# The libraries that come from the system. A missing one is reported with its package's name.

macro(sightline_require package debian homebrew)
  find_package(${package} QUIET)
  if(NOT ${package}_FOUND)
    message(FATAL_ERROR
      " ${package} was not found. Install it with one of:\n"
      "   sudo apt install ${debian}\n"
      "   brew install ${homebrew}\n"
      "   vcpkg install ${homebrew}")
  endif()
endmacro()

if(EMSCRIPTEN)
  include(${CMAKE_CURRENT_LIST_DIR}/emscripten.cmake)
else()
  sightline_require(fmt libfmt-dev fmt)
  sightline_require(CLI11 libcli11-dev cli11)
  sightline_require(nlohmann_json nlohmann-json3-dev nlohmann-json)
  find_package(Threads REQUIRED)
endif()

# The programs link statically, and Debian's fmt is a shared library only. Its headers hold the
# whole implementation, but would compile it again in every file: for the version that Debian 12
# has, compile it once. Other versions split the work differently, and stay header-only.
get_target_property(fmt_headers fmt::fmt-header-only INTERFACE_INCLUDE_DIRECTORIES)
list(GET fmt_headers 0 fmt_headers)
file(STRINGS ${fmt_headers}/fmt/core.h fmt_is_9 REGEX "^#define FMT_VERSION 9[0-9][0-9][0-9][0-9]$")
if(fmt_is_9)
  add_library(sightline_fmt STATIC ${CMAKE_CURRENT_LIST_DIR}/fmt.cpp)
  target_include_directories(sightline_fmt SYSTEM PUBLIC ${fmt_headers})
else()
  add_library(sightline_fmt INTERFACE)
  target_link_libraries(sightline_fmt INTERFACE fmt::fmt-header-only)
endif()
