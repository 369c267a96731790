# Needs the core alone, so that it can be cross-compiled without any other package.
add_library(portability_digest OBJECT digest.cpp pins.cpp)
surefoot_own_target(portability_digest)
target_link_libraries(portability_digest PUBLIC surefoot_example_abilities surefoot_example_duo)

add_executable(surefoot-portability replay_main.cpp)
surefoot_own_target(surefoot-portability)
target_link_libraries(surefoot-portability PRIVATE portability_digest)

if(NOT SUREFOOT_TESTS)
  return()
endif()

add_library(portability_update STATIC features.cpp record.cpp update.cpp)
surefoot_own_target(portability_update)
target_include_directories(portability_update PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(portability_update PUBLIC portability_digest random_scenes)

add_executable(surefoot-portability-pin pin_main.cpp)
surefoot_own_target(surefoot-portability-pin)
target_link_libraries(surefoot-portability-pin PRIVATE portability_update)

surefoot_tests(portability LIBRARIES portability_update SOURCES update_test.cpp)

set(pinned ${CMAKE_CURRENT_SOURCE_DIR}/pinned)
add_test(NAME Portability.HashesAreThePinnedOnes COMMAND surefoot-portability ${pinned})
add_test(NAME Portability.RecordingsCoverEveryFeature
         COMMAND surefoot-portability-pin check ${pinned})
set_tests_properties(Portability.HashesAreThePinnedOnes Portability.RecordingsCoverEveryFeature
                     PROPERTIES LABELS portability)
