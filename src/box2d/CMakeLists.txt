# Of the two engine files, the one for the other version is empty.
surefoot_library(box2d character.cpp convex_parts.cpp engine_2.cpp engine_3.cpp game.cpp
                 level_bodies.cpp level_data.cpp obstacle.cpp rigid_body.cpp route.cpp
                 route_ground.cpp route_room.cpp space.cpp step_after.cpp step_before.cpp
                 surroundings.cpp warnings.cpp)
target_link_libraries(surefoot_box2d PUBLIC surefoot::surefoot box2d::box2d)
