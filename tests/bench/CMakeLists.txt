# The peers are needed by the benchmarks only. `./run bench` installs them on Debian and Ubuntu.
find_package(benchmark REQUIRED)
find_package(box2d 2.4 REQUIRED)
find_library(GEOS_LIBRARY geos_c REQUIRED)
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)
# CGAL is headers only, on top of these two.
find_path(CGAL_HEADERS CGAL/version.h REQUIRED)
find_library(GMP_LIBRARY gmp REQUIRED)
find_library(MPFR_LIBRARY mpfr REQUIRED)

# A file at a time, since each includes a different peer's headers.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(motionlab_bench ${sources})
target_link_libraries(motionlab_bench PRIVATE motionlab_app benchmark::benchmark box2d::box2d
  "${GEOS_LIBRARY}" "${CHIPMUNK_LIBRARY}" "${MPFR_LIBRARY}" "${GMP_LIBRARY}")
if(NOT CGAL_HEADERS IN_LIST CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES)
  target_include_directories(motionlab_bench SYSTEM PRIVATE "${CGAL_HEADERS}")
endif()
target_compile_options(motionlab_bench PRIVATE $<$<CXX_COMPILER_ID:GNU>:-frounding-math>)

# Start-up is measured on the real program and on an empty window, with the same probe loaded into each.
add_executable(empty_window startup/empty_window.cpp)
target_link_libraries(empty_window PRIVATE Qt6::Widgets)
add_library(startup_probe MODULE startup/probe.cpp)
target_link_libraries(startup_probe PRIVATE Qt6::Gui)
set_target_properties(startup_probe PROPERTIES AUTOMOC ON LIBRARY_OUTPUT_DIRECTORY plugins/generic)
add_dependencies(motionlab_bench motionlab empty_window startup_probe)
target_compile_definitions(motionlab_bench PRIVATE
  MOTIONLAB_PROGRAM="$<TARGET_FILE:motionlab>" MOTIONLAB_EMPTY_WINDOW="$<TARGET_FILE:empty_window>"
  MOTIONLAB_PROBE_PLUGINS="${CMAKE_CURRENT_BINARY_DIR}/plugins"
  MOTIONLAB_BENCH_LESSONS="${CMAKE_CURRENT_SOURCE_DIR}/lessons" MOTIONLAB_TESTS="${PROJECT_SOURCE_DIR}/tests")
