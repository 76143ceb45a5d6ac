# `cpack` makes a .tar.gz of what `cmake --install` installs.

sightline_write_notices(${PROJECT_BINARY_DIR}/licences.txt
  "CLI11" ${SIGHTLINE_NOTICES}/cli11.txt
  "fmt" ${SIGHTLINE_NOTICES}/fmt.txt
  "JSON for Modern C++" ${SIGHTLINE_NOTICES}/json.txt
  "The GNU C and C++ libraries" ${SIGHTLINE_NOTICES}/gnu.txt)
install(FILES ${PROJECT_BINARY_DIR}/licences.txt DESTINATION share/doc/sightline)
# Where the system has a copy.
install(FILES /usr/share/common-licenses/LGPL-2.1 DESTINATION share/doc/sightline OPTIONAL)

set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
string(TOLOWER "sightline-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
  CPACK_PACKAGE_FILE_NAME)
include(CPack)
