# The library as a WebAssembly module. Configure it with emcmake, as scripts/web does.
cmake_minimum_required(VERSION 4.4)
project(thickclub_web LANGUAGES CXX)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # there are none, and not every Emscripten has the scanner

add_compile_options(-fwasm-exceptions -msimd128 -Oz)
add_link_options(-fwasm-exceptions -msimd128 -O2)

# The host's header-only libraries serve here too, but the rest of its include folder must stay out of sight.
set(borrowed "${PROJECT_BINARY_DIR}/borrowed")
file(MAKE_DIRECTORY "${borrowed}")
foreach(folder fmt nlohmann hwy)
  find_path(${folder}_PARENT ${folder} PATHS /usr/include /usr/local/include /opt/homebrew/include
            NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK "${${folder}_PARENT}/${folder}" "${borrowed}/${folder}" SYMBOLIC)
endforeach()
set(THICKCLUB_HIGHWAY_INCLUDE "${borrowed}")

function(provide package target)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE "${borrowed}")
  file(TOUCH "${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}Config.cmake")
endfunction()
provide(nlohmann_json nlohmann_json::nlohmann_json)
provide(fmt fmt::fmt-header-only)
target_compile_definitions(fmt::fmt-header-only INTERFACE FMT_HEADER_ONLY FMT_STATIC_THOUSANDS_SEPARATOR=',')

# The page plays only Stadium 2's rules, and each further copy of the engine would add to its size.
add_compile_definitions(THICKCLUB_ONLY_STADIUM2)
add_subdirectory(.. thickclub EXCLUDE_FROM_ALL)

# What runs for each turn, each team or each redraw is built for speed, and all the rest for size.
set(hot "/battle/(engine|teams|instances/stadium2_fast)|/search/(estimate|random_play)")
string(APPEND hot "|/stadium/(estimate|matchup|selection|play/|steer/(judge|kernel|scout|search|team_space)")
string(APPEND hot "|planning/(campaign|form_guide|ledger))")
string(APPEND hot "|/dex/(learnset|lookup|names)|/stadium/prediction|/formats/(json_writer|stadium_json)")
foreach(layer dex battle view search stadium formats)
  get_target_property(sources thickclub_${layer} SOURCES)
  list(FILTER sources EXCLUDE REGEX "/instances/(crystal|showdown)")
  set_target_properties(thickclub_${layer} PROPERTIES SOURCES "${sources}")
  list(FILTER sources INCLUDE REGEX "${hot}")
  set_property(SOURCE ${sources} TARGET_DIRECTORY thickclub_${layer} APPEND PROPERTY COMPILE_OPTIONS -O3)
endforeach()

file(GLOB sources CONFIGURE_DEPENDS binding/*.cpp)
add_executable(thickclub_web ${sources})
target_include_directories(thickclub_web PRIVATE .)
target_link_libraries(thickclub_web PRIVATE thickclub::api embind)
thickclub_warnings(thickclub_web)
target_link_options(thickclub_web PRIVATE -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0
                    -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -sINCOMING_MODULE_JS_API=instantiateWasm)
set_target_properties(thickclub_web PROPERTIES OUTPUT_NAME thickclub RUNTIME_OUTPUT_DIRECTORY "${PROJECT_SOURCE_DIR}/build")
