surefoot_library(reach
  check.cpp choices.cpp compare.cpp enclosures.cpp explain.cpp flood.cpp known_moves.cpp
  ledges.cpp manoeuvres.cpp nav_graph.cpp nav_transfer.cpp near_misses.cpp pilot.cpp planner.cpp
  report.cpp routes.cpp run_ups.cpp search.cpp search_context.cpp search_floods.cpp
  search_surveys.cpp segment.cpp simulator.cpp suggest.cpp survey.cpp task_sharing.cpp
  terrain.cpp tour.cpp traps.cpp worker_pool.cpp world_state.cpp)
target_link_libraries(surefoot_reach PUBLIC surefoot::surefoot PRIVATE Threads::Threads)
# A few units, in place of one large one, can be compiled in parallel.
set_target_properties(surefoot_reach PROPERTIES UNITY_BUILD_BATCH_SIZE 8)
