cmake_minimum_required(VERSION 3.21)
project(snake VERSION 1.0.0 LANGUAGES C)

string(COMPARE EQUAL ${CMAKE_SYSTEM_NAME} Linux is_linux)
option(SNAKE_LINUX "Use src/platform/linux, which needs Xlib and libXss" ${is_linux})
option(SNAKE_TESTS "Build the tests (needs cmocka and Python)" OFF)
option(SNAKE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SNAKE_WERROR "Treat warnings as errors" OFF)
option(SNAKE_FUZZ "Build the libFuzzer target instead of the tests (needs Clang)" OFF)
set(SNAKE_SITE "" CACHE STRING "The default of --site: where the browser's game is served")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release or RelWithDebInfo" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
  -Wmissing-prototypes -Wno-missing-field-initializers $<$<BOOL:${SNAKE_WERROR}>:-Werror>)
# An enumeration constant is an int in C, though Clang 19 warns as if it were not.
add_compile_options($<$<C_COMPILER_ID:Clang>:-Wno-enum-float-conversion>)
if(SNAKE_SANITIZE OR SNAKE_FUZZ)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
    $<$<BOOL:${SNAKE_FUZZ}>:-fsanitize=fuzzer-no-link>)
  add_link_options(-fsanitize=address,undefined)
endif()

# A frame begins with cold caches, so compact code costs less CPU than unrolled code does.
if(CMAKE_BUILD_TYPE STREQUAL Release)
  include(CheckIPOSupported)
  check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION)
  add_compile_options(-O2 -fno-math-errno)
endif()

# The catalogues are compiled as CMake configures, because the sources include lists made from them.
file(GLOB catalogues CONFIGURE_DEPENDS po/*.po)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${catalogues})
find_program(MSGFMT msgfmt REQUIRED)
execute_process(COMMAND ${PROJECT_SOURCE_DIR}/packaging/compile_languages.sh ${PROJECT_BINARY_DIR}/po
  COMMAND_ERROR_IS_FATAL ANY)
set_source_files_properties(src/platform/desktop/catalogues.c PROPERTIES
  COMPILE_OPTIONS -Wno-overlength-strings)

include_directories(src ${PROJECT_BINARY_DIR}/po)

# The layers that know no platform, from the innermost out.
set(SNAKE_LAYERS base model autopilot options drawing journey records formats storage view
  controller)
foreach(layer IN LISTS SNAKE_LAYERS)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${layer}/*.c)
  add_library(${layer} OBJECT ${sources})
endforeach()
target_compile_definitions(options PRIVATE SNAKE_SITE="${SNAKE_SITE}")
# Screens fill in an interface, and most ignore some of its arguments.
target_compile_options(controller PRIVATE -Wno-unused-parameter)

# Debian's bsdgames owns the command and the manual page named "snake".
set(SNAKE_INSTALLED_NAME snake-game)

find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBRARIES REQUIRED IMPORTED_TARGET sdl2>=2.26 glib-2.0 cairo pixman-1
  pangocairo>=1.44)
find_package(Threads REQUIRED)

# The layers with a canvas: a whole game that lacks only a host.
file(GLOB sources CONFIGURE_DEPENDS src/platform/cairo/*.c)
add_library(game STATIC ${sources})
target_link_libraries(game PRIVATE ${SNAKE_LAYERS} PUBLIC PkgConfig::LIBRARIES m)
# In strict C11, glibc hides POSIX without _DEFAULT_SOURCE. Other systems ignore the macro.
target_compile_definitions(game PUBLIC _DEFAULT_SOURCE SNAKE_VERSION="${PROJECT_VERSION}"
  SNAKE_INSTALLED_NAME="${SNAKE_INSTALLED_NAME}")
# SDL.h would include the compiler's vector intrinsics, which take most of a file's compile time.
target_compile_definitions(game PUBLIC SDL_DISABLE_IMMINTRIN_H)

# `os` implements platform/desktop/os.h and device_watch.h, for Linux or for any system.
add_library(os_portable STATIC src/platform/portable/defaults.c)
target_link_libraries(os_portable PRIVATE game)
if(SNAKE_LINUX)
  pkg_check_modules(X11 REQUIRED IMPORTED_TARGET x11 xscrnsaver)
  file(GLOB sources CONFIGURE_DEPENDS src/platform/linux/*.c)
  add_library(os STATIC ${sources})
  target_link_libraries(os PRIVATE game PkgConfig::X11)
  target_compile_definitions(os PRIVATE _GNU_SOURCE)
else()
  add_library(os ALIAS os_portable)
endif()

file(GLOB sources CONFIGURE_DEPENDS src/platform/bot/*.c)
add_library(bot STATIC ${sources})
target_link_libraries(bot PUBLIC game)

file(GLOB sources CONFIGURE_DEPENDS src/platform/cli/*.c src/platform/desktop/*.c)
add_library(desktop OBJECT ${sources})
target_link_libraries(desktop PUBLIC bot game Threads::Threads)
add_executable(snake)
target_link_libraries(snake PRIVATE desktop bot os)

# The guide's first program needs only the model and SDL.
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2)
add_executable(plain_snake examples/plain_snake.c)
target_link_libraries(plain_snake PRIVATE model PkgConfig::SDL)

add_subdirectory(packaging)

if(SNAKE_TESTS OR SNAKE_FUZZ)
  enable_testing()
  add_subdirectory(tests)
endif()
