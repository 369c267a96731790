# What the commands and the playground share.
add_library(surefoot_app_common STATIC level3d.cpp options.cpp physics3d.cpp plugin.cpp
            recording3d.cpp shared_library.cpp trace.cpp tuning_code.cpp)
surefoot_own_target(surefoot_app_common)
target_include_directories(surefoot_app_common PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(surefoot_app_common PUBLIC surefoot::io surefoot_example_abilities fmt::fmt)
target_link_libraries(surefoot_app_common PRIVATE ${CMAKE_DL_LIBS})
if(SUREFOOT_REACH)
  target_sources(surefoot_app_common PRIVATE doubts.cpp)
  target_link_libraries(surefoot_app_common PUBLIC surefoot::reach)
endif()
