#include "c/conversions.hpp"
#include "c/handles.hpp"
#include "surefoot/world/move.hpp"

using namespace surefoot;
using namespace surefoot::c;

namespace {

Mover mover_from(const surefoot_mover& given) {
  return {.position = from_c(given.position),
          .velocity = from_c(given.velocity),
          .size = from_c(given.size),
          .max_slope_degrees = given.max_slope_degrees,
          .step_up = given.step_up,
          .snap = given.snap,
          .mask = given.mask,
          .drop = given.drop != 0,
          .contacts = {.ground = given.grounded != 0,
                       .one_way = given.on_one_way != 0,
                       .ceiling = given.ceiling != 0,
                       .wall = static_cast<std::int8_t>(given.wall),
                       .ground_tag = given.ground_tag,
                       .ground_collider = collider_from(given.ground),
                       .ground_normal = from_c(given.ground_normal),
                       .ground_velocity = from_c(given.ground_velocity),
                       .grip = static_cast<float>(given.grip),
                       .bounce = static_cast<float>(given.bounce)},
          .footing = {.carrier = collider_from(given.carrier),
                      .revision = given.revision,
                      .dropped = given.dropped,
                      .embedded = given.embedded != 0,
                      .crushed = given.crushed != 0}};
}

surefoot_mover mover_to_c(const Mover& mover) {
  return {.struct_size = sizeof(surefoot_mover),
          .position = to_c(mover.position),
          .velocity = to_c(mover.velocity),
          .size = to_c(mover.size),
          .max_slope_degrees = mover.max_slope_degrees,
          .step_up = mover.step_up,
          .snap = mover.snap,
          .mask = mover.mask,
          .drop = flag_to_c(mover.drop),
          .grounded = flag_to_c(mover.contacts.ground),
          .on_one_way = flag_to_c(mover.contacts.one_way),
          .ceiling = flag_to_c(mover.contacts.ceiling),
          .wall = +mover.contacts.wall,
          .embedded = flag_to_c(mover.footing.embedded),
          .crushed = flag_to_c(mover.footing.crushed),
          .ground_tag = mover.contacts.ground_tag,
          .ground = to_c(mover.contacts.ground_collider),
          .ground_normal = to_c(mover.contacts.ground_normal),
          .ground_velocity = to_c(mover.contacts.ground_velocity),
          .grip = mover.contacts.grip,
          .bounce = mover.contacts.bounce,
          .carrier = to_c(mover.footing.carrier),
          .revision = mover.footing.revision,
          .dropped = mover.footing.dropped};
}

}  // namespace

surefoot_status surefoot_mover_defaults(surefoot_mover* mover, size_t struct_size) {
  return give_defaults(__func__, mover, struct_size, mover_to_c({}));
}

surefoot_status surefoot_move_and_slide(const surefoot_world* world, surefoot_mover* mover) {
  return guarded(__func__, [&] {
    Mover moving = mover_from(need_sized(mover, "mover"));
    check(move_and_slide(find(world)->read(), moving));
    *mover = mover_to_c(moving);
  });
}
