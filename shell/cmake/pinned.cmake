# The pinned sources of the libraries, for builds that cannot use the host's. Each is fetched once,
# into the user's cache folder: from Debian's source package where apt reaches one, checked by its
# hash, and otherwise from the library's own git repository.
#
#                 GitHub repository, and its revision    Debian suite, source package, SHA-256
set(pin_boost     boostorg boost-1.81.0                  bookworm boost1.81
  449afecf5ef98edc0a46826cde6af98d1fb95c2e92962fa8c9e3eb1e8a2928ec)
set(pin_cli11     CLIUtils/CLI11 v2.1.2                  bookworm cli11
  8143d20b688e98ccce8e24562d3b68e5f47c12e896c42c7ca8553dbde5bed55d)
set(pin_fmt       fmtlib/fmt 9.1.0                       bookworm fmtlib
  84ce1c2d0be3a9863935137969dcec6970125caac032f82474640bfc81463583)
set(pin_gtest     google/googletest release-1.12.1       bookworm googletest
  81964fe578e9bd7c94dfdb09c8e4d6e6759e19967e397dbea48d1c10e45d0df2)
set(pin_imgui     ocornut/imgui 45acd5e0e82f4c954432533ae9985ff0e1aad6d5 forky imgui=1.92.2b+ds-1
  e7bd201d56b5ee90d24d5dac85e5c12f98bdb95410252a62d27b7f89e4566d48)
set(pin_json      nlohmann/json v3.11.2                  bookworm nlohmann-json3
  d69f9deb6a75e2580465c6c4c5111b89c4dc2fa94e3a85fcd2ffcd9a143d9273)
set(pin_utf8proc  JuliaStrings/utf8proc v2.8.0           bookworm utf8proc
  a0a60a79fe6f6d54e7d411facbfcc867a6e198608f2cd992490e46f04b1bcecc)
# For Windows, one file of GLib: its copy of win-iconv, which Debian does not package by itself.
set(pin_glib      GNOME/glib 2.74.6                      bookworm glib2.0
  069cf7e51cd261eb163aaf06c8d1754c6835f31252180aff5814e5afc7757fbc)
set(glib_files */glib/win_iconv.c)
# For Homebrew, which has no RapidCheck.
set(pin_rapidcheck emil-e/rapidcheck ff6af6fc683159deb51c543b065eba14dfcf329b)

# Boost is a repository a module. These are Multiprecision, PFR, Serialization's base64, and what
# they include.
set(boost_modules multiprecision pfr serialization assert config core detail iterator mpl
  preprocessor static_assert throw_exception type_traits utility)
# The grader's are fetched apart, so that the page does not wait for them: Process, Uuid, and what
# they include.
set(pin_boost_grader ${pin_boost})
set(boost_grader_modules process uuid algorithm align asio bind concept_check container_hash
  describe detail exception function functional fusion integer io iterator move mp11 mpl
  optional predef range smart_ptr system tokenizer type_index type_traits typeof
  utility variant2)

if(NOT "$ENV{SIGHTLINE_CACHE}" STREQUAL "")
  set(cache_folder $ENV{SIGHTLINE_CACHE})
