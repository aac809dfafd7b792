cmake_minimum_required(VERSION 3.22)
project(MotionLab VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "The maths and physics behind 2D animation and games")

option(MOTIONLAB_STRICT "Treat compiler warnings as errors" OFF)
option(MOTIONLAB_UNITY "Compile each folder as one unit, which is several times quicker from scratch" ON)
option(MOTIONLAB_TESTS "Build the tests" ON)
option(MOTIONLAB_BENCH "Build the benchmarks" OFF)
option(MOTIONLAB_FUZZ "Build the libFuzzer targets (clang only)" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg LinguistTools)
find_path(BOOST_HEADERS boost/multiprecision/cpp_int.hpp REQUIRED)

include(cmake/Targets.cmake)

add_subdirectory(core)
add_subdirectory(resources)
add_subdirectory(ui)
add_subdirectory(app)

if(MOTIONLAB_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(MOTIONLAB_BENCH)
  add_subdirectory(tests/bench)
endif()
if(MOTIONLAB_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
