file(GLOB sources CONFIGURE_DEPENDS *.cpp intake/*.cpp run/*.cpp mark/*.cpp report/*.cpp)
list(FILTER sources EXCLUDE REGEX "(_absent|/archive)[.]cpp$")
add_library(sightline_grader STATIC ${sources})
target_link_libraries(sightline_grader PUBLIC sightline_io sightline_lizards
                                       PRIVATE sightline::boost_grader)

if(WIN32)
  file(GLOB system_sources CONFIGURE_DEPENDS run/windows/*.cpp)
  target_link_libraries(sightline_grader PRIVATE ntdll)
else()
  file(GLOB system_sources CONFIGURE_DEPENDS run/posix/*.cpp)
endif()
target_sources(sightline_grader PRIVATE ${system_sources})

# archive_absent.cpp stands in for archive.cpp in a build that has no libarchive.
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

# This only gives clang-tidy its flags.
add_library(grader_stand_in OBJECT EXCLUDE_FROM_ALL intake/archive_absent.cpp)
target_link_libraries(grader_stand_in sightline_io)
