# What `cmake --install` installs, and the archive that `cpack` makes of it.

include(GNUInstallDirs)
if(MINGW)
  enable_language(RC)
  add_link_options(-static)
elseif(SIGHTLINE_PINNED AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # Programs that need none of the host's libraries should not need the compiler's either.
  add_link_options(-static-libstdc++ -static-libgcc)
endif()

add_custom_target(programs)

function(sightline_install program)
  add_dependencies(programs ${program})
  if(WIN32)
    # With this manifest, arguments and file names are UTF-8, as they are everywhere else.
    set(manifest ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/windows/utf8)
    target_sources(${program} PRIVATE ${manifest}.$<IF:$<BOOL:${MINGW}>,rc,manifest>)
  endif()
  install(TARGETS ${program} RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
endfunction()

set(runtime_notices "The GNU C++ Library" ${SIGHTLINE_NOTICES}/gnu.txt)
if(MINGW AND EXISTS /usr/share/doc/mingw-w64-common/copyright)
  list(APPEND runtime_notices "MinGW-w64" /usr/share/doc/mingw-w64-common/copyright)
endif()
if(WIN32)
  list(APPEND runtime_notices "win-iconv" ${SIGHTLINE_NOTICES}/win-iconv.txt)
endif()
sightline_write_notices(${PROJECT_BINARY_DIR}/licences.txt
  "CLI11" ${SIGHTLINE_NOTICES}/cli11.txt ${grader_notices} ${runtime_notices})

set(CPACK_STRIP_FILES ON)
if(WIN32)
  # Flat, since Windows unpacks a zip into a folder of its name.
  install(FILES ${PROJECT_BINARY_DIR}/licences.txt DESTINATION ${CMAKE_INSTALL_BINDIR})
  set(CPACK_GENERATOR ZIP)
  set(CPACK_INCLUDE_TOPLEVEL_DIRECTORY OFF)
  set(CPACK_PACKAGE_FILE_NAME sightline-windows)
else()
  install(FILES ${PROJECT_BINARY_DIR}/licences.txt DESTINATION share/doc/sightline)
  set(CPACK_GENERATOR TGZ)
  string(TOLOWER "sightline-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
    CPACK_PACKAGE_FILE_NAME)
endif()
include(CPack)
