add_library(yards STATIC shapes.cpp yard.cpp)
target_include_directories(yards PUBLIC ${PROJECT_SOURCE_DIR}/tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(yards PUBLIC surefoot::jolt)
surefoot_own_target(yards)
add_executable(surefoot-soak3d soak3d.cpp)
target_link_libraries(surefoot-soak3d PRIVATE yards)
surefoot_own_target(surefoot-soak3d)

surefoot_tests(jolt SOURCES scene.cpp rig.cpp bodies_test.cpp moves_test.cpp rigid_body_test.cpp
               extension_test.cpp feel_test.cpp odd_places_test.cpp platformer_test.cpp
               settings_test.cpp walking_test.cpp world_test.cpp
               LIBRARIES feel_oracles yards surefoot::jolt Jolt::Jolt)
target_include_directories(jolt_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
if(SUREFOOT_IO)
  target_sources(jolt_tests PRIVATE blocked_moves_test.cpp course_test.cpp level3d_test.cpp)
  target_compile_definitions(jolt_tests PRIVATE $<$<BOOL:${SUREFOOT_GLTF}>:SUREFOOT_HAS_GLTF>)
  target_link_libraries(jolt_tests PRIVATE surefoot::io)
endif()

add_subdirectory(${PROJECT_SOURCE_DIR}/examples/jolt_world example)
surefoot_own_target(example_jolt_world)
add_test(NAME Examples.jolt_world COMMAND example_jolt_world)
set_tests_properties(Examples.jolt_world PROPERTIES LABELS jolt)
