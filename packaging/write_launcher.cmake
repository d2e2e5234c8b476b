# The launcher names the program by its whole path, since a desktop's PATH may lack the prefix.
function(write_launcher template program output)
  # Inside quotes, some characters need a backslash. The .desktop format then doubles each
  # backslash.
  string(REGEX REPLACE [[(["`$\])]] [[\\\1]] EXEC "${program}")
  string(REPLACE [[\]] [[\\]] EXEC "${EXEC}")
  string(REPLACE % %% EXEC "${EXEC}")
  if(NOT EXEC MATCHES "^[-A-Za-z0-9_./]+$")
    set(EXEC "\"${EXEC}\"")
  endif()
  configure_file(${template} ${output} @ONLY)
endfunction()
