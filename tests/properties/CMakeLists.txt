find_package(rapidcheck REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(property_tests ${sources})
target_link_libraries(property_tests PRIVATE isax_test_support rapidcheck GTest::gtest_main)
isax_build_quickly(property_tests OPTIMISE 0)
gtest_discover_tests(property_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES LABELS properties)
