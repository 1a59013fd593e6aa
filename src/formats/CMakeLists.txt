find_package(nlohmann_json REQUIRED)

thickclub_layer(formats ${THICKCLUB_LAYERS})
thickclub_use_fmt(thickclub_formats)
target_link_libraries(thickclub_formats PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
