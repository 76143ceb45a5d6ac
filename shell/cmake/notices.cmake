# The licence notices of what the programs and the page bundle.

# Those that the libraries' packages do not install in any fixed place.
set(SIGHTLINE_NOTICES ${CMAKE_CURRENT_LIST_DIR}/notices)

# sightline_write_notices(OUTPUT [NAME FILE]...): ours, those that every build has, and these.
function(sightline_write_notices output)
  file(READ ${PROJECT_SOURCE_DIR}/LICENSE text)
  string(APPEND text "\nSightline includes the following works, each under its own licence.\n")
  set(rest ${ARGN}
    "Boost" ${SIGHTLINE_NOTICES}/boost.txt
    "fmt" ${SIGHTLINE_NOTICES}/fmt.txt
    "JSON for Modern C++" ${SIGHTLINE_NOTICES}/json.txt
    "utf8proc" ${SIGHTLINE_NOTICES}/utf8proc.txt)
  while(rest)
    list(POP_FRONT rest name file)
    file(READ ${file} licence)
    string(APPEND text "\n\n======== ${name} ========\n\n${licence}")
  endwhile()
  # Copied only when it changes, so that what depends on it is not built again.
  file(WRITE ${output}.new "${text}")
  file(COPY_FILE ${output}.new ${output} ONLY_IF_DIFFERENT)
endfunction()
