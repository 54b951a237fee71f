find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(isax ${sources})
target_link_libraries(isax PRIVATE isax_core CLI11::CLI11 nlohmann_json::nlohmann_json)
set_property(SOURCE main.cpp PROPERTY COMPILE_DEFINITIONS ISAX_VERSION="${PROJECT_VERSION}")
add_dependencies(isax isax_catalog)
isax_build_quickly(isax OPTIMISE 1 HEADERS <nlohmann/json.hpp>)

# Binding the C++ libraries at each start would take a quarter of a one-instruction run.
set_source_files_properties(fmt_code.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  set_source_files_properties(fmt_code.cpp PROPERTIES COMPILE_OPTIONS "-O2;-fkeep-inline-functions;-ffunction-sections")
  target_link_options(isax PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed,--gc-sections,-z,pack-relative-relocs)
endif()
