cmake_minimum_required(VERSION 4.4)
project(Encode LANGUAGES CXX)

find_package(IsaExplorer 0.2 REQUIRED)
add_executable(encode encode.cpp)
target_link_libraries(encode PRIVATE IsaExplorer::core)
target_compile_definitions(encode PRIVATE CATALOG="${IsaExplorer_CATALOG}")
