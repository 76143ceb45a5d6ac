include(CheckCXXSourceCompiles)
include(GNUInstallDirs)

# Loading shared libraries takes longer than solving a classroom nursery, and a static program
# runs on any Linux. The sanitizers need the dynamic loader.
option(SIGHTLINE_STATIC "Link the programs statically where the toolchain can" ON)
get_directory_property(compile_options COMPILE_OPTIONS)
set(link_statically FALSE)
if(SIGHTLINE_STATIC AND CMAKE_SYSTEM_NAME STREQUAL Linux
   AND NOT "${CMAKE_CXX_FLAGS};${compile_options}" MATCHES -fsanitize)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static -pthread)
  check_cxx_source_compiles("#include <thread>\nint main() { std::thread([] {}).join(); }"
                            SIGHTLINE_CAN_LINK_STATICALLY)
  unset(CMAKE_REQUIRED_LINK_OPTIONS)
  set(link_statically ${SIGHTLINE_CAN_LINK_STATICALLY})
endif()

file(GLOB sources CONFIGURE_DEPENDS common/*.cpp)
add_library(sightline_cli STATIC ${sources})
target_link_libraries(sightline_cli PUBLIC sightline_base nlohmann_json::nlohmann_json
                                    PRIVATE CLI11::CLI11)
set_property(SOURCE common/command_line.cpp APPEND
             PROPERTY COMPILE_DEFINITIONS SIGHTLINE_VERSION="${PROJECT_VERSION}")

# NAME.cpp holds `main`, and the folder NAME its commands.
function(add_program name library)
  if(NOT EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${name}.cpp)
    return()
  endif()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(${name} ${name}.cpp ${sources})
  target_link_libraries(${name} PRIVATE sightline_cli ${library})
  if(link_statically)
    target_link_options(${name} PRIVATE -static -Wl,--gc-sections)
  endif()
  install(TARGETS ${name} RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
endfunction()

add_program(lizards sightline_lizards)
add_program(puzzle sightline_lighthouses)
