surefoot_library(reach
  check.cpp choices.cpp compare.cpp course.cpp crew.cpp flood.cpp lanes.cpp ledges.cpp leg.cpp
  manoeuvres.cpp nav_graph.cpp pilot.cpp planner.cpp report.cpp search.cpp search_deeper.cpp
  simulator.cpp stretch.cpp survey.cpp tour.cpp traps.cpp)
target_sources(surefoot_reach PRIVATE nav_transfer.cpp)
target_link_libraries(surefoot_reach PUBLIC surefoot::surefoot PRIVATE Threads::Threads)
# A few units, in place of one large one, can be compiled in parallel.
set_target_properties(surefoot_reach PROPERTIES UNITY_BUILD_BATCH_SIZE 7)
