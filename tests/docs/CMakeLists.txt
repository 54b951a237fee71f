# The manual's example, built here for the compiler's warnings and the linter, and by its test against an installed tree.
add_library(docs_example OBJECT ${PROJECT_SOURCE_DIR}/docs/example/encode.cpp)
target_link_libraries(docs_example PRIVATE isax_core)
target_compile_definitions(docs_example PRIVATE CATALOG="")
