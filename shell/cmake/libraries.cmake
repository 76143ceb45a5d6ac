# The libraries: the host's, or in a build for another system, their pinned sources.

include(${CMAKE_CURRENT_LIST_DIR}/pinned.cmake)
option(SIGHTLINE_PINNED "Build the libraries from pinned sources, and take none from the host"
  ${CMAKE_CROSSCOMPILING})

function(sightline_require found name debian homebrew)
  if(NOT ${found})
    message(FATAL_ERROR
      " ${name} was not found. Install it with one of:\n"
      "   sudo apt install ${debian}\n"
      "   brew install ${homebrew}\n"
      " or configure with -DSIGHTLINE_PINNED=ON, which fetches the libraries' sources.")
  endif()
endfunction()

# sightline_library(TARGET [SOURCES FILE...] INCLUDE FOLDER... [DEFINE MACRO...])
function(sightline_library target)
  cmake_parse_arguments(PARSE_ARGV 1 "" "" "" "SOURCES;INCLUDE;DEFINE")
  string(REPLACE :: _ name ${target})
  if(_SOURCES)
    add_library(${name} STATIC EXCLUDE_FROM_ALL ${_SOURCES})
    target_compile_options(${name} PRIVATE -w)  # Its warnings are not ours to mend.
    set(scope PUBLIC)
  else()
    add_library(${name} INTERFACE)
    set(scope INTERFACE)
  endif()
  target_include_directories(${name} SYSTEM ${scope} ${_INCLUDE})
  target_compile_definitions(${name} ${scope} ${_DEFINE})
  if(NOT name STREQUAL target)
    add_library(${target} ALIAS ${name})
  endif()
endfunction()

if(SIGHTLINE_PINNED)
  enable_language(C)
  foreach(name boost fmt json utf8proc)
    sightline_fetch(${name})
  endforeach()
  list(TRANSFORM boost_modules REPLACE .+ ${boost_source}/libs/\\0/include OUTPUT_VARIABLE folders)
  sightline_library(sightline::boost INCLUDE ${folders} DEFINE BOOST_MP_STANDALONE)
  sightline_library(fmt::fmt SOURCES ${fmt_source}/src/format.cc INCLUDE ${fmt_source}/include)
  sightline_library(nlohmann_json::nlohmann_json INCLUDE ${json_source}/include)
  sightline_library(sightline::utf8proc SOURCES ${utf8proc_source}/utf8proc.c
    INCLUDE ${utf8proc_source} DEFINE UTF8PROC_STATIC)
  if(NOT EMSCRIPTEN)
    sightline_fetch(cli11)
    sightline_library(CLI11::CLI11 INCLUDE ${cli11_source}/include)
  endif()
else()
  foreach(package fmt CLI11 nlohmann_json)
    find_package(${package} QUIET)
  endforeach()
  # Debian installs no CMake package for these two.
  find_path(BOOST_INCLUDE_DIR boost/multiprecision/cpp_int.hpp)
  find_path(UTF8PROC_INCLUDE_DIR utf8proc.h)
  find_library(UTF8PROC_LIBRARY utf8proc)
  sightline_require(fmt_FOUND fmt libfmt-dev fmt)
  sightline_require(CLI11_FOUND CLI11 libcli11-dev cli11)
  sightline_require(nlohmann_json_FOUND nlohmann/json nlohmann-json3-dev nlohmann-json)
  sightline_require(BOOST_INCLUDE_DIR Boost libboost-dev boost)
  sightline_require(UTF8PROC_INCLUDE_DIR utf8proc libutf8proc-dev utf8proc)
  sightline_library(sightline::boost INCLUDE ${BOOST_INCLUDE_DIR})
  sightline_library(sightline::utf8proc INCLUDE ${UTF8PROC_INCLUDE_DIR})
  target_link_libraries(sightline_utf8proc INTERFACE ${UTF8PROC_LIBRARY})
endif()

# What comes with the system. The page has no threads: its searches run in workers.
sightline_library(sightline::system)
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(sightline_system INTERFACE Threads::Threads)
endif()
if(WIN32)
  target_compile_definitions(sightline_system INTERFACE NOMINMAX WIN32_LEAN_AND_MEAN)
endif()

# iconv is part of the C library on Linux and in Emscripten, and a library of the system on macOS.
if(WIN32)
  # Windows has none. win-iconv is one file that provides it from the system's own code pages. With
  # GLIB_COMPILATION, its "UTF-16" is little-endian, as it is on Linux.
  enable_language(C)
  sightline_fetch(glib)
  sightline_library(sightline::iconv SOURCES ${glib_source}/glib/win_iconv.c
    INCLUDE ${CMAKE_CURRENT_LIST_DIR}/windows)
  target_compile_definitions(sightline_iconv PRIVATE GLIB_COMPILATION)
  target_link_libraries(sightline_system INTERFACE sightline::iconv)
elseif(NOT EMSCRIPTEN)
  # Where a separate libiconv is installed, its header hides the C library's, so it must be linked.
  find_library(ICONV_LIBRARY iconv)
  if(ICONV_LIBRARY)
    target_link_libraries(sightline_system INTERFACE ${ICONV_LIBRARY})
  endif()
endif()
