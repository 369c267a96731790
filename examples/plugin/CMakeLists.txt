add_library(example_plugin MODULE plugin.cpp)
target_link_libraries(example_plugin PRIVATE surefoot::surefoot)
set_target_properties(example_plugin PROPERTIES PREFIX "")
