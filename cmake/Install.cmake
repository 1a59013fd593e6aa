# cmake --install and CPack: the program, the C++ and C libraries, and what finds them. All of it can be moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(config_folder "${CMAKE_INSTALL_LIBDIR}/cmake/thickclub")

list(TRANSFORM THICKCLUB_LAYERS REPLACE "::" "_" OUTPUT_VARIABLE layers)
install(TARGETS thickclub_library ${layers} EXPORT cxx ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}/thickclub"
        INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT cxx NAMESPACE thickclub:: FILE thickclub-cxx.cmake DESTINATION "${config_folder}")
set_target_properties(thickclub_headers PROPERTIES EXCLUDE_FROM_ALL OFF)
install(DIRECTORY "${THICKCLUB_PUBLIC_INCLUDE}/thickclub" TYPE INCLUDE)

if(THICKCLUB_CLI)
  install(TARGETS thickclub)
endif()

if(THICKCLUB_C)
  install(TARGETS thickclub_c EXPORT c PUBLIC_HEADER INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  install(EXPORT c NAMESPACE thickclub:: FILE thickclub-c.cmake DESTINATION "${config_folder}")
  foreach(kind LIB INCLUDE)
    cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_${kind}DIR BASE_DIRECTORY "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig"
               OUTPUT_VARIABLE ${kind}_FROM_PC)
  endforeach()
  configure_file(bindings/c/thickclub.pc.in thickclub.pc @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/thickclub.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endif()

configure_file(cmake/thickclub-config.cmake.in thickclub-config.cmake @ONLY)
write_basic_package_version_file(thickclub-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES "${PROJECT_BINARY_DIR}/thickclub-config.cmake" "${PROJECT_BINARY_DIR}/thickclub-config-version.cmake"
        DESTINATION "${config_folder}")

install(FILES LICENSE CREDITS.md TYPE DOC)
install(DIRECTORY docs examples TYPE DOC PATTERN __pycache__ EXCLUDE)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_SYSTEM_NAME "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
  set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
  set(CPACK_STRIP_FILES ON)
  include(CPack)
endif()
