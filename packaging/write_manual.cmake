# Writes the manual page around the program's own --help, so that the two cannot drift apart.
# Takes PROGRAM, NAME, VERSION, DATE and OUTPUT.
execute_process(COMMAND ${PROGRAM} --help OUTPUT_VARIABLE HELP COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "-" "\\-" HELP "\n${HELP}")
string(REPLACE "×" "\\(mu" HELP "${HELP}")
string(REPLACE "\nUsage:\n" ".SH SYNOPSIS\n" HELP "${HELP}")
string(REPLACE "\n\nOptions:\n" "\n.SH OPTIONS\n" HELP "${HELP}")
string(REPLACE "\n\nOther flags:\n" "\n.SH OTHER FLAGS\n" HELP "${HELP}")
string(REGEX REPLACE "\n  ([^ \n][^\n]*)" "\n.TP\n.B \\1" HELP "${HELP}")
string(REPLACE "\n      " "\n" HELP "${HELP}")
string(STRIP "${HELP}" HELP)
configure_file(${CMAKE_CURRENT_LIST_DIR}/manual.6.in ${OUTPUT} @ONLY)
