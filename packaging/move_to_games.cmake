# Debian keeps games in /usr/games. Any other prefix gets the program in bin, which is on the PATH.
file(RENAME ${CPACK_TEMPORARY_DIRECTORY}/usr/bin ${CPACK_TEMPORARY_DIRECTORY}/usr/games)
