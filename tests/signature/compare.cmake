# cmake -DCOMMAND=PROGRAM -DACTUAL=FILE -P compare.cmake
# Fails unless the command, which may be a list, prints expected.txt. What it printed goes to FILE.

set(expected_file ${CMAKE_CURRENT_LIST_DIR}/expected.txt)
execute_process(COMMAND ${COMMAND} OUTPUT_FILE ${ACTUAL} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${CMAKE_COMMAND} -E compare_files --ignore-eol ${expected_file} ${ACTUAL}
                RESULT_VARIABLE differs)
if(differs)
  message(FATAL_ERROR "The searches no longer do what ${expected_file} records. "
                      "If that is meant, copy ${ACTUAL} over it.")
endif()
