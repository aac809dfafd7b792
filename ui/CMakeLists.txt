set(CMAKE_AUTOMOC ON)
motionlab_add_layer(ui FOLDERS . USES motionlab_sim motionlab_resources Qt6::Widgets Qt6::Svg)
