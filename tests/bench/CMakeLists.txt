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
