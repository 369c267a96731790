add_custom_command(OUTPUT exported_tuning.hpp DEPENDS surefoot_program
                   COMMAND surefoot_program tuning --cpp --set body.shape=capsule
                           --set run.speed=0.30000000000000004 --set air_jump.count=2
                           > exported_tuning.hpp)

surefoot_tests(program SOURCES program.cpp commands_test.cpp inspect_test.cpp tuning_code_test.cpp
               exported_tuning.hpp
               LIBRARIES surefoot::io)
target_include_directories(program_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(program_tests PRIVATE SUREFOOT_PROGRAM="$<TARGET_FILE:surefoot_program>"
                           SUREFOOT_CASES="${PROJECT_SOURCE_DIR}/tests/io/data/cases"
                           SUREFOOT_VERSION="${PROJECT_VERSION}")
target_sources(program_tests PRIVATE commands_3d_test.cpp saving_test.cpp)
target_compile_definitions(program_tests PRIVATE $<$<BOOL:${SUREFOOT_JOLT}>:SUREFOOT_HAS_JOLT>
                           $<$<BOOL:${SUREFOOT_GLTF}>:SUREFOOT_HAS_GLTF>)
if(SUREFOOT_BOX2D)
  target_sources(program_tests PRIVATE rigid_body_test.cpp)
endif()
if(SUREFOOT_REACH)
  target_sources(program_tests PRIVATE check_test.cpp check_maps_test.cpp)
  target_compile_definitions(program_tests PRIVATE SUREFOOT_HAS_REACH)
endif()

add_subdirectory(${PROJECT_SOURCE_DIR}/examples/plugin plugin)
surefoot_own_target(example_plugin)
foreach(name plugin_without_entry plugin_of_old_version)
  add_library(${name} MODULE bad_plugin.cpp)
  surefoot_own_target(${name})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/include)
endforeach()
target_compile_definitions(plugin_without_entry PRIVATE ENTRY=another_function)
target_compile_definitions(plugin_of_old_version PRIVATE ENTRY=surefoot_plugin)
add_library(plugin_3d MODULE plugin_3d.cpp)
surefoot_own_target(plugin_3d)
target_link_libraries(plugin_3d PRIVATE surefoot::surefoot)
target_sources(program_tests PRIVATE plugin_test.cpp)
add_dependencies(program_tests example_plugin plugin_3d plugin_without_entry plugin_of_old_version)
target_compile_definitions(program_tests PRIVATE
                           SUREFOOT_EXAMPLE_PLUGIN="$<TARGET_FILE:example_plugin>"
                           SUREFOOT_PLUGIN_3D="$<TARGET_FILE:plugin_3d>"
                           SUREFOOT_PLUGIN_WITHOUT_ENTRY="$<TARGET_FILE:plugin_without_entry>"
                           SUREFOOT_PLUGIN_OF_OLD_VERSION="$<TARGET_FILE:plugin_of_old_version>")
