file(GLOB sources CONFIGURE_DEPENDS *.cpp intake/*.cpp run/*.cpp mark/*.cpp report/*.cpp)
file(GLOB posix_sources CONFIGURE_DEPENDS run/posix/*.cpp)
list(FILTER sources EXCLUDE REGEX "(_absent|/archive)[.]cpp$")
add_library(sightline_grader STATIC ${sources})
target_link_libraries(sightline_grader PUBLIC sightline_io sightline_lizards
                                       PRIVATE sightline::boost_grader)

# Each file named *_absent.cpp stands in for what a system or a build cannot have.
if(WIN32)
  target_sources(sightline_grader PRIVATE run/supervisors_absent.cpp)
else()
  target_sources(sightline_grader PRIVATE ${posix_sources})
endif()
if(TARGET sightline::archive)
  target_sources(sightline_grader PRIVATE intake/archive.cpp)
  target_link_libraries(sightline_grader PRIVATE sightline::archive)
else()
  target_sources(sightline_grader PRIVATE intake/archive_absent.cpp)
endif()
if(TARGET sightline::seccomp)
  target_link_libraries(sightline_grader PRIVATE sightline::seccomp)
endif()

sightline_compile_together(sightline_grader FOLDERS_OF .)

# This only gives clang-tidy their flags.
add_library(grader_stand_ins OBJECT EXCLUDE_FROM_ALL intake/archive_absent.cpp run/supervisors_absent.cpp)
target_link_libraries(grader_stand_ins sightline_io)
