add_executable(surefoot-bench main.cpp crowd_workload.cpp crowd_bare_loop.cpp crowd_surefoot.cpp
               load.cpp rollback.cpp storage.cpp)
surefoot_own_target(surefoot-bench)
target_compile_definitions(surefoot-bench PRIVATE SUREFOOT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(surefoot-bench PRIVATE surefoot::io surefoot_example_duo benchmark::benchmark Threads::Threads)

if(SUREFOOT_REACH)
  target_sources(surefoot-bench PRIVATE checker.cpp ${PROJECT_SOURCE_DIR}/tests/reach/scenery.cpp)
  target_include_directories(surefoot-bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(surefoot-bench PRIVATE surefoot::reach)
endif()

# The baseline is written for Box2D 2.4. A search for that version would replace the user's choice.
if(NOT TARGET box2d::box2d)
  find_package(box2d QUIET)
endif()
if(TARGET box2d::box2d AND box2d_VERSION VERSION_LESS 3)
  target_sources(surefoot-bench PRIVATE crowd_box2d.cpp)
  target_link_libraries(surefoot-bench PRIVATE box2d::box2d)
endif()

# In a library of its own, so that Jolt's instruction-set flags do not reach the 2D benchmarks.
if(SUREFOOT_JOLT)
  add_library(surefoot_bench_3d OBJECT crowd3d.cpp)
  surefoot_own_target(surefoot_bench_3d)
  target_include_directories(surefoot_bench_3d PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(surefoot_bench_3d PRIVATE surefoot::jolt Jolt::Jolt benchmark::benchmark)
  target_link_libraries(surefoot-bench PRIVATE surefoot_bench_3d)
endif()
