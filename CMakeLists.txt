cmake_minimum_required(VERSION 3.25)
project(IsaExplorer VERSION 0.1.0 DESCRIPTION "Assembly and its bits, side by side" LANGUAGES CXX)

option(ISAX_GUI "Build the desktop program" ON)
option(ISAX_TESTS "Build the tests and benchmarks" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Relative to the folder above the programs, in the build tree and once installed.
set(ISAX_CATALOG_PATH share/isa-explorer/catalog.db)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()
if(NOT MSVC)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
endif()

add_subdirectory(db)
add_subdirectory(core)
add_subdirectory(app)

if(ISAX_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
