set(CMAKE_AUTOMOC ON)

# Everything but main() is a library, so that the tests drive the real window and commands.
motionlab_add_layer(app FOLDERS cli window features USES motionlab_widgets LIKE widgets)
target_compile_definitions(motionlab_app PRIVATE MOTIONLAB_VERSION="${PROJECT_VERSION}")

if(EMSCRIPTEN)
  add_subdirectory(web)
else()
  add_executable(motionlab main.cpp)
  target_link_libraries(motionlab PRIVATE motionlab_app)
endif()
