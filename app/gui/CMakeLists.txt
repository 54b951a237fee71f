find_package(Qt6 6.4 REQUIRED COMPONENTS Svg Widgets)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(isax_gui STATIC ${sources})
set_target_properties(isax_gui PROPERTIES AUTOMOC ON)
target_link_libraries(isax_gui PUBLIC isax_core Qt6::Widgets PRIVATE Qt6::Svg)
set_property(SOURCE main.cpp main_window_menus.cpp PROPERTY COMPILE_DEFINITIONS ISAX_GUI_VERSION="${PROJECT_VERSION}")

file(GLOB assets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/examples/* ${PROJECT_SOURCE_DIR}/resources/icons/*
  ${PROJECT_SOURCE_DIR}/resources/queries/*.sql)
qt_add_resources(isax_gui assets BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${assets})
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md
  ${PROJECT_SOURCE_DIR}/docs/images/* ${PROJECT_SOURCE_DIR}/docs/example/*)
qt_add_resources(isax_gui manual BASE ${PROJECT_SOURCE_DIR} PREFIX /manual FILES ${manual})
qt_add_resources(isax_gui style PREFIX / FILES theme/style.qss)

add_executable(isa-explorer main.cpp)
target_link_libraries(isa-explorer PRIVATE isax_gui)
add_dependencies(isa-explorer isax_catalog)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # The packages must run where the system's C++ library is older than the compiler's.
  target_link_options(isa-explorer PRIVATE -static-libstdc++)
endif()
isax_build_quickly(isax_gui OPTIMISE 1
  HEADERS <QAbstractItemView> <QApplication> <QBoxLayout> <QLabel> <QMenu> <QPainter> <QPlainTextEdit> <QtEvents>)
