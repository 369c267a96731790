surefoot_tests(jolt SOURCES scene.cpp bodies_test.cpp moves_test.cpp walking_test.cpp world_test.cpp
               LIBRARIES surefoot::jolt Jolt::Jolt)
target_include_directories(jolt_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
