add_library(surefoot_example_abilities STATIC abilities.cpp grapple.cpp melee.cpp power_up.cpp
            shoot.cpp)
surefoot_own_target(surefoot_example_abilities)
target_include_directories(surefoot_example_abilities PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)
target_link_libraries(surefoot_example_abilities PUBLIC surefoot::surefoot)
