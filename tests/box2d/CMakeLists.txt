surefoot_tests(box2d LIBRARIES surefoot::box2d surefoot_example_abilities test_support SOURCES
  bodies_test.cpp faults_test.cpp game_test.cpp parity_test.cpp shared_loops_test.cpp
  mechanisms_test.cpp user_world.cpp yard.cpp)

add_executable(example_own_world_2d ${PROJECT_SOURCE_DIR}/examples/box2d/own_world.cpp)
surefoot_own_target(example_own_world_2d)
target_link_libraries(example_own_world_2d PRIVATE surefoot::box2d)
add_test(NAME Examples.box2d COMMAND example_own_world_2d)
set_tests_properties(Examples.box2d PROPERTIES LABELS box2d PASS_REGULAR_EXPRESSION
                     "the crate is at x = 304 and the feet at y = 240")
