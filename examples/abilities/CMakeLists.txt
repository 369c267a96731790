add_library(surefoot_example_abilities STATIC abilities.cpp grapple.cpp grapple_3d.cpp melee.cpp
            power_up.cpp shoot.cpp)
surefoot_own_target(surefoot_example_abilities)
target_include_directories(surefoot_example_abilities PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)
target_link_libraries(surefoot_example_abilities PUBLIC surefoot::surefoot)
# The two grapples give their parts the same names.
set_source_files_properties(grapple_3d.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
