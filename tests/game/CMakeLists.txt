surefoot_tests(game SOURCES scenes.cpp abilities_test.cpp allocation_test.cpp launches_test.cpp
               mechanisms_test.cpp momentum_test.cpp newer_files_test.cpp presentation_test.cpp recording_test.cpp
               rules_test.cpp snapshot_test.cpp
               LIBRARIES surefoot::surefoot surefoot_example_abilities)
# To forge files whose checksum is right.
target_include_directories(game_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)

foreach(example game/game_helpers rollback/rollback)
  get_filename_component(name ${example} NAME)
  add_executable(example_${name} ${PROJECT_SOURCE_DIR}/examples/${example}.cpp)
  surefoot_own_target(example_${name})
  target_link_libraries(example_${name} PRIVATE surefoot::surefoot)
  add_test(NAME Examples.${name} COMMAND example_${name})
  set_tests_properties(Examples.${name} PROPERTIES LABELS game)
endforeach()

add_executable(example_duo ${PROJECT_SOURCE_DIR}/examples/duo/main.cpp)
surefoot_own_target(example_duo)
target_link_libraries(example_duo PRIVATE surefoot_example_duo)
add_test(NAME Examples.duo COMMAND example_duo)
set_tests_properties(Examples.duo PROPERTIES LABELS game)
