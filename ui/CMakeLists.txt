set(CMAKE_AUTOMOC ON)
motionlab_add_layer(session FOLDERS session USES motionlab_sim motionlab_resources Qt6::Core
                    PRECOMPILE ${qt_core_headers})
motionlab_add_layer(paint FOLDERS paint USES motionlab_session Qt6::Gui Qt6::Svg PRECOMPILE ${qt_gui_headers})
motionlab_add_layer(widgets FOLDERS widgets USES motionlab_paint Qt6::Widgets PRECOMPILE ${qt_widgets_headers})
