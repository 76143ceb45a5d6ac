# Test programs stay out of the folder that holds `lizards` and `puzzle`.
set(SIGHTLINE_TESTED_PROGRAMS ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} CACHE PATH
  "The folder of the programs that the command-line tests run")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# Programs that are built both natively and for Node.js, to compare the two.
foreach(source signature/signature.cpp bench/wasm_workload.cpp)
  cmake_path(GET source STEM name)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name} sightline_lizards)
  if(EMSCRIPTEN)
    set_target_properties(${name} PROPERTIES SUFFIX .cjs)
    target_link_options(${name} PRIVATE
      -sENVIRONMENT=node -sNODERAWFS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sEXIT_RUNTIME)
  endif()
endforeach()
if(EMSCRIPTEN)
  return()
endif()

# Outside the fuzz build they are only compiled, which gives clang-tidy their flags.
file(GLOB sources CONFIGURE_DEPENDS fuzz/*.cpp)
foreach(source ${sources})
  cmake_path(GET source STEM name)
  if(SIGHTLINE_FUZZ)
    add_executable(fuzz_${name} ${source})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT EXCLUDE_FROM_ALL ${source})
  endif()
  if(name MATCHES "^(csv|gradebook|site_name)$")
    target_link_libraries(fuzz_${name} sightline_grader)
  else()
    target_link_libraries(fuzz_${name} sightline_model)
  endif()
endforeach()
if(SIGHTLINE_FUZZ)
  return()
endif()

if(SIGHTLINE_PINNED)
  sightline_fetch(gtest)
  set(gtest ${gtest_source}/googletest)
  set(gmock ${gtest_source}/googlemock)
  sightline_library(GTest::gmock SOURCES ${gtest}/src/gtest-all.cc ${gmock}/src/gmock-all.cc
    INCLUDE ${gtest} ${gtest}/include ${gmock} ${gmock}/include)
  sightline_library(GTest::gtest_main SOURCES ${gtest}/src/gtest_main.cc INCLUDE ${gtest}/include)
else()
  find_package(GTest QUIET)
  sightline_require(GTest_FOUND GoogleTest "libgtest-dev libgmock-dev" googletest)
  find_package(rapidcheck QUIET)
  if(NOT rapidcheck_FOUND)
    sightline_fetch(rapidcheck)
    file(GLOB_RECURSE sources ${rapidcheck_source}/src/*.cpp)
    sightline_library(rapidcheck SOURCES ${sources}
      INCLUDE ${rapidcheck_source}/include ${rapidcheck_source}/extras/gtest/include)
  endif()
endif()
if(DEFINED ENV{SIGHTLINE_PYTHON})
  set(Python3_EXECUTABLE $ENV{SIGHTLINE_PYTHON})
endif()
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)

# tests/unit/LAYER tests the target sightline_LAYER.
set(layers base lizards lighthouses)
if(NOT CMAKE_CROSSCOMPILING)
  list(APPEND layers model grader)
endif()
foreach(layer ${layers})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS unit/${layer}/*.cpp)
  if(layer STREQUAL base)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS unit/base/*.cpp unit/text/*.cpp)
  endif()
  add_executable(${layer}_tests ${sources})
  sightline_compile_together(${layer}_tests FOLDERS_OF unit/${layer})
  target_link_libraries(${layer}_tests sightline_${layer} GTest::gtest_main GTest::gmock)
  # The time goes in the libraries, and optimising the tests would triple their build.
  target_compile_options(${layer}_tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Og>)
  add_test(NAME ${layer} COMMAND ${layer}_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()

# A build with another standard library, or for another processor, may have no RapidCheck to link.
if(TARGET rapidcheck)
  file(GLOB sources CONFIGURE_DEPENDS unit/properties/*.cpp)
  add_executable(property_tests ${sources})
  sightline_compile_together(property_tests)
  target_link_libraries(property_tests sightline_lizards sightline_lighthouses GTest::gtest_main
                        GTest::gmock rapidcheck)
  target_compile_options(property_tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O1>)
  add_test(NAME properties COMMAND property_tests)
  set_property(TEST properties PROPERTY ENVIRONMENT "RC_PARAMS=seed=1 max_success=500")
else()
  message(STATUS "Without RapidCheck, the property tests are left out")
endif()

set_property(TARGET signature PROPERTY EXCLUDE_FROM_ALL OFF)
add_test(NAME signature COMMAND ${CMAKE_COMMAND}
  "-DCOMMAND=${CMAKE_CROSSCOMPILING_EMULATOR};$<TARGET_FILE:signature>"
  -DACTUAL=${CMAKE_CURRENT_BINARY_DIR}/signature.txt
  -P ${CMAKE_CURRENT_SOURCE_DIR}/signature/compare.cmake)

# The manual's example of C++ is compiled from the page itself, and must print what the page says.
set(page ${PROJECT_SOURCE_DIR}/docs/reference/cpp.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
file(READ ${page} text)
string(REGEX MATCH "```cpp\n([^`]*)```\n\n```text\n([^`]*)```" blocks "${text}")
set(example_output "${CMAKE_MATCH_2}")
file(CONFIGURE OUTPUT manual_example.cpp CONTENT "${CMAKE_MATCH_1}" @ONLY)
add_executable(manual_example ${CMAKE_CURRENT_BINARY_DIR}/manual_example.cpp)
target_link_libraries(manual_example sightline_lizards sightline_lighthouses)
add_test(NAME manual_example COMMAND manual_example)
string(REPLACE "\n" "[\r\n]+" example_output "${example_output}")
set_property(TEST manual_example PROPERTY PASS_REGULAR_EXPRESSION "^${example_output}$")

# One test a file, so that they run side by side. Python is named by its path, since CMake would run
# a target under the emulator.
list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.py)
foreach(script ${scripts})
  cmake_path(GET script STEM name)
  add_test(NAME cli.${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMAND ${Python3_EXECUTABLE} -m unittest discover -s tests/cli -p ${name}.py)
  set_property(TEST cli.${name} PROPERTY ENVIRONMENT
    SIGHTLINE_BIN=${SIGHTLINE_TESTED_PROGRAMS} "SIGHTLINE_EMULATOR=${emulator}"
    $<$<BOOL:${SIGHTLINE_SANITIZE}>:SIGHTLINE_SANITIZED=1>)
endforeach()
# These start the programs hundreds of times, which takes minutes under the sanitizers.
set_property(TEST cli.test_docs cli.test_lizards_grade_results cli.test_lizards_test
  PROPERTY LABELS many_runs)

# Programs that the benchmark scripts ask for by name.
file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp)
list(FILTER sources EXCLUDE REGEX "/wasm_workload.cpp$")
foreach(source ${sources})
  cmake_path(GET source STEM name)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name} sightline_model)
endforeach()

# `lizards grade` builds this student's program. Here it only gives clang-tidy its flags.
add_library(student_search OBJECT EXCLUDE_FROM_ALL students/three_searches.cpp)

# WebAssembly's vectors are 128 bits wide, so this is the native build to measure it against.
# A library's sources also list the Unity files that include them, which would be linked twice.
add_executable(wasm_workload_128 EXCLUDE_FROM_ALL bench/wasm_workload.cpp
  $<FILTER:$<TARGET_PROPERTY:sightline_base,SOURCES>,EXCLUDE,/Unity/>
  $<FILTER:$<TARGET_PROPERTY:sightline_lizards,SOURCES>,EXCLUDE,/Unity/>)
target_compile_definitions(wasm_workload_128 PRIVATE SIGHTLINE_NO_AVX2)
target_include_directories(wasm_workload_128 PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(wasm_workload_128 $<TARGET_PROPERTY:sightline_base,LINK_LIBRARIES>)
