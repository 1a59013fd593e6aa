find_package(benchmark REQUIRED)

# NAME_bench.cpp becomes the program build/bench/bench/NAME_bench.
file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(${name} "${source}")
  target_compile_definitions(${name} PRIVATE THICKCLUB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name} PRIVATE thickclub::api benchmark::benchmark_main)
  thickclub_warnings(${name})
  target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-c2y-extensions>) # BENCHMARK's __COUNTER__
endforeach()

# These measure and tune the quality of play and of plans, and not their speed.
foreach(name IN ITEMS fit_weights plan_table strength)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE thickclub::api)
  thickclub_use_fmt(${name})
  thickclub_warnings(${name})
endforeach()
target_link_libraries(c_bench PRIVATE thickclub_c_objects)
