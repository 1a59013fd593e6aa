find_package(CLI11 REQUIRED)

# The whole command line is a library, so that the Python package can bring it too.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources "${CMAKE_CURRENT_SOURCE_DIR}/main.cpp")
add_library(thickclub_cli STATIC ${sources})
add_library(thickclub::cli ALIAS thickclub_cli)
target_include_directories(thickclub_cli PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(thickclub_cli PUBLIC thickclub::api PRIVATE CLI11::CLI11)
thickclub_use_fmt(thickclub_cli)
thickclub_warnings(thickclub_cli)

add_executable(thickclub main.cpp)
target_link_libraries(thickclub PRIVATE thickclub::cli)
set_target_properties(thickclub PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
thickclub_warnings(thickclub)
