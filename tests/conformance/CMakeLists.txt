find_package(tomlplusplus REQUIRED)
find_program(ISAX_LLVM_CONFIG llvm-config-22)

# Sets `result` to what llvm-config prints, as a list; empty if it fails.
function(ask_llvm_config result)
  execute_process(COMMAND ${ISAX_LLVM_CONFIG} ${ARGN}
    OUTPUT_VARIABLE output RESULT_VARIABLE failed ERROR_QUIET OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(failed)
    set(output "")
  endif()
  separate_arguments(output UNIX_COMMAND "${output}")
  set(${result} ${output} PARENT_SCOPE)
endfunction()

# Only the static libraries export the tables of pseudo-instructions.
ask_llvm_config(llvm_libraries --link-static --libfiles
  amdgpudesc amdgpudisassembler amdgpuinfo amdgpuutils armdesc armdisassembler arminfo)
find_package(ZLIB QUIET)
find_library(ISAX_ZSTD zstd)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "llvm_probe\\.cpp$")
add_executable(conformance_tests ${sources})
target_link_libraries(conformance_tests PRIVATE isax_test_support tomlplusplus::tomlplusplus GTest::gtest_main)

isax_build_quickly(conformance_tests OPTIMISE 1 HEADERS <gmock/gmock.h>)

set(llvm_mc "")
set(llvm_probe "")
if(llvm_libraries AND ZLIB_FOUND AND ISAX_ZSTD)
  ask_llvm_config(llvm_headers --includedir)
  ask_llvm_config(llvm_programs --bindir)
  add_executable(llvm_probe llvm_probe.cpp)
  target_include_directories(llvm_probe SYSTEM PRIVATE ${llvm_headers})
  target_link_libraries(llvm_probe PRIVATE ${llvm_libraries} ZLIB::ZLIB ${ISAX_ZSTD} ${CMAKE_DL_LIBS})
  # A sanitizer would stop the probe at LLVM's own faults, which it has to survive and report.
  target_compile_options(llvm_probe PRIVATE -fno-sanitize=all)
  target_link_options(llvm_probe PRIVATE -fno-sanitize=all)
  add_dependencies(conformance_tests llvm_probe)
  set(llvm_mc ${llvm_programs}/llvm-mc)
  set(llvm_probe $<TARGET_FILE:llvm_probe>)
else()
  message(WARNING "LLVM 22 was not found, so the conformance tests will be skipped")
endif()

set_property(SOURCE llvm_oracle.cpp PROPERTY COMPILE_DEFINITIONS
  ISAX_LLVM_MC="${llvm_mc}" ISAX_LLVM_PROBE="${llvm_probe}")
set_property(SOURCE data_files.cpp PROPERTY COMPILE_DEFINITIONS
  ISAX_CONFORMANCE_DIR="${CMAKE_CURRENT_SOURCE_DIR}" ISAX_REPORT_DIR="${CMAKE_CURRENT_BINARY_DIR}")
gtest_discover_tests(conformance_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES LABELS conformance)
