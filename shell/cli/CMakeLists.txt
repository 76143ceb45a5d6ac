include(CheckCXXSourceCompiles)
include(GNUInstallDirs)

# Loading shared libraries takes longer than solving a classroom nursery, and a static program
# runs on any Linux. The sanitizers need the dynamic loader.
option(SIGHTLINE_STATIC "Link the programs statically where the toolchain can" ON)
get_directory_property(compile_options COMPILE_OPTIONS)
set(static_link "")
if(SIGHTLINE_STATIC AND CMAKE_SYSTEM_NAME STREQUAL Linux
   AND NOT "${CMAKE_CXX_FLAGS};${compile_options}" MATCHES -fsanitize)
  # Gold can write the program in one piece. Linux then caches it in large blocks, and it starts
  # with about half the page faults.
  set(options_for_gold -Wl,--no-mmap-output-file)
  foreach(linker gold bfd)
    set(CMAKE_REQUIRED_LINK_OPTIONS -static -pthread -fuse-ld=${linker} -Wl,--gc-sections
                                    ${options_for_${linker}})
    check_cxx_source_compiles("#include <thread>\nint main() { std::thread([] {}).join(); }"
                              SIGHTLINE_STATIC_WITH_${linker})
    if(SIGHTLINE_STATIC_WITH_${linker})
      set(static_link ${CMAKE_REQUIRED_LINK_OPTIONS})
      break()
    endif()
  endforeach()
  unset(CMAKE_REQUIRED_LINK_OPTIONS)
endif()

# Each page of code that a run touches costs it time, so keep the code small. Not with -Os: the
# linker would give the core this folder's slow copies of the templates that they share.
if(NOT MSVC AND NOT SIGHTLINE_SANITIZE)
  add_compile_options($<$<CONFIG:Release>:-O2> -ffunction-sections -fdata-sections)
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
  target_link_options(${name} PRIVATE ${static_link})
  install(TARGETS ${name} RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
endfunction()

add_program(lizards sightline_lizards)
add_program(puzzle sightline_lighthouses)

if(static_link)
  # See lizards/no_iostreams.cpp.
  target_link_options(lizards PRIVATE
    LINKER:--wrap=_ZNSt8ios_base4InitC1Ev,--wrap=_ZNSt8ios_base4InitD1Ev)
endif()
