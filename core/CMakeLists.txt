motionlab_add_layer(text FOLDERS text PRECOMPILE ${standard_headers} OPTIMISE -O2)
motionlab_add_layer(math FOLDERS math USES motionlab_text LIKE text)
motionlab_add_layer(physics FOLDERS physics USES motionlab_math LIKE text)
motionlab_add_layer(syntax FOLDERS syntax USES motionlab_text LIKE text)
motionlab_add_layer(vm FOLDERS vm USES motionlab_syntax LIKE text)
motionlab_add_layer(rule FOLDERS rule USES motionlab_physics motionlab_vm LIKE text)
motionlab_add_layer(sketch FOLDERS drawing sketch USES motionlab_math motionlab_vm LIKE text)
motionlab_add_layer(lesson FOLDERS lesson USES motionlab_rule LIKE text)
motionlab_add_layer(sim FOLDERS sim USES motionlab_lesson motionlab_sketch LIKE text)

# A text's letters lie in cells of the heap.
set_source_files_properties(vm/text.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-fno-strict-aliasing>
                            SKIP_PRECOMPILE_HEADERS ON)

# Compiles the files of a folder in as text: NAME.inc has a name and a text for each.
function(motionlab_embed_texts layer folder name)
  file(GLOB texts CONFIGURE_DEPENDS ${folder}/*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${texts})
  set(entries)
  foreach(file IN LISTS texts)
    cmake_path(GET file FILENAME title)
    file(READ "${file}" text)
    string(APPEND entries "{\"${title}\", R\"text(${text})text\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${name}.inc CONTENT "@entries@" @ONLY)
  target_include_directories(motionlab_${layer} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
endfunction()
motionlab_embed_texts(sketch sketch/library/text library_texts)
motionlab_embed_texts(sim sim/export/text helper_texts)

# The public headers: what they declare keeps working in later releases. All others may change.
motionlab_public_headers(
  math/*.h
  physics/*.h
  text/numbers.h text/problem.h text/strings.h
  rule/expression.h rule/limits.h rule/machine.h rule/program.h rule/value.h rule/vocabulary.h rule/work_limit.h
  drawing/*.h syntax/dialect.h sketch/input.h sketch/machine.h sketch/program.h
  lesson/lesson.h lesson/lesson_text.h lesson/reason.h lesson/script.h lesson/sections.h lesson/switches.h
  lesson/tint.h
  sim/activity.h sim/formulas.h sim/goal_watch.h sim/perform.h sim/run.h sim/verify.h
  sim/exercise/exercise.h sim/exercise/judge.h sim/exercise/reason.h sim/exercise/verify_exercise.h)

if(NOT BOOST_HEADERS IN_LIST CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES)
  target_include_directories(motionlab_math SYSTEM PUBLIC "${BOOST_HEADERS}")
endif()
