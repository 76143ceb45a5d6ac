# The time goes in core, so compile this folder sooner. Not with -Os: the linker would give core
# this folder's slow copies of the templates that they share.
if(NOT MSVC AND NOT SIGHTLINE_SANITIZE)
  add_compile_options($<$<CONFIG:Release>:-O2>)
endif()

if(MINGW)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-include${PROJECT_SOURCE_DIR}/shell/cmake/windows/utf8_paths.h>)
endif()

file(GLOB sources CONFIGURE_DEPENDS common/*.cpp)
add_library(sightline_cli STATIC ${sources})
target_link_libraries(sightline_cli PUBLIC sightline_base nlohmann_json::nlohmann_json
                                    PRIVATE CLI11::CLI11)
set_property(SOURCE common/command_line.cpp APPEND
             PROPERTY COMPILE_DEFINITIONS SIGHTLINE_VERSION="${PROJECT_VERSION}")

# NAME.cpp holds `main`, and the folder NAME its commands.
function(add_program name library)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(${name} ${name}.cpp ${sources})
  target_link_libraries(${name} PRIVATE sightline_cli ${library})
  sightline_install(${name})
endfunction()

add_program(lizards sightline_lizards)
add_program(puzzle sightline_lighthouses)

# The proof checker links nothing of ours.
add_executable(lizards-check ../check/lizards_check.cpp)
target_compile_definitions(lizards-check PRIVATE SIGHTLINE_VERSION="${PROJECT_VERSION}")
sightline_install(lizards-check)

# Without libarchive, `lizards grade` asks for archives to be unpacked first. Homebrew keeps its
# copy off the usual paths.
if(NOT CMAKE_CROSSCOMPILING)
  list(APPEND CMAKE_PREFIX_PATH /opt/homebrew/opt/libarchive /usr/local/opt/libarchive)
  find_package(LibArchive)
endif()
if(LibArchive_FOUND)
  target_include_directories(lizards SYSTEM PRIVATE ${LibArchive_INCLUDE_DIRS})
  target_link_libraries(lizards PRIVATE ${CMAKE_DL_LIBS})
  set_property(SOURCE lizards/grade/archive.cpp PROPERTY COMPILE_DEFINITIONS SIGHTLINE_LIBARCHIVE)
endif()
