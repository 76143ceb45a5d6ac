# The licence notices of what the programs and the page bundle.

# Those that the libraries' packages do not install in any fixed place.
set(SIGHTLINE_NOTICES ${PROJECT_SOURCE_DIR}/shell/dev/notices)

# sightline_write_notices(OUTPUT [NAME FILE]...)
function(sightline_write_notices output)
  set(text "Sightline includes the following works, each under its own licence.\n")
  set(rest ${ARGN})
  while(rest)
    list(POP_FRONT rest name file)
    file(READ ${file} licence)
    string(APPEND text "\n\n======== ${name} ========\n\n${licence}")
  endwhile()
  # Copied only when it changes, so that what depends on it is not built again.
  file(WRITE ${output}.new "${text}")
  file(COPY_FILE ${output}.new ${output} ONLY_IF_DIFFERENT)
endfunction()
