# The settings that all of the project's own targets share.

function(thickclub_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
  if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    # The engine joins conditions with & and | to save branches.
    target_compile_options(${target} PRIVATE -Wno-bitwise-instead-of-logical)
  endif()
endfunction()

# thickclub_layer(NAME DEPENDENCY...) makes the library thickclub::NAME from every source below this folder.
function(thickclub_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(thickclub_${name} STATIC ${sources})
  add_library(thickclub::${name} ALIAS thickclub_${name})
  set_target_properties(thickclub_${name} PROPERTIES EXPORT_NAME ${name})
  target_compile_features(thickclub_${name} PUBLIC cxx_std_23)
  target_include_directories(thickclub_${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>"
                                                      "$<BUILD_INTERFACE:${THICKCLUB_GENERATED}>")
  target_link_libraries(thickclub_${name} PUBLIC ${ARGN})
  thickclub_warnings(thickclub_${name})
endfunction()

# thickclub_tests(NAME DEPENDENCY...) makes the program NAME_tests from every source below this folder.
function(thickclub_tests name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  target_include_directories(${name}_tests PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  target_compile_definitions(${name}_tests PRIVATE THICKCLUB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name}_tests PRIVATE GTest::gmock_main ${ARGN})
  thickclub_warnings(${name}_tests)
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST)
endfunction()

# thickclub_use_fmt(TARGET) lets the target's own sources format text.
function(thickclub_use_fmt target)
  find_package(fmt REQUIRED)
  if(THICKCLUB_FMT_HEADER_ONLY)
    target_link_libraries(${target} PRIVATE fmt::fmt-header-only)
  else()
    target_link_libraries(${target} PRIVATE fmt::fmt)
  endif()
endfunction()
