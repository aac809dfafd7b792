# The lessons and translations are compiled in, so the program is one file. The rest is for the desktop.
include(GNUInstallDirs)

# A Qt outside the system's folders must still be found once the build folder is gone.
set_target_properties(motionlab PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS motionlab)
install(FILES packaging/copyright DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/motionlab")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/motionlab")
install(DIRECTORY docs/ DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/motionlab/manual")

# Fills in packaging/NAME.in, and compresses it as Debian's policy asks, which CMake's own gzip cannot.
function(motionlab_install_compressed name destination)
  configure_file(packaging/${name}.in ${name} @ONLY)
  execute_process(COMMAND gzip -9nfk "${PROJECT_BINARY_DIR}/${name}" COMMAND_ERROR_IS_FATAL ANY)
  install(FILES "${PROJECT_BINARY_DIR}/${name}.gz" DESTINATION "${destination}")
endfunction()

if(UNIX)
  motionlab_install_compressed(motionlab.1 "${CMAKE_INSTALL_MANDIR}/man1")
endif()

if(UNIX AND NOT APPLE)
  install(FILES packaging/motionlab.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
  install(FILES packaging/motionlab.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
  install(FILES packaging/org.motionlab.MotionLab.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
  install(FILES resources/icons/motionlab.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")

  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_NAME motionlab)
  set(CPACK_PACKAGE_CONTACT "Motion Lab maintainers <maintainers@motionlab.invalid>"
      CACHE STRING "Who hands the package out. The default is a reserved address that reaches nobody")
  string(TIMESTAMP package_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
  motionlab_install_compressed(changelog "${CMAKE_INSTALL_DATADIR}/doc/motionlab")
  set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "maths and physics behind 2D animation and games")
  set(CPACK_PACKAGE_DESCRIPTION
      "Lessons for the classroom in which the few lines of code beside the picture
are the code that moves it. Pause, rewind, step line by line and change a
number or a line. In English and Japanese.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_VERBATIM_VARIABLES ON)
  set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
      OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION education)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # What is loaded while it runs, which dpkg-shlibdeps cannot see. The SVG plugins draw the icons, and
  # got a package of their own in Debian's 6.7.2-5.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.7.2-5~), \
qt6-translations-l10n, fonts-noto-cjk")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "hicolor-icon-theme, qt6-wayland, shared-mime-info")
  include(CPack)
endif()
