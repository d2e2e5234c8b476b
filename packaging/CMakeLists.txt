# cmake --install, and cpack -G DEB.
include(GNUInstallDirs)

set(name ${SNAKE_INSTALLED_NAME})
set(here ${CMAKE_CURRENT_BINARY_DIR})
set(SNAKE_RELEASE_DATE 2026-12-25)
set(SNAKE_RELEASE_TIME "Fri, 25 Dec 2026 00:00:00 +0000")
# The project has no domain or mailbox, so these use the reserved name "example".
set(SNAKE_APPSTREAM_ID org.example.snake_game)
set(CPACK_PACKAGE_CONTACT "Snake maintainers <maintainers@snake.example>"
  CACHE STRING "The Debian package's maintainer")

add_executable(draw_icon draw_icon.c)
target_link_libraries(draw_icon PRIVATE game)
# scripts/web builds this program itself. It is listed here for the compiler's warnings and the
# linter.
add_library(print_icon OBJECT web/print_icon.c)
add_custom_command(OUTPUT ${name}.svg COMMAND draw_icon ${name}.svg DEPENDS draw_icon)
add_custom_command(OUTPUT ${name}.6.gz
  COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:installed> -DNAME=${name} -DVERSION=${PROJECT_VERSION}
    -DDATE=${SNAKE_RELEASE_DATE} -DOUTPUT=${name}.6 -P ${CMAKE_CURRENT_SOURCE_DIR}/write_manual.cmake
  COMMAND gzip -9nf ${name}.6
  DEPENDS installed write_manual.cmake manual.6.in)

# msgfmt adds each language's words to the launcher and to the description for software centres.
list(TRANSFORM catalogues REPLACE ".*/(.*)\\.po" "\\1\n" OUTPUT_VARIABLE codes)
file(WRITE ${here}/po/LINGUAS ${codes})
file(COPY ${catalogues} DESTINATION ${here}/po)
function(add_translations template output format)
  execute_process(COMMAND ${MSGFMT} ${format} --template=${template} -d ${here}/po -o ${output}
    COMMAND_ERROR_IS_FATAL ANY)
endfunction()
configure_file(snake-game.metainfo.xml.in english.metainfo.xml @ONLY)
add_translations(${here}/english.metainfo.xml ${here}/${SNAKE_APPSTREAM_ID}.metainfo.xml --xml)
configure_file(snake-game.desktop.in english.desktop.in COPYONLY)
add_translations(${here}/english.desktop.in ${here}/${name}.desktop.in --desktop)

configure_file(changelog.in changelog @ONLY)
add_custom_command(OUTPUT changelog.gz COMMAND gzip -9nfk changelog DEPENDS ${here}/changelog)

# Link a second copy under the installed name. Unlike a renamed file, it can be stripped on install.
add_executable(installed)
set_target_properties(installed PROPERTIES OUTPUT_NAME ${name})
target_link_libraries(installed PRIVATE desktop bot os)
add_custom_target(installed_files DEPENDS ${name}.svg ${name}.6.gz changelog.gz)
# This makes building the snake target enough for an install.
add_dependencies(snake installed_files)

set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS installed DESTINATION ${CMAKE_INSTALL_BINDIR})
# The prefix is not known until install time, so the launcher is written then.
install(SCRIPT write_launcher.cmake CODE "
  get_filename_component(prefix \"\${CMAKE_INSTALL_PREFIX}/\" ABSOLUTE)
  cmake_path(APPEND prefix [[${CMAKE_INSTALL_BINDIR}]] ${name} OUTPUT_VARIABLE program)
  write_launcher([[${here}/${name}.desktop.in]] \"\${program}\" [[${here}/${name}.desktop]])")
install(FILES ${here}/${name}.desktop DESTINATION ${data}/applications)
install(FILES ${here}/${name}.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES ${here}/${SNAKE_APPSTREAM_ID}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${here}/${name}.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${here}/changelog.gz DESTINATION ${data}/doc/${name})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${data}/doc/${name} RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME ${name})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "steer a growing snake to catch flies before they vanish")
set(CPACK_PACKAGE_DESCRIPTION "An arcade game for one or two players, with seven modes, mazes, a journey of
24 gardens, a new garden each day, a computer rival and challenges to send.
It keeps best scores with their replays, and resumes a game left midway.")
set(CPACK_SNAKE_LAUNCHER_TEMPLATE ${here}/${name}.desktop.in)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/move_to_games.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
  GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-quicksand, hicolor-icon-theme")
# SDL shows a window on Wayland through these. Without the last, it has no title bar on GNOME.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
  "fonts-noto-core, fonts-noto-cjk, libegl1, libgles2, libdecor-0-plugin-1-cairo | libdecor-0-plugin-1")
include(CPack)
