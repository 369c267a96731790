add_library(test_support STATIC stage.cpp)
surefoot_own_target(test_support)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(test_support PUBLIC surefoot::surefoot GTest::gtest)

add_library(random_scenes STATIC random_mechanisms.cpp random_momentum.cpp random_scene.cpp)
surefoot_own_target(random_scenes)
target_include_directories(random_scenes PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(random_scenes PUBLIC surefoot::surefoot)

add_library(feel_oracles STATIC feel_oracles.cpp)
surefoot_own_target(feel_oracles)
target_include_directories(feel_oracles PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(feel_oracles PUBLIC surefoot::surefoot)
