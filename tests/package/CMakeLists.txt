# Never built: this gives clang-tidy the consumer's flags.
add_library(package_consumer OBJECT EXCLUDE_FROM_ALL)
set(parts "")
foreach(part surefoot reach io box2d jolt c)
  if(TARGET surefoot::${part})
    file(GLOB source consumer/${part}.c*)
    target_sources(package_consumer PRIVATE ${source})
    target_link_libraries(package_consumer PRIVATE surefoot::${part})
    list(APPEND parts ${part})
  endif()
endforeach()
surefoot_own_target(package_consumer)
# Each of its sources is a program with its own `main`.
set_target_properties(package_consumer PROPERTIES UNITY_BUILD OFF)

set(tests Subproject.test_fetch_content Subproject.test_add_subdirectory
          Subproject.test_an_unsupported_box2d_is_left_out_unless_it_is_required)
if(SUREFOOT_JOLT OR SUREFOOT_BOX2D)
  list(APPEND tests Subproject.test_engines_of_the_parent)
endif()
if(SUREFOOT_INSTALL)
  list(APPEND tests Installed.test_every_component Installed.test_core_needs_no_other_package
       Installed.test_missing_component_is_named Installed.test_pkg_config)
  if(SUREFOOT_PROGRAM)
    list(APPEND tests Installed.test_program)
  endif()
endif()

list(JOIN parts "," parts)
surefoot_python_tests(package package_test.py TESTS ${tests} ENVIRONMENT
  SUREFOOT_BUILD=${PROJECT_BINARY_DIR} SUREFOOT_BUILT_PARTS=${parts} CMAKE=${CMAKE_COMMAND}
  CXX=${CMAKE_CXX_COMPILER} CMAKE_GENERATOR=${CMAKE_GENERATOR} Jolt_DIR=${Jolt_DIR})
