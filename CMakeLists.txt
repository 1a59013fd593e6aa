cmake_minimum_required(VERSION 3.25)
project(
  thickclub
  VERSION 0.1.0
  DESCRIPTION "An exact, fast Pokémon Generation II battle engine and Stadium 2 planner"
  LANGUAGES CXX)

option(THICKCLUB_TESTS "Build the tests" OFF)

set(CMAKE_CXX_EXTENSIONS OFF)
include(cmake/Tables.cmake)
include(cmake/Targets.cmake)

# Each layer may use only the layers before it.
add_subdirectory(src/dex)

if(THICKCLUB_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
