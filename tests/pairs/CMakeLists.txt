surefoot_tests(pairs LIBRARIES soak_trials SOURCES pair_scenes.cpp pairs_test.cpp play.cpp
               pitfalls_test.cpp steady_states_test.cpp)
if(SUREFOOT_BOX2D)
  target_link_libraries(pairs_tests PRIVATE surefoot::box2d)
  target_compile_definitions(pairs_tests PRIVATE SUREFOOT_TEST_BOX2D)
endif()
