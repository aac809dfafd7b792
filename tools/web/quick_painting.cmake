# Read while Qt is configured. Qt is built for size, but a frame's time goes on the pixel loops of these few files,
# which the compiler turns into SIMD only when it optimises for speed.
function(motionlab_quicken_painting)
  set(files qblendfunctions.cpp qcompositionfunctions.cpp qdrawhelper.cpp qgrayraster.c qrasterizer.cpp)
  list(TRANSFORM files PREPEND "${CMAKE_SOURCE_DIR}/src/gui/painting/")
  set_source_files_properties(${files} TARGET_DIRECTORY Gui PROPERTIES COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)
endfunction()
cmake_language(DEFER CALL motionlab_quicken_painting)
