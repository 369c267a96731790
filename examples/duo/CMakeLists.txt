add_library(surefoot_example_duo STATIC logic.cpp setup.cpp zipline.cpp)
surefoot_own_target(surefoot_example_duo)
target_include_directories(surefoot_example_duo PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)
target_link_libraries(surefoot_example_duo PUBLIC surefoot::surefoot)
