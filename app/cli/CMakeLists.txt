find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(isax ${sources})
target_link_libraries(isax PRIVATE isax_core CLI11::CLI11 nlohmann_json::nlohmann_json)
set_property(SOURCE main.cpp PROPERTY COMPILE_DEFINITIONS ISAX_VERSION="${PROJECT_VERSION}")
add_dependencies(isax isax_catalog)
isax_build_quickly(isax OPTIMISE 1 HEADERS <nlohmann/json.hpp>)
