# thickclub::thickclub is what users link: every layer, with the headers below thickclub/ and no other include path.

set(THICKCLUB_PUBLIC_INCLUDE "${PROJECT_BINARY_DIR}/include")

set(copies "")
function(_thickclub_publish folder)
  foreach(header IN LISTS ARGN)
    set(copy "${THICKCLUB_PUBLIC_INCLUDE}/thickclub/${header}")
    add_custom_command(
      OUTPUT "${copy}"
      COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${folder}/${header}" "-DTARGET=${copy}" -P
              "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/PublicHeader.cmake"
      DEPENDS "${folder}/${header}"
      COMMENT "Publishing ${header}"
      VERBATIM)
    list(APPEND copies "${copy}")
  endforeach()
  set(copies "${copies}" PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/src" src/*.hpp src/*.inc)
file(GLOB_RECURSE tables RELATIVE "${THICKCLUB_GENERATED}" "${THICKCLUB_GENERATED}/dex/*.inc")
_thickclub_publish("${PROJECT_SOURCE_DIR}/src" ${headers})
_thickclub_publish("${THICKCLUB_GENERATED}" ${tables})
add_custom_target(thickclub_headers DEPENDS ${copies})

add_library(thickclub_library INTERFACE)
add_library(thickclub::thickclub ALIAS thickclub_library)
add_dependencies(thickclub_library thickclub_headers)
set_target_properties(thickclub_library PROPERTIES EXPORT_NAME thickclub)
target_compile_features(thickclub_library INTERFACE cxx_std_23)
target_include_directories(thickclub_library SYSTEM INTERFACE "$<BUILD_INTERFACE:${THICKCLUB_PUBLIC_INCLUDE}>")
target_link_libraries(thickclub_library INTERFACE $<LINK_ONLY:thickclub::api>)
