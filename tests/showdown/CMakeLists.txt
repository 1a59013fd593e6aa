# Our half of scripts/compare-showdown.
add_executable(showdown_driver driver/facts.cpp driver/given_dice.cpp driver/main.cpp)
target_include_directories(showdown_driver PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(showdown_driver PRIVATE thickclub::formats)
set_target_properties(showdown_driver PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
thickclub_use_fmt(showdown_driver)
thickclub_warnings(showdown_driver)
