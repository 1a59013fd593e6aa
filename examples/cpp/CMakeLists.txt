cmake_minimum_required(VERSION 4.4)
project(thickclub_example LANGUAGES CXX)

# An installed Thickclub, or with -DTHICKCLUB_GIT_URL=..., one that is built as part of this project.
if(THICKCLUB_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(thickclub GIT_REPOSITORY "${THICKCLUB_GIT_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(thickclub)
else()
  find_package(thickclub 0.1 REQUIRED)
endif()

add_executable(example example.cpp)
target_link_libraries(example PRIVATE thickclub::thickclub)

add_executable(bot bot.cpp)
target_link_libraries(bot PRIVATE thickclub::thickclub)
