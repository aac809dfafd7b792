find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)
# Optimising the tests' own code would double the build for no gain.
add_compile_options($<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

add_library(motionlab_test_support OBJECT)
motionlab_add_folders(motionlab_test_support support)
target_link_libraries(motionlab_test_support PUBLIC motionlab_app Qt6::Test)
target_precompile_headers(motionlab_test_support PRIVATE ${qt_widgets_headers} <QTest>)
target_compile_definitions(motionlab_test_support PUBLIC
  MOTIONLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}" MOTIONLAB_PROGRAM="$<TARGET_FILE:motionlab>")

# Each folder with NAME_test.cpp files is one program, and each such file one CTest test.
file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*_test.cpp)
foreach(file IN LISTS files)
  cmake_path(GET file PARENT_PATH folder)
  cmake_path(GET file STEM name)
  if(NOT TARGET test_${folder})
    add_executable(test_${folder})
    motionlab_add_folders(test_${folder} ${folder})
    target_link_libraries(test_${folder} PRIVATE motionlab_test_support)
    add_dependencies(test_${folder} motionlab)
    target_precompile_headers(test_${folder} REUSE_FROM motionlab_test_support)
  endif()
  add_test(NAME ${folder}/${name} COMMAND test_${folder} ${name})
  set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT 900)
endforeach()
