find_package(cereal REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(tsl-robin-map REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(isax_core STATIC ${sources})
set_target_properties(isax_core PROPERTIES EXPORT_NAME core)
target_compile_features(isax_core PUBLIC cxx_std_23)
target_include_directories(isax_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(isax_core
  PUBLIC fmt::fmt Threads::Threads
  PRIVATE isax_db cereal::cereal nlohmann_json::nlohmann_json tsl::robin_map
          ZLIB::ZLIB zstd::libzstd_static)
set_property(SOURCE catalog/catalog.cpp PROPERTY COMPILE_DEFINITIONS ISAX_CATALOG_PATH="${ISAX_CATALOG_PATH}")
# toml++ is used as headers alone, so that no program loads it to start.
target_include_directories(isax_core SYSTEM PRIVATE
  $<TARGET_PROPERTY:tomlplusplus::tomlplusplus,INTERFACE_INCLUDE_DIRECTORIES>)
isax_build_quickly(isax_core)
