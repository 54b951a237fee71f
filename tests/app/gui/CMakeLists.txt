find_package(Qt6 6.4 REQUIRED COMPONENTS Test Widgets)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(isax_gui_tests ${sources})
target_link_libraries(isax_gui_tests PRIVATE isax_gui isax_test_support Qt6::Test)
isax_build_quickly(isax_gui_tests OPTIMISE 0 HEADERS <gmock/gmock.h> <QApplication> <QPlainTextEdit> <QTest>)
gtest_discover_tests(isax_gui_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS gui)

file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/benchmarks/gui_*.cpp)
add_executable(isax_gui_benchmark ${sources})
target_link_libraries(isax_gui_benchmark PRIVATE isax_gui Qt6::Test)
add_dependencies(isax_gui_benchmark isax_catalog)

add_custom_target(screenshots
  COMMAND ${CMAKE_COMMAND} -E env ISAX_MANUAL_PICTURES=${PROJECT_SOURCE_DIR}/docs/images
          $<TARGET_FILE:isax_gui_tests> --gtest_filter=ManualPicture.*
  COMMENT "Taking the manual's screenshots" VERBATIM)
