# One library a layer. The two puzzles know only `base`.
foreach(layer base lizards lighthouses)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  add_library(sightline_${layer} STATIC ${sources})
  if(NOT layer STREQUAL base)
    target_link_libraries(sightline_${layer} PUBLIC sightline_base)
  endif()
endforeach()
target_include_directories(sightline_base PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(sightline_base PUBLIC fmt::fmt sightline::boost sightline::system
                                     PRIVATE sightline::utf8proc)

# The tests run with asserts on, however they are optimised. The page and the Windows programs are
# tested as they ship.
if(SIGHTLINE_TESTS AND NOT EMSCRIPTEN AND NOT WIN32)
  target_compile_options(sightline_base PUBLIC -UNDEBUG)
endif()

# The page is compiled for size, but for the searches, which would take up to 1.7 times as long.
if(EMSCRIPTEN)
  set(folders annealing bfs board bounds breakout counting dfs textbook)
  list(TRANSFORM folders REPLACE .+ lizards/search/\\0/*.cpp)
  file(GLOB searches ${folders} lighthouses/solving/*.cpp)
  set_source_files_properties(${searches} PROPERTIES COMPILE_OPTIONS -O2)
endif()

# One file may use AVX2, and is entered only on processors that have it.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT EMSCRIPTEN AND NOT MSVC
   AND NOT CMAKE_OSX_ARCHITECTURES MATCHES arm64)
  set_source_files_properties(lizards/search/bounds/lanes_avx2.cpp PROPERTIES COMPILE_OPTIONS -mavx2)
  target_compile_definitions(sightline_lizards PUBLIC SIGHTLINE_AVX2)
endif()
