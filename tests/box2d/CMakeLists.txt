surefoot_tests(box2d LIBRARIES surefoot::box2d surefoot_example_abilities test_support SOURCES
  bodies_test.cpp faults_test.cpp game_test.cpp parity_test.cpp user_world.cpp yard.cpp)
set_target_properties(box2d_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
