# A parent project's own target gives no version here. Its headers then choose the engine file.
if(box2d_VERSION AND NOT box2d_VERSION MATCHES "^(2\\.4\\.[1-9]|3\\.1\\.)")
  message(FATAL_ERROR "Surefoot works with Box2D 2.4.1 or 3.1, but ${box2d_DIR} has version "
                      "${box2d_VERSION}. Set box2d_DIR to another, or SUREFOOT_BOX2D to OFF.")
endif()

# Of the two engine files, the one for the other version is empty.
surefoot_library(box2d character.cpp convex_parts.cpp engine_2.cpp engine_3.cpp game.cpp
                 level_bodies.cpp level_data.cpp obstacle.cpp rigid_body.cpp route.cpp
                 route_ground.cpp route_room.cpp space.cpp step_after.cpp step_before.cpp
                 surroundings.cpp warnings.cpp)
target_link_libraries(surefoot_box2d PUBLIC surefoot::surefoot box2d::box2d)
