find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

# tests/unit/LAYER tests the target sightline_LAYER.
foreach(layer base lizards lighthouses model)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS unit/${layer}/*.cpp)
  if(sources)
    add_executable(${layer}_tests ${sources})
    target_link_libraries(${layer}_tests sightline_${layer} GTest::gmock GTest::gtest_main rapidcheck)
    add_test(NAME ${layer} COMMAND ${layer}_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  endif()
endforeach()
