if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  message(FATAL_ERROR "MOTIONLAB_FUZZ needs clang. Use it with the sanitize preset.")
endif()

add_executable(motionlab_fuzz)
motionlab_add_folders(motionlab_fuzz .)
target_link_libraries(motionlab_fuzz PRIVATE motionlab_widgets)
target_link_options(motionlab_fuzz PRIVATE -fsanitize=fuzzer)
target_compile_definitions(motionlab_fuzz PRIVATE MOTIONLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# The tests share these libraries, so they get only the cheap kind of coverage: a counter on each edge.
foreach(layer IN ITEMS text math physics syntax vm rule sketch lesson sim session paint)
  target_compile_options(motionlab_${layer} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
  target_link_options(motionlab_${layer} INTERFACE -fsanitize=fuzzer-no-link)
endforeach()

# Each target must at least get through its own seeds.
foreach(target IN ITEMS rule sketch table saved lesson)
  add_test(NAME fuzz/${target}
           COMMAND motionlab_fuzz --${target} "${CMAKE_CURRENT_BINARY_DIR}/seeds/${target}" -runs=0 -detect_leaks=0)
endforeach()
