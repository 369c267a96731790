add_library(test_support STATIC stage.cpp)
surefoot_own_target(test_support)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(test_support PUBLIC surefoot::surefoot GTest::gtest)
