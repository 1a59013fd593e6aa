# Apart from the library, so that tests can run the same code under the sanitisers.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(thickclub_c_objects OBJECT EXCLUDE_FROM_ALL ${sources})
target_include_directories(thickclub_c_objects PUBLIC include)
target_link_libraries(thickclub_c_objects PUBLIC thickclub::api)
thickclub_warnings(thickclub_c_objects)

if(THICKCLUB_C)
  add_library(thickclub_c SHARED)
  add_library(thickclub::c ALIAS thickclub_c)
  target_include_directories(thickclub_c INTERFACE "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
  target_link_libraries(thickclub_c PRIVATE thickclub_c_objects)
  target_link_options(thickclub_c PRIVATE "$<$<PLATFORM_ID:Linux>:LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map>")
  set_target_properties(
    thickclub_c
    PROPERTIES EXPORT_NAME c
               OUTPUT_NAME thickclub
               SOVERSION 1
               PUBLIC_HEADER "${CMAKE_CURRENT_SOURCE_DIR}/include/thickclub.h")
endif()
