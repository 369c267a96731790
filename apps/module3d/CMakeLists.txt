# Jolt runs AVX code as soon as it is loaded, and the linker may pick an inline function's AVX2 copy
# for the whole program. So all that links Jolt is in this module, which the program opens only for
# a 3D level, and only on a processor that can run it.
add_library(surefoot_module3d MODULE module.cpp)
surefoot_own_target(surefoot_module3d)
target_include_directories(surefoot_module3d PRIVATE ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(surefoot_module3d PRIVATE surefoot::jolt)
set_target_properties(surefoot_module3d PROPERTIES OUTPUT_NAME surefoot-3d PREFIX ""
                      LIBRARY_OUTPUT_DIRECTORY $<TARGET_FILE_DIR:surefoot_program>
                      CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON
                      INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)
add_dependencies(surefoot_program surefoot_module3d)

include(GNUInstallDirs)
file(RELATIVE_PATH module_dir ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/surefoot)
get_target_property(jolt_definitions Jolt::Jolt INTERFACE_COMPILE_DEFINITIONS)
set(definitions SUREFOOT_MODULE_3D="surefoot-3d${CMAKE_SHARED_MODULE_SUFFIX}"
    SUREFOOT_MODULE_DIR="${module_dir}")
if("JPH_USE_AVX2" IN_LIST jolt_definitions)
  list(APPEND definitions SUREFOOT_JOLT_NEEDS_AVX2)
endif()
set_source_files_properties(../common/physics3d.cpp TARGET_DIRECTORY surefoot_app_common PROPERTIES
                            COMPILE_DEFINITIONS "${definitions}" SKIP_UNITY_BUILD_INCLUSION ON)
