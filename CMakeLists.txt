cmake_minimum_required(VERSION 3.21)
project(snake VERSION 1.0.0 LANGUAGES C)

option(SNAKE_TESTS "Build the tests (needs cmocka and Python)" OFF)
option(SNAKE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SNAKE_WERROR "Treat warnings as errors" OFF)
option(SNAKE_FUZZ "Build the libFuzzer target instead of the tests (needs Clang)" OFF)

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

include_directories(src)

# The layers that know no platform, from the innermost out.
set(SNAKE_LAYERS base model autopilot options journey records formats storage view controller)
foreach(layer IN LISTS SNAKE_LAYERS)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${layer}/*.c)
  add_library(${layer} OBJECT ${sources})
endforeach()
# Screens fill in an interface, and most ignore some of its arguments.
target_compile_options(controller PRIVATE -Wno-unused-parameter)

# Debian's bsdgames owns the command and the manual page named "snake".
set(SNAKE_INSTALLED_NAME snake-game)

find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBRARIES REQUIRED IMPORTED_TARGET sdl2>=2.26 glib-2.0 cairo pixman-1 freetype2
  harfbuzz>=4 x11 x11-xcb xcb-shm xscrnsaver)
# Only its headers: platform/cairo/system_fonts.h says why.
pkg_check_modules(PANGO REQUIRED pangocairo>=1.44)

# Without this file the game asks Pango for the font, and starts more slowly.
find_file(SNAKE_FONT Quicksand-Bold.ttf PATHS /usr/share/fonts /usr/local/share/fonts
  PATH_SUFFIXES truetype/quicksand quicksand TTF)

# The layers with a canvas: a whole game that lacks only a host.
file(GLOB sources CONFIGURE_DEPENDS src/platform/cairo/*.c)
add_library(game STATIC ${sources})
target_link_libraries(game PRIVATE ${SNAKE_LAYERS} ${CMAKE_DL_LIBS} PUBLIC PkgConfig::LIBRARIES m)
target_include_directories(game SYSTEM PRIVATE ${PANGO_INCLUDE_DIRS})
target_compile_definitions(game PUBLIC _DEFAULT_SOURCE SNAKE_FONT="${SNAKE_FONT}"
  SNAKE_VERSION="${PROJECT_VERSION}" SNAKE_INSTALLED_NAME="${SNAKE_INSTALLED_NAME}")
# HarfBuzz's callbacks take more arguments than a pen needs.
set_source_files_properties(src/platform/cairo/font_file.c PROPERTIES
  COMPILE_OPTIONS -Wno-unused-parameter)

file(GLOB sources CONFIGURE_DEPENDS src/platform/bot/*.c)
add_library(bot STATIC ${sources})
target_link_libraries(bot PUBLIC game)
target_compile_definitions(bot PRIVATE _GNU_SOURCE)

file(GLOB sources CONFIGURE_DEPENDS src/platform/cli/*.c src/platform/desktop/*.c)
add_library(desktop OBJECT ${sources})
target_link_libraries(desktop PUBLIC bot game)
target_compile_definitions(desktop PRIVATE _GNU_SOURCE)
add_executable(snake)
target_link_libraries(snake PRIVATE desktop)

add_subdirectory(packaging)

if(SNAKE_TESTS OR SNAKE_FUZZ)
  enable_testing()
  add_subdirectory(tests)
endif()
