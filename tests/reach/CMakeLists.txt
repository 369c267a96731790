add_library(reach_trials STATIC locked_levels.cpp scenery.cpp trials.cpp)
surefoot_own_target(reach_trials)
target_include_directories(reach_trials PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(reach_trials PUBLIC surefoot::reach)

add_executable(surefoot-reach-trials trials_main.cpp)
surefoot_own_target(surefoot-reach-trials)
target_link_libraries(surefoot-reach-trials PRIVATE reach_trials)
if(NOT MSVC)
  target_compile_options(reach_trials PRIVATE -O0)
  target_compile_options(surefoot-reach-trials PRIVATE -O0)
endif()

surefoot_tests(reach SOURCES check_test.cpp mechanisms_test.cpp misses_test.cpp pilot_test.cpp
               LIBRARIES reach_trials surefoot_example_abilities)
