set(CMAKE_AUTOMOC ON)
# The time here is spent in Qt and in the core, and only the core throws.
set(lightly -Og -fno-exceptions)
motionlab_add_layer(session FOLDERS session USES motionlab_sim motionlab_sketch motionlab_resources Qt6::Core
                    PRECOMPILE ${qt_core_headers} OPTIMISE ${lightly})
motionlab_add_layer(paint FOLDERS paint USES motionlab_session Qt6::Gui Qt6::Svg
                    PRECOMPILE ${qt_gui_headers} OPTIMISE ${lightly})
motionlab_add_layer(widgets FOLDERS widgets USES motionlab_paint Qt6::Widgets
                    PRECOMPILE ${qt_widgets_headers} OPTIMISE ${lightly})

# These have a loop over every pixel of a picture, or every character of a table.
file(GLOB hot paint/discs/*.cpp paint/sketch/quick_shapes.cpp session/tables/csv_reader.cpp session/tables/table_numbers.cpp)
set_source_files_properties(${hot} PROPERTIES COMPILE_OPTIONS $<${optimising}:-O2> SKIP_PRECOMPILE_HEADERS ON)

# Without this library, presenting offers no QR codes.
find_path(QRCODEGEN_HEADERS qrcodegen.h PATH_SUFFIXES qrcodegen)
find_library(QRCODEGEN_LIBRARY qrcodegen)
if(QRCODEGEN_HEADERS AND QRCODEGEN_LIBRARY)
  target_include_directories(motionlab_widgets SYSTEM PRIVATE "${QRCODEGEN_HEADERS}")
  target_link_libraries(motionlab_widgets PRIVATE "${QRCODEGEN_LIBRARY}")
endif()

# Without this one, no GIF can be written.
find_package(GIF 5.1 QUIET GLOBAL)
target_compile_definitions(motionlab_paint PRIVATE MOTIONLAB_HAS_GIF=$<TARGET_EXISTS:GIF::GIF>)
target_link_libraries(motionlab_paint PRIVATE $<TARGET_NAME_IF_EXISTS:GIF::GIF>)

# Without this one, no ZIP can be opened or written.
find_path(MINIZIP_HEADERS minizip/unzip.h)
find_library(MINIZIP_LIBRARY minizip)
if(MINIZIP_HEADERS AND MINIZIP_LIBRARY)
    add_library(motionlab_minizip INTERFACE)
    target_include_directories(motionlab_minizip SYSTEM INTERFACE "${MINIZIP_HEADERS}")
    target_link_libraries(motionlab_minizip INTERFACE "${MINIZIP_LIBRARY}")
endif()
set_source_files_properties(session/storage/zip.cpp PROPERTIES COMPILE_DEFINITIONS MOTIONLAB_HAS_ZIP=$<TARGET_EXISTS:motionlab_minizip>)
target_link_libraries(motionlab_session PRIVATE $<TARGET_NAME_IF_EXISTS:motionlab_minizip>)
