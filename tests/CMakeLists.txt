find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(isax_test_support STATIC ${sources})
target_link_libraries(isax_test_support PUBLIC isax_core GTest::gmock GTest::gtest)
add_dependencies(isax_test_support isax_catalog)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS core/*.cpp app/cli/*.cpp docs/*.cpp)
add_executable(isax_tests ${sources})
target_link_libraries(isax_tests PRIVATE isax_test_support GTest::gtest_main nlohmann_json::nlohmann_json)
add_dependencies(isax_tests isax)
isax_build_quickly(isax_tests OPTIMISE 0 HEADERS <gmock/gmock.h>)
gtest_discover_tests(isax_tests DISCOVERY_MODE PRE_TEST)

add_subdirectory(conformance)
add_subdirectory(docs)
add_subdirectory(properties)
add_subdirectory(benchmarks)
if(ISAX_GUI)
  add_subdirectory(app/gui)
endif()

set_property(SOURCE core/loops/tail_predication_test.cpp core/catalog/own_definitions_test.cpp
  core/workspace/workspace_test.cpp core/reference/query_test.cpp
  PROPERTY COMPILE_DEFINITIONS ISAX_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_property(SOURCE docs/commands_test.cpp PROPERTY COMPILE_DEFINITIONS
  ISAX_SOURCE_DIR="${PROJECT_SOURCE_DIR}" ISAX_BINARY_DIR="${PROJECT_BINARY_DIR}"
  ISAX_COMPILER="${CMAKE_CXX_COMPILER}" ISAX_FLAGS="${CMAKE_CXX_FLAGS}")
