# Tests and tools often ignore an argument, as cmocka's `state`.
add_compile_options(-Wno-unused-parameter)
add_compile_definitions(SAMPLES_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/samples"
  CATALOGUES_FOLDER="${PROJECT_BINARY_DIR}/po")

if(SNAKE_FUZZ)
  add_executable(fuzz_parsers fuzz/parsers.c support/fake_host.c support/made_up_language.c
    support/sample.c)
  target_include_directories(fuzz_parsers PRIVATE .)
  target_link_libraries(fuzz_parsers PRIVATE game)
  target_link_options(fuzz_parsers PRIVATE -fsanitize=fuzzer)
  return()
endif()

if(NOT SNAKE_LINUX)
  message(FATAL_ERROR "The tests run on Linux only, and need -DSNAKE_LINUX=ON.")
endif()
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support OBJECT ${sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC game PkgConfig::CMOCKA)

# The model's own tests leave out the outer layers, so that they are soon rebuilt when it changes.
add_library(model_support OBJECT support/check.c support/scenario.c)
target_include_directories(model_support PUBLIC .)
target_link_libraries(model_support PUBLIC PkgConfig::CMOCKA m)

set(environment
  LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.supp:print_suppressions=0
  G_SLICE=always-malloc)

# Each file is a test program. Its folder names its label, and a target that builds all of them.
foreach(part unit statistical)
  add_custom_target(${part}_tests)
  file(GLOB sources CONFIGURE_DEPENDS ${part}/*.c)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    if(source MATCHES "/unit/model_[^/]*$")
      target_link_libraries(${name} PRIVATE model_support base model autopilot options journey records)
    else()
      target_link_libraries(${name} PRIVATE test_support)
    endif()
    add_dependencies(${part}_tests ${name})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" LABELS ${part} TIMEOUT 600)
  endforeach()
endforeach()
# The guide's exercises try the program after the unit tests.
add_dependencies(unit_tests snake)
target_sources(desktop_audio PRIVATE ../src/platform/desktop/audio.c)
target_sources(desktop_gamepads PRIVATE ../src/platform/desktop/gamepads.c)
target_link_libraries(desktop_gamepads PRIVATE os)
target_link_options(view_text_size PRIVATE
  LINKER:--wrap=canvas_text,--wrap=canvas_transform,--wrap=canvas_save,--wrap=canvas_restore)
target_link_options(view_contests PRIVATE LINKER:--wrap=canvas_text)
target_link_libraries(controller_bots PRIVATE bot os)
target_link_libraries(desktop_bot PRIVATE bot os)
foreach(name files drafts paths streams)
  target_sources(desktop_files PRIVATE ../src/platform/desktop/${name}.c)
endforeach()

file(GLOB sources CONFIGURE_DEPENDS ../bench/*.c)
add_executable(benchmark ${sources})
target_link_libraries(benchmark PRIVATE test_support)

# The game as -DSNAKE_LINUX=OFF builds it, from the objects that are already compiled.
add_executable(snake_portable)
target_link_libraries(snake_portable PRIVATE desktop bot os_portable)

add_executable(starter_bot ../examples/bot.c)
add_executable(drop_file tools/drop_file.c)
target_link_libraries(drop_file PRIVATE PkgConfig::X11)

add_executable(pictures tools/pictures.c)
target_link_libraries(pictures PRIVATE test_support)

add_executable(screens tools/screens.c)
target_link_libraries(screens PRIVATE test_support)

add_executable(five_years tools/five_years.c)
target_link_libraries(five_years PRIVATE test_support)

# test_exercises builds these in a patched copy. They link few layers, so that it compiles little.
add_executable(exercise_checks EXCLUDE_FROM_ALL tools/exercise_checks.c support/scenario.c)
add_executable(exercise_model_rules EXCLUDE_FROM_ALL unit/model_rules.c support/scenario.c)
foreach(name exercise_checks exercise_model_rules)
  target_include_directories(${name} PRIVATE .)
  target_link_libraries(${name} PRIVATE base model autopilot options PkgConfig::CMOCKA)
endforeach()

find_package(Python3 3.9)
if(NOT Python3_FOUND)
  message(WARNING "Without Python 3.9 there are no system tests.")
  return()
endif()

# These run the real program. A busy machine would stall it, and so pause its games.
file(GLOB sources CONFIGURE_DEPENDS system/test_*.py)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest -v ${name}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/system)
  set_tests_properties(${name} PROPERTIES LABELS system RUN_SERIAL ON TIMEOUT 600
    ENVIRONMENT "${environment};SNAKE_BUILD=${PROJECT_BINARY_DIR}")
endforeach()
