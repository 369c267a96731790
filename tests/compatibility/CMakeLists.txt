# Programs and files as a user of release 1 has them. They are added to, and never edited.
surefoot_tests(compatibility LIBRARIES surefoot::surefoot surefoot_example_abilities
               SOURCES body_calls.cpp core_calls.cpp game_calls.cpp c_layout.cpp contents.cpp stored_games.cpp
                       stored_random_games.cpp mechanism_calls.cpp momentum_calls.cpp)
if(SUREFOOT_IO)
  target_sources(compatibility_tests PRIVATE documented_maps.cpp io_calls.cpp stored_text_files.cpp)
  target_link_libraries(compatibility_tests PRIVATE surefoot::io)
endif()
if(SUREFOOT_REACH)
  target_sources(compatibility_tests PRIVATE reach_calls.cpp)
  target_link_libraries(compatibility_tests PRIVATE surefoot::reach)
endif()
if(SUREFOOT_BOX2D)
  target_sources(compatibility_tests PRIVATE box2d_calls.cpp)
  target_link_libraries(compatibility_tests PRIVATE surefoot::box2d)
endif()
if(SUREFOOT_JOLT)
  surefoot_tests(compatibility_3d LIBRARIES surefoot::jolt Jolt::Jolt
                 SOURCES jolt_calls.cpp jolt_move_calls.cpp stored_3d.cpp)
endif()
surefoot_python_tests(compatibility every_call_test.py TESTS PublicCalls)
