# What `cmake --install` and CPack put where. The packages hold the component `programs`; `library` is the rest.
include(CMakePackageConfigHelpers)

set(app_id org.isa_explorer.IsaExplorer)
set(doc_dir ${CMAKE_INSTALL_DATADIR}/doc/isa-explorer)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)

# The programs look for the catalog relative to bin/, which is what makes the tree relocatable.
cmake_path(GET ISAX_CATALOG_PATH PARENT_PATH catalog_dir)
install(TARGETS isax DESTINATION bin)
install(FILES ${PROJECT_BINARY_DIR}/${ISAX_CATALOG_PATH} DESTINATION ${catalog_dir})
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${doc_dir})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${doc_dir})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${doc_dir} RENAME copyright)
if(ISAX_GUI)
  install(TARGETS isa-explorer DESTINATION bin)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  include(linux/install.cmake)
endif()

set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/IsaExplorer)
install(TARGETS isax_core isax_db EXPORT IsaExplorerTargets
  ARCHIVE COMPONENT library
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/isa-explorer)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/isa-explorer
  COMPONENT library FILES_MATCHING PATTERN *.h)
install(EXPORT IsaExplorerTargets NAMESPACE IsaExplorer:: DESTINATION ${config_dir} COMPONENT library)
configure_package_config_file(IsaExplorerConfig.cmake.in IsaExplorerConfig.cmake
  INSTALL_DESTINATION ${config_dir} PATH_VARS ISAX_CATALOG_PATH)
write_basic_package_version_file(IsaExplorerConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/IsaExplorerConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/IsaExplorerConfigVersion.cmake
  DESTINATION ${config_dir} COMPONENT library)

set(CPACK_PACKAGE_NAME isa-explorer)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_FILE_NAME isa-explorer-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
string(TOLOWER ${CPACK_PACKAGE_FILE_NAME} CPACK_PACKAGE_FILE_NAME)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} programs /)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_THREADS 0)
include(CPack)
