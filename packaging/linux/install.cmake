# What a Linux desktop and a Debian package need beside the programs.
set(here ${CMAKE_CURRENT_LIST_DIR})

function(install_compressed source destination name)
  set(compressed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
  add_custom_command(OUTPUT ${compressed} COMMAND gzip -9nc ${source} > ${compressed} DEPENDS ${source})
  add_custom_target(compressed_${name} ALL DEPENDS ${compressed})
  install(FILES ${compressed} DESTINATION ${destination})
endfunction()

set(CPACK_PACKAGE_CONTACT "The ISA Explorer authors <isa-explorer@packages.invalid>" CACHE STRING
  "The maintainer that the Debian package names")
configure_file(${here}/changelog.in changelog @ONLY)
install_compressed(${CMAKE_CURRENT_BINARY_DIR}/changelog ${doc_dir} changelog)
install(FILES ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${doc_dir})
install_compressed(${here}/isax.1 ${CMAKE_INSTALL_MANDIR}/man1 isax.1)
install(FILES ${here}/isax.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME isax)

if(ISAX_GUI)
  install_compressed(${here}/isa-explorer.1 ${CMAKE_INSTALL_MANDIR}/man1 isa-explorer.1)
  install(FILES ${here}/${app_id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES ${here}/${app_id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
  install(FILES ${here}/${app_id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
  install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/isa-explorer.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME ${app_id}.svg)
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Assembles, decodes and documents the instructions of AMD GPUs from SI to GFX12
and of Arm's MVE (Helium). isa-explorer shows their bits as you type, and isax
does the same from a terminal.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads its platform and the fonts at run time, so the linker's list does not have them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-inter, fonts-jetbrains-mono")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, qt6-wayland")
