cmake_minimum_required(VERSION 4.4)
project(IsaExplorer VERSION 0.2.0 DESCRIPTION "Assembly and its bits, side by side" LANGUAGES CXX)

option(ISAX_GUI "Build the desktop program" ON)
option(ISAX_FUZZ "Link the fuzzers; the fuzz preset sets the flags that they need" OFF)
option(ISAX_TESTS "Build the tests and benchmarks" ON)
option(CMAKE_UNITY_BUILD "Compile a folder at a time, which is several times quicker" ON)

include(GNUInstallDirs)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "GCC 16 or later is needed, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Relative to the folder above the programs, in the build tree and once installed.
set(ISAX_CATALOG_PATH share/isa-explorer/catalog.db)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()
if(NOT MSVC)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
endif()

# Parsing library headers, and optimising code that is never hot, would otherwise be most of a build.
function(isax_build_quickly target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" OPTIMISE HEADERS)
  target_precompile_headers(${target} PRIVATE
    <algorithm> <array> <charconv> <expected> <filesystem> <functional> <map> <memory> <mutex> <optional> <ranges> <set> <span>
    <string> <vector> <fmt/format.h> ${arg_HEADERS})
  # A folder is one translation unit, so its files' own names must differ.
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  if(DEFINED arg_OPTIMISE AND NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O${arg_OPTIMISE}>)
  endif()
endfunction()

add_subdirectory(db)
add_subdirectory(core)
add_subdirectory(app)
add_subdirectory(packaging)

if(ISAX_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(ISAX_TESTS OR ISAX_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
