cmake_minimum_required(VERSION 3.25)
project(thickclub_c_example LANGUAGES C)

find_package(thickclub 0.1 REQUIRED)
add_executable(example example.c)
target_link_libraries(example PRIVATE thickclub::c)