elseif(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
  set(cache_folder $ENV{XDG_CACHE_HOME}/sightline)
elseif(CMAKE_HOST_WIN32)
  file(TO_CMAKE_PATH $ENV{LOCALAPPDATA}/sightline cache_folder)
else()
  set(cache_folder $ENV{HOME}/.cache/sightline)
endif()

# Makes `folder`, if it can. A private apt state needs no root, and leaves the system's lists alone.
function(fetch_from_debian folder suite package sha256)
  execute_process(COMMAND apt-get indextargets --no-release-info --format "$(REPO_URI)"
    OUTPUT_VARIABLE mirrors ERROR_QUIET)
  if(NOT mirrors MATCHES "([^\n]*/debian/)\n")
    return()
  endif()
  set(state ${cache_folder}/apt-${suite})
  file(WRITE ${state}/sources.list "deb-src "
    "[signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] ${CMAKE_MATCH_1} ${suite} main\n")
  file(MAKE_DIRECTORY ${state}/lists/partial ${state}/cache ${folder}.part)
  set(apt apt-get -qq -o Dir::Etc::sourcelist=${state}/sources.list -o Dir::Etc::sourceparts=-
    -o Dir::State::lists=${state}/lists -o Dir::Cache=${state}/cache)
  execute_process(COMMAND ${apt} update ERROR_QUIET)
  execute_process(COMMAND ${apt} source --download-only --tar-only ${package}
    WORKING_DIRECTORY ${folder}.part ERROR_QUIET)
  file(GLOB archive ${folder}.part/*.orig.tar.?z)
  if(archive)
    file(SHA256 ${archive} found)
  endif()
  if(found STREQUAL sha256)
    file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${folder}.part/unpacked PATTERNS ${ARGN})
    file(GLOB top ${folder}.part/unpacked/*)
    file(RENAME ${top} ${folder})
  endif()
  file(REMOVE_RECURSE ${folder}.part)
endfunction()

function(fetch_from_git folder repository revision)
  file(MAKE_DIRECTORY ${folder})
  foreach(step "init" "fetch;--depth;1;${repository};${revision}" "checkout;FETCH_HEAD")
    execute_process(COMMAND git ${step} --quiet WORKING_DIRECTORY ${folder} RESULT_VARIABLE failed)
    if(failed)
      message(FATAL_ERROR "Could not fetch ${revision} from ${repository} with git.")
    endif()
  endforeach()
endfunction()

# Sets NAME_source to the folder that holds the library's source. The variables SIGHTLINE_NAME_DIR,
# SIGHTLINE_NAME_REPOSITORY and SIGHTLINE_NAME_COMMIT override the pin.
function(sightline_fetch name)
  list(POP_FRONT pin_${name} repository revision suite package sha256)
  string(TOUPPER SIGHTLINE_${name} override)
  foreach(setting DIR REPOSITORY COMMIT)
    if(NOT ${override}_${setting})
      set(${override}_${setting} "$ENV{${override}_${setting}}")
    endif()
  endforeach()
  if(${override}_DIR)
    set(${name}_source ${${override}_DIR} PARENT_SCOPE)
    return()
  endif()
  set(repository https://github.com/${repository})
  if(${override}_REPOSITORY)
    set(repository ${${override}_REPOSITORY})
    set(package "")
  endif()
  if(${override}_COMMIT)
    set(revision ${${override}_COMMIT})
    set(package "")
  endif()

  string(SUBSTRING ${revision} 0 12 short_revision)
  set(folder ${cache_folder}/${name}-${short_revision})
  if(${name}_modules)
    # The folder holds only these modules, so another list needs another folder.
    string(MD5 digest "${${name}_modules}")
    string(SUBSTRING ${digest} 0 6 digest)
    string(APPEND folder -${digest})
  endif()
  set(${name}_source ${folder} PARENT_SCOPE)
  file(LOCK ${cache_folder}/locks/sources GUARD FUNCTION)
  if(EXISTS ${folder} AND EXISTS ${folder}.done)
    return()
  endif()
  message(STATUS "Fetching ${name} ${revision}")
  file(REMOVE_RECURSE ${folder} ${folder}.part ${folder}.done)
  set(headers ${${name}_modules})
  list(TRANSFORM headers REPLACE .+ */libs/\\0/include)
  if(package)
    fetch_from_debian(${folder} ${suite} ${package} ${sha256} ${headers} ${${name}_files})
  endif()
  if(NOT EXISTS ${folder})
    foreach(module ${${name}_modules})
      fetch_from_git(${folder}/libs/${module} ${repository}/${module} ${revision})
    endforeach()
    if(NOT headers)
      fetch_from_git(${folder} ${repository} ${revision})
    endif()
  endif()
  file(TOUCH ${folder}.done)
endfunction()
