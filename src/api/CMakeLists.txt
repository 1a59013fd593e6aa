thickclub_layer(api ${THICKCLUB_LAYERS})
thickclub_use_fmt(thickclub_api)
set_property(SOURCE version.cpp PROPERTY COMPILE_DEFINITIONS THICKCLUB_VERSION="${PROJECT_VERSION}")

if(NOT EMSCRIPTEN)
  find_package(TBB REQUIRED)
  target_link_libraries(thickclub_api PRIVATE TBB::tbb)
endif()
