surefoot_tests(jolt SOURCES scene.cpp bodies_test.cpp moves_test.cpp settings_test.cpp
               walking_test.cpp world_test.cpp
               LIBRARIES surefoot::jolt Jolt::Jolt)
target_include_directories(jolt_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
if(SUREFOOT_IO)
  target_sources(jolt_tests PRIVATE course_test.cpp level3d_test.cpp)
  target_compile_definitions(jolt_tests PRIVATE $<$<BOOL:${SUREFOOT_GLTF}>:SUREFOOT_HAS_GLTF>)
  target_link_libraries(jolt_tests PRIVATE surefoot::io)
endif()

add_subdirectory(${PROJECT_SOURCE_DIR}/examples/jolt_world example)
surefoot_own_target(example_jolt_world)
add_test(NAME Examples.jolt_world COMMAND example_jolt_world)
set_tests_properties(Examples.jolt_world PROPERTIES LABELS jolt)
