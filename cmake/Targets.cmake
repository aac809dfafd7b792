add_library(motionlab_options INTERFACE)
target_include_directories(motionlab_options INTERFACE "${PROJECT_SOURCE_DIR}")
if(MSVC)
  target_compile_options(motionlab_options INTERFACE /utf-8 /fp:precise /bigobj)
else()
  # A fused multiply-add rounds differently, and a run must be the same on every processor.
  target_compile_options(motionlab_options INTERFACE -ffp-contract=off)
  # Left to itself, GCC spends a tenth of the build collecting its own garbage.
  target_compile_options(motionlab_options INTERFACE $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=524288>)
  if(MOTIONLAB_STRICT)
    target_compile_options(motionlab_options INTERFACE
      -Werror -Wall -Wextra -Wpedantic -Wconversion -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual
      -Wno-sign-conversion -Wno-missing-field-initializers
      $<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wno-gnu-zero-variadic-macro-arguments>
      # GCC 12 reports these inside the standard library when it optimises.
      $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local -Wno-restrict -Wno-stringop-overflow -Wno-maybe-uninitialized -Wno-subobject-linkage>)
  endif()
endif()

# Adds every source under the folders to the target. Each folder is compiled as one unit, so
# file-local names must differ within a folder.
function(motionlab_add_folders target)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
    target_sources(${target} PRIVATE ${sources})
    foreach(source IN LISTS sources)
      cmake_path(NORMAL_PATH source OUTPUT_VARIABLE parent)
      cmake_path(GET parent PARENT_PATH parent)
      cmake_path(RELATIVE_PATH parent BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
      string(MAKE_C_IDENTIFIER "${parent}" group)
      set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
    endforeach()
  endforeach()
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD ${MOTIONLAB_UNITY} UNITY_BUILD_MODE GROUP LINKER_LANGUAGE CXX)
  target_link_libraries(${target} PUBLIC motionlab_options)
endfunction()

set(optimising $<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>)

# One layer of the program: a library that can link only to the layers named in USES. PRECOMPILE names the
# headers that most of its files read. OPTIMISE is its options in release builds, where more would slow the
# build and not speed the program. LIKE takes both from another layer: GCC can crash if the two do not match.
function(motionlab_add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "LIKE" "FOLDERS;USES;PRECOMPILE;OPTIMISE")
  add_library(motionlab_${name} STATIC)
  motionlab_add_folders(motionlab_${name} ${layer_FOLDERS})
  target_link_libraries(motionlab_${name} PUBLIC ${layer_USES})
  if(layer_LIKE)
    target_precompile_headers(motionlab_${name} REUSE_FROM motionlab_${layer_LIKE})
    target_compile_options(motionlab_${name} PRIVATE $<TARGET_PROPERTY:motionlab_${layer_LIKE},COMPILE_OPTIONS>)
  else()
    target_precompile_headers(motionlab_${name} PRIVATE ${layer_PRECOMPILE})
    target_compile_options(motionlab_${name} PRIVATE "$<${optimising}:${layer_OPTIMISE}>")
  endif()
endfunction()

# Stops the build if one of the core's public headers is gone, or includes one that is not public.
function(motionlab_public_headers)
  set(public)
  foreach(pattern IN LISTS ARGN)
    file(GLOB_RECURSE found RELATIVE "${PROJECT_SOURCE_DIR}" "${pattern}")
    if(NOT found)
      message(SEND_ERROR "The public header core/${pattern} is missing.")
    endif()
    list(APPEND public ${found})
  endforeach()
  foreach(header IN LISTS public)
    file(STRINGS "${PROJECT_SOURCE_DIR}/${header}" includes REGEX "^#include \"")
    list(TRANSFORM includes REPLACE "^#include \"(.*)\".*" "\\1")
    list(REMOVE_ITEM includes ${public})
    if(includes)
      message(SEND_ERROR "The public header ${header} includes ${includes}, which is not public.")
    endif()
  endforeach()
endfunction()

set(standard_headers <algorithm> <array> <cmath> <deque> <functional> <map> <memory> <optional> <set> <span>
    <string> <variant> <vector>)
set(qt_core_headers ${standard_headers} <core/sim/workspace.h> <QCoreApplication> <QDir> <QJsonArray> <QJsonObject> <QPointer>
    <QRegularExpression> <QTimer>)
set(qt_gui_headers ${qt_core_headers} <ui/paint/canvas/canvas.h> <QFontMetricsF> <QPainter> <QPainterPath> <QTextDocument>)
set(qt_widgets_headers ${qt_gui_headers} <ui/session/player/player.h>
    <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QKeyEvent> <QLabel>
    <QLineEdit> <QMainWindow> <QMenu> <QPlainTextEdit> <QPushButton> <QScrollArea> <QToolButton>)
