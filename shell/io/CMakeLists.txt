# Files, folders, the console and Ctrl-C, for the programs and the grader alike.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(sightline_io STATIC ${sources})
target_link_libraries(sightline_io PUBLIC sightline_base nlohmann_json::nlohmann_json)
sightline_compile_together(sightline_io)
