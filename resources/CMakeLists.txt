qt_add_library(motionlab_resources STATIC)
target_link_libraries(motionlab_resources PRIVATE Qt6::Core)
set_target_properties(motionlab_resources PROPERTIES AUTOMOC ON)

file(GLOB_RECURSE data CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
     lessons/* exercises/* sketches/* boards/* plans/* glossary/* formats/* icons/* theme/*)
qt_add_resources(motionlab_resources data PREFIX / FILES ${data})

set(catalogue "${CMAKE_CURRENT_SOURCE_DIR}/translations/motionlab_ja.ts")
set(japanese "${CMAKE_CURRENT_BINARY_DIR}/motionlab_ja.qm")
add_custom_command(OUTPUT "${japanese}"
  COMMAND Qt6::lrelease -silent "${catalogue}" -qm "${japanese}"
  DEPENDS "${catalogue}" VERBATIM)
qt_add_resources(motionlab_resources translations
  PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES "${japanese}")
