# `base` and `text` are one library, on which each puzzle builds its own.
file(GLOB sources CONFIGURE_DEPENDS base/*.cpp text/*.cpp)
if(EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX "/conversion[.]cpp$")  # The page has its own.
endif()
add_library(sightline_base STATIC ${sources})
target_include_directories(sightline_base PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_features(sightline_base PUBLIC cxx_std_20)
target_link_libraries(sightline_base PUBLIC fmt::fmt sightline::boost sightline::system
                                     PRIVATE sightline::utf8proc)
sightline_compile_together(sightline_base)

foreach(puzzle lizards lighthouses)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${puzzle}/*.cpp)
  add_library(sightline_${puzzle} STATIC ${sources})
  target_link_libraries(sightline_${puzzle} PUBLIC sightline_base)
  sightline_compile_together(sightline_${puzzle} FOLDERS_OF ${puzzle})
endforeach()

# The tests run with asserts on, however they are optimised. The page and the Windows programs are
# tested as they ship.
if(SIGHTLINE_TESTS AND NOT EMSCRIPTEN AND NOT WIN32)
  target_compile_options(sightline_base PUBLIC -UNDEBUG)
endif()

# One file may use AVX2, and is entered only on processors that have it.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT EMSCRIPTEN AND NOT MSVC
   AND NOT CMAKE_OSX_ARCHITECTURES MATCHES arm64)
  set_source_files_properties(lizards/bounds/lanes_avx2.cpp PROPERTIES
    COMPILE_OPTIONS -mavx2 SKIP_UNITY_BUILD_INCLUSION ON)
  target_compile_definitions(sightline_lizards PUBLIC SIGHTLINE_AVX2)
endif()

# Among the other searches, GCC's allowance for inlining runs out before it reaches annealing's inner
# loop, which is then a tenth slower.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  set_source_files_properties(lizards/search/annealing/annealing.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON)
endif()
