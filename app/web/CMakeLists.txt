# The build for the browser: all that differs from the desktop's is in this folder.
if(Qt6_VERSION VERSION_LESS 6.8 OR QT_FEATURE_thread)
  message(FATAL_ERROR "The browser needs Qt 6.8 or later, single-threaded: threads need special headers from a server.")
endif()
find_package(Qt6 QUIET OPTIONAL_COMPONENTS GuiPrivate)

add_library(motionlab_bridge STATIC bridge.cpp)
target_link_libraries(motionlab_bridge PUBLIC motionlab_options Qt6::Core)
target_link_libraries(motionlab_session PUBLIC motionlab_bridge)

# Leaves a file of the desktop's out of its layer, and puts in the one of the same name here, if there is one.
function(motionlab_replace layer file)
  set_source_files_properties("${PROJECT_SOURCE_DIR}/${file}" TARGET_DIRECTORY motionlab_${layer} PROPERTIES HEADER_FILE_ONLY ON)
  cmake_path(GET file FILENAME name)
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${name}")
    target_sources(motionlab_${layer} PRIVATE ${name})
    # clang-tidy cannot read a header that Emscripten has precompiled.
    set_source_files_properties(${name} TARGET_DIRECTORY motionlab_${layer} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
  endif()
endfunction()
motionlab_replace(session ui/session/text/named_encoding.cpp)
motionlab_replace(widgets ui/widgets/common/file_dialogs.cpp)
motionlab_replace(app app/cli/dispatch.cpp)
motionlab_replace(app app/cli/launch_command.cpp)

# Debian 12's Boost would use what this libc++ has dropped.
target_compile_definitions(motionlab_options INTERFACE BOOST_NO_CXX98_FUNCTION_BASE)
foreach(layer session paint widgets)
  target_compile_options(motionlab_${layer} PRIVATE -Oz)
endforeach()
# These run seldom, or only between frames.
foreach(layer lesson sim)
  set_target_properties(motionlab_${layer} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
  target_compile_options(motionlab_${layer} PRIVATE -Oz)
endforeach()
# Only the engine catches, and it must do so in the way that Qt was built for.
set(catching $<IF:$<BOOL:${QT_FEATURE_wasm_exceptions}>,-fwasm-exceptions,-fexceptions>)
foreach(layer syntax vm rule sketch)
  set_target_properties(motionlab_${layer} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
  target_compile_options(motionlab_${layer} PRIVATE ${catching})
endforeach()

qt_add_executable(motionlab main.cpp address.cpp canvas.cpp clipboard.cpp fills.cpp fonts.cpp keyboard.cpp
                  screen_reader.cpp storage.cpp windows.cpp)
set_target_properties(motionlab PROPERTIES UNITY_BUILD ON)
set_source_files_properties(canvas.cpp fills.cpp PROPERTIES COMPILE_OPTIONS -O3)
target_compile_options(motionlab PRIVATE -Oz)
target_compile_definitions(motionlab PRIVATE MOTIONLAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(motionlab PRIVATE motionlab_app Qt6::GuiPrivate)
target_link_options(motionlab PRIVATE -Os ${catching} -sENVIRONMENT=web
                    -Wl,--wrap=FT_Get_Char_Index,--wrap=FT_Load_Glyph,--wrap=_ZN8QPainter3endEv)
qt_import_plugins(motionlab INCLUDE Qt6::QSvgPlugin EXCLUDE_BY_TYPE iconengines INCLUDE_BY_TYPE imageformats Qt6::QSvgPlugin)
# Format 1 has no file dates. Qt would read this file's at every start, and make the browser load its time zones.
qt_add_resources(motionlab configuration PREFIX /qt/etc FILES qt.conf OPTIONS --format-version 1)

find_file(QT_JAPANESE qtbase_ja.qm NO_CMAKE_FIND_ROOT_PATH REQUIRED
          HINTS "${QT6_INSTALL_PREFIX}" "${QT_HOST_PATH}" /usr PATH_SUFFIXES translations share/qt6/translations)
set_source_files_properties("${QT_JAPANESE}" PROPERTIES QT_RESOURCE_ALIAS qtbase_ja.qm)
qt_add_resources(motionlab japanese PREFIX /translations FILES "${QT_JAPANESE}")

# Few machines have these three for WebAssembly, and they are a few files.
set(qr "${MOTIONLAB_WEB_SOURCES}/qr-code-generator/c")
if(EXISTS "${qr}")
  enable_language(C)
  add_library(motionlab_qrcodegen STATIC "${qr}/qrcodegen.c")
  target_include_directories(motionlab_qrcodegen SYSTEM PUBLIC "${qr}")
  target_link_libraries(motionlab_widgets PRIVATE motionlab_qrcodegen)
endif()

set(gif "${MOTIONLAB_WEB_SOURCES}/giflib")
if(EXISTS "${gif}" AND NOT TARGET GIF::GIF)
  enable_language(C)
  add_library(motionlab_giflib STATIC "${gif}/egif_lib.c" "${gif}/gifalloc.c" "${gif}/gif_hash.c" "${gif}/openbsd-reallocarray.c")
  target_include_directories(motionlab_giflib SYSTEM PUBLIC "${gif}")
  add_library(GIF::GIF ALIAS motionlab_giflib)
endif()

# With the zlib that is inside Qt.
set(contrib "${MOTIONLAB_WEB_SOURCES}/zlib/contrib")
if(EXISTS "${contrib}" AND NOT TARGET motionlab_minizip)
  enable_language(C)
  find_package(Qt6 REQUIRED COMPONENTS BundledZLIB ZlibPrivate)
  add_library(motionlab_minizip STATIC "${contrib}/minizip/unzip.c" "${contrib}/minizip/zip.c" "${contrib}/minizip/ioapi.c")
  target_include_directories(motionlab_minizip SYSTEM PUBLIC "${contrib}")
  target_compile_options(motionlab_minizip PRIVATE -Oz -DNOCRYPT -DNOUNCRYPT)
  target_link_libraries(motionlab_minizip PUBLIC Qt6::Core Qt6::ZlibPrivate Qt6::BundledZLIB)
endif()

file(GLOB site_sources CONFIGURE_DEPENDS page/* "${PROJECT_SOURCE_DIR}/tools/web/*.py")
add_custom_command(OUTPUT "${MOTIONLAB_SITE}/worker.js"
  COMMAND "${MOTIONLAB_PYTHON}" -B "${PROJECT_SOURCE_DIR}/tools/web/make_site.py" --program $<TARGET_FILE:motionlab>
          --site "${MOTIONLAB_SITE}" --cache "${MOTIONLAB_FONT_CACHE}" --sources "${MOTIONLAB_WEB_SOURCES}"
          --emscripten "${EMSCRIPTEN_ROOT_PATH}" --qt-version ${Qt6_VERSION}
  DEPENDS motionlab ${site_sources} COMMENT "Making the site" VERBATIM)
add_custom_target(site ALL DEPENDS "${MOTIONLAB_SITE}/worker.js")
