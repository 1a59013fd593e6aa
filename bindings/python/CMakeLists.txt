find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND "${Python_EXECUTABLE}" -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind 2.12 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
nanobind_add_module(thickclub_python NB_SUPPRESS_WARNINGS ${sources})
target_link_libraries(thickclub_python PRIVATE thickclub::cli)
set_target_properties(thickclub_python PROPERTIES OUTPUT_NAME _core)
thickclub_warnings(thickclub_python)
install(TARGETS thickclub_python LIBRARY DESTINATION thickclub COMPONENT python EXCLUDE_FROM_ALL)
