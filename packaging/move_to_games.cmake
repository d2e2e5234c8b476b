# Debian keeps games in /usr/games. Any other prefix gets the program in bin, which is on the PATH.
file(RENAME ${CPACK_TEMPORARY_DIRECTORY}/usr/bin ${CPACK_TEMPORARY_DIRECTORY}/usr/games)
include(${CMAKE_CURRENT_LIST_DIR}/write_launcher.cmake)
write_launcher(${CPACK_SNAKE_LAUNCHER_TEMPLATE} /usr/games/snake-game
  ${CPACK_TEMPORARY_DIRECTORY}/usr/share/applications/snake-game.desktop)
