file(GLOB_RECURSE model_sources CONFIGURE_DEPENDS model/*.cpp)
add_library(sightline_model STATIC EXCLUDE_FROM_ALL ${model_sources})
target_link_libraries(sightline_model PUBLIC sightline_lizards sightline_lighthouses)
if(NOT SIGHTLINE_PINNED AND NOT EXISTS ${BOOST_INCLUDE_DIR}/boost/pfr.hpp)
  # PFR came with Boost 1.75, and needs none of the rest. Debian 12 and Ubuntu 22.04 have 1.74.
  sightline_fetch(boost)
  target_include_directories(sightline_model SYSTEM PUBLIC ${boost_source}/libs/pfr/include)
endif()
sightline_compile_together(sightline_model FOLDERS_OF model)

# Compiles in a folder of assets, as pairs of name and text.
function(embed folder output)
  file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/${folder}/*.txt)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  foreach(file ${files})
    cmake_path(GET file STEM name)
    file(READ ${file} text)
    string(APPEND pairs "{\"${name}\", R\"(${text})\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT generated/${output} CONTENT "${pairs}")
endfunction()
embed(nurseries nursery_files.inc)
embed(lessons lessons.inc)
target_include_directories(sightline_model PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

if(NOT EMSCRIPTEN)
  # Natively only the tests use the model, and their time goes in core.
  target_compile_options(sightline_model PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O1>)
  return()
endif()

file(GLOB_RECURSE ui_sources CONFIGURE_DEPENDS ui/*.cpp)
add_library(sightline_ui STATIC ${ui_sources})
target_link_libraries(sightline_ui PUBLIC sightline_model imgui)
sightline_compile_together(sightline_ui FOLDERS_OF ui)
# A search's time goes in core, so the rest is compiled for a small download. The views draw every
# cell in every frame, and need the inlining that -Oz gives up.
target_compile_options(sightline_model PRIVATE -Oz)
target_compile_options(sightline_ui PRIVATE -Os)

# Two modules: `app` draws the page, and `solver` runs jobs in a worker.
add_executable(app bindings/app_module.cpp bindings/browser_host.cpp bindings/conversion.cpp
  bindings/screen.cpp bindings/surface.cpp)
target_link_libraries(app sightline_ui)
sightline_compile_together(app)
add_executable(solver bindings/solver_module.cpp)
target_link_libraries(solver sightline_model)

foreach(module app solver)
  set_target_properties(${module} PROPERTIES SUFFIX .mjs)
  target_compile_options(${module} PRIVATE -Oz)
  # Above -O2, Emscripten shortens import names in a way that our Binaryen gets only half done.
  target_link_options(${module} PRIVATE -O2 -lembind -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0 --no-entry)
endforeach()
target_link_options(app PRIVATE -sENVIRONMENT=web)
target_link_options(solver PRIVATE -sENVIRONMENT=worker)

set(page_dir ${PROJECT_SOURCE_DIR}/shell/page)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS ${page_dir}/* ${PROJECT_SOURCE_DIR}/assets/icon*
  ${PROJECT_SOURCE_DIR}/docs/guides/*.md)
add_custom_command(OUTPUT ${SIGHTLINE_SITE_DIR}/index.html
  COMMAND ${SIGHTLINE_NODE} ${page_dir}/build.mjs --modules $<TARGET_FILE_DIR:app> --site ${SIGHTLINE_SITE_DIR}
    --regular ${SIGHTLINE_FONT} --bold ${SIGHTLINE_FONT_SEMIBOLD} --notices ${SIGHTLINE_SITE_NOTICES}
  DEPENDS app solver ${page_sources} ${PROJECT_SOURCE_DIR}/package-lock.json
  COMMENT "Assembling the site")
add_custom_target(site ALL DEPENDS ${SIGHTLINE_SITE_DIR}/index.html)
