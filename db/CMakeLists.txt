find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
# SQLiteCpp links to this older name, about which nothing can be done here.
set_property(TARGET SQLite::SQLite3 PROPERTY DEPRECATION "")

# Each SQL file becomes a string literal that the sources include.
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.sql)
foreach(script IN LISTS scripts)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${script})
  file(READ ${script} sql)
  file(CONFIGURE OUTPUT ${script}.inc CONTENT "R\"sql(@sql@)sql\"\n" @ONLY)
endforeach()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(isax_db STATIC ${sources})
set_target_properties(isax_db PROPERTIES EXPORT_NAME db)
target_include_directories(isax_db PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(isax_db PUBLIC SQLiteCpp SQLite3::SQLite3)
