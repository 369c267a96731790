target_sources(surefoot_surefoot PRIVATE
  colliders.cpp fly.cpp grid.cpp occupancy.cpp outline.cpp piece.cpp queries.cpp recover.cpp
  ride.cpp shortcuts.cpp solver.cpp spatial_index.cpp view.cpp walk.cpp world.cpp world_data.cpp)
