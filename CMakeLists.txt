cmake_minimum_required(VERSION 4.4)
project(
  thickclub
  VERSION 0.1.0
  DESCRIPTION "An exact, fast Pokémon Generation II battle engine and Stadium 2 planner"
  LANGUAGES CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "Thickclub needs GCC 16 or newer, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

include(CMakeDependentOption)
cmake_dependent_option(THICKCLUB_CLI "Build the thickclub program" ${PROJECT_IS_TOP_LEVEL} "NOT EMSCRIPTEN" OFF)
option(THICKCLUB_TESTS "Build the tests" OFF)
option(THICKCLUB_BENCHMARKS "Build the benchmarks" OFF)
option(THICKCLUB_FUZZERS "Build the fuzz targets, which need Clang" OFF)
option(THICKCLUB_FMT_HEADER_ONLY "Use fmt without its library: slower to compile, but self-contained" ${EMSCRIPTEN})
option(THICKCLUB_PYTHON "Build the Python module, as pip does" OFF)

set(is_for_users OFF)
if(PROJECT_IS_TOP_LEVEL AND NOT (EMSCRIPTEN OR SKBUILD OR THICKCLUB_TESTS OR THICKCLUB_FUZZERS))
  set(is_for_users ON)
endif()
option(THICKCLUB_C "Build the shared library for C" ${is_for_users})
option(THICKCLUB_INSTALL "Add the rules for cmake --install and CPack" ${is_for_users})

# The layers go into shared libraries too. With hidden symbols, that costs no speed.
if(THICKCLUB_C OR THICKCLUB_PYTHON OR THICKCLUB_INSTALL)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  set(CMAKE_CXX_VISIBILITY_PRESET hidden)
endif()

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # there are none, and looking reads every source twice
include(cmake/Tables.cmake)
include(cmake/Targets.cmake)

# Each layer may use only the layers before it, which it finds in THICKCLUB_LAYERS.
set(THICKCLUB_LAYERS "")
foreach(layer dex battle view search stadium env formats api)
  add_subdirectory(src/${layer})
  list(APPEND THICKCLUB_LAYERS thickclub::${layer})
endforeach()

if(THICKCLUB_CLI)
  add_subdirectory(cli)
endif()

if(NOT EMSCRIPTEN)
  add_subdirectory(bindings/c)
endif()

if(THICKCLUB_PYTHON)
  add_subdirectory(bindings/python)
endif()

include(cmake/Library.cmake)
if(THICKCLUB_INSTALL)
  include(cmake/Install.cmake)
endif()

if(THICKCLUB_BENCHMARKS)
  add_subdirectory(bench)
endif()

if(THICKCLUB_FUZZERS)
  include(cmake/Fuzz.cmake)
endif()

if(THICKCLUB_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
