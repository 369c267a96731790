add_executable(surefoot_program main.cpp commands.cpp inspect.cpp measure.cpp replay.cpp
               simulate.cpp tuning.cpp)
surefoot_own_target(surefoot_program)
set_target_properties(surefoot_program PROPERTIES OUTPUT_NAME surefoot)
target_link_libraries(surefoot_program PRIVATE surefoot_app_common CLI11::CLI11)
set_source_files_properties(main.cpp PROPERTIES
                            COMPILE_DEFINITIONS SUREFOOT_VERSION="${PROJECT_VERSION}"
                            SKIP_UNITY_BUILD_INCLUSION ON)
# Optimising the argument parser fully takes a minute. At -O0, the linker would take its slow copies
# of the standard templates for the whole program.
if(NOT MSVC)
  set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O1>)
endif()

# Each optional part adds its sources and libraries here, and defines SUREFOOT_HAS_<PART>.
if(SUREFOOT_REACH)
  target_sources(surefoot_program PRIVATE check.cpp check_picture.cpp compare.cpp searching.cpp stages.cpp)
  target_link_libraries(surefoot_program PRIVATE surefoot::reach)
  target_compile_definitions(surefoot_program PRIVATE SUREFOOT_HAS_REACH)
endif()
if(SUREFOOT_PLAYGROUND)
  target_sources(surefoot_program PRIVATE play.cpp)
  target_link_libraries(surefoot_program PRIVATE surefoot_playground)
  target_compile_definitions(surefoot_program PRIVATE SUREFOOT_HAS_PLAYGROUND)
endif()
target_sources(surefoot_program PRIVATE inspect_3d.cpp simulate_3d.cpp)
if(SUREFOOT_BOX2D)
  target_sources(surefoot_program PRIVATE simulate_box2d.cpp)
  target_link_libraries(surefoot_program PRIVATE surefoot::box2d)
  target_compile_definitions(surefoot_program PRIVATE SUREFOOT_HAS_BOX2D)
endif()
