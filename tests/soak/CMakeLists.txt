add_library(soak_trials STATIC body_trial.cpp director.cpp feel.cpp oracle.cpp script.cpp trial.cpp)
surefoot_own_target(soak_trials)
target_link_libraries(soak_trials PUBLIC feel_oracles random_scenes)

add_executable(surefoot-soak allocation_count.cpp game_trial.cpp main.cpp mechanism_model.cpp
               momentum_trial.cpp)
surefoot_own_target(surefoot-soak)
target_link_libraries(surefoot-soak PRIVATE soak_trials)

add_test(NAME Properties.HoldInRandomWorlds COMMAND surefoot-soak 500000)
add_test(NAME Properties.HoldInRandomGames COMMAND surefoot-soak --games 30000)
add_test(NAME Properties.HoldWithMomentum COMMAND surefoot-soak --momentum 200000)
set_tests_properties(Properties.HoldInRandomWorlds Properties.HoldInRandomGames
                     Properties.HoldWithMomentum
                     PROPERTIES LABELS "core;property")

surefoot_tests(close_calls LIBRARIES soak_trials SOURCES close_calls_test.cpp oracle_test.cpp)

add_executable(step_allocations allocation_count.cpp allocations.cpp)
surefoot_own_target(step_allocations)
target_link_libraries(step_allocations PRIVATE random_scenes)
add_test(NAME Properties.AStepAllocatesNothing COMMAND step_allocations)
set_tests_properties(Properties.AStepAllocatesNothing PROPERTIES LABELS core)
