# sightline_compile_together(TARGET [FOLDERS_OF FOLDER])
#
# Compiles the target's sources as one translation unit, or with FOLDERS_OF, as one for each folder
# directly under FOLDER. Most of the time of a small C++ file goes in the standard library's headers
# and templates, which a unit then pays for once. Larger units would save more in all, but an edit
# would cost a minute, and a machine with many cores would wait for the one that is busy.
#
# So two files of one unit cannot have the same name in their anonymous namespaces. Each file must
# still include what it uses, which clang-tidy checks by reading it alone.
function(sightline_compile_together target)
  cmake_parse_arguments(PARSE_ARGV 1 "" "" FOLDERS_OF "")
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${_FOLDERS_OF}
      OUTPUT_VARIABLE path)
    if(_FOLDERS_OF AND path MATCHES "^([a-z_]+)/")
      set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${CMAKE_MATCH_1})
    else()
      set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${target})
    endif()
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()
