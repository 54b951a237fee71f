add_executable(isax-make-catalog main.cpp)
target_link_libraries(isax-make-catalog PRIVATE isax_core)

file(GLOB_RECURSE definitions CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/isa/*.toml)
set(catalog ${PROJECT_BINARY_DIR}/${ISAX_CATALOG_PATH})
add_custom_command(
  OUTPUT ${catalog}
  COMMAND isax-make-catalog resources/isa ${catalog}
  DEPENDS isax-make-catalog ${definitions}
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Checking the definitions and writing the catalog")
add_custom_target(isax_catalog ALL DEPENDS ${catalog})
