# NAME.cpp holds `main`, and the folder NAME its commands.
function(add_program name library)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(${name} ${name}.cpp ${sources})
  target_link_libraries(${name} PRIVATE sightline_io ${library} CLI11::CLI11)
  target_compile_definitions(${name} PRIVATE SIGHTLINE_VERSION="${PROJECT_VERSION}")
  sightline_compile_together(${name})
  sightline_install(${name})
endfunction()

add_program(lizards sightline_grader)
add_program(puzzle sightline_lighthouses)

# The proof checker links nothing of ours.
add_executable(lizards-check ../check/lizards_check.cpp)
target_compile_definitions(lizards-check PRIVATE SIGHTLINE_VERSION="${PROJECT_VERSION}")
sightline_install(lizards-check)
