// Shoving rows of bodies sideways, with whatever is stacked on them.
#include "character/body_step.hpp"
#include "motor/step.hpp"

namespace surefoot::detail {
namespace {

/// One push makes at most this many moves of bodies. That is ample for a wall of 8 by 32 crates.
constexpr int most_moves = 4096;
/// A body that is shoved may run into more bodies this many times in one step.
constexpr int most_encounters = 4;
/// The step of a character needs much of the call stack, so one that waits for more than this many
/// others does not push.
constexpr int most_nested_pushers = 3;
/// A character with no `push.speed` pushes at this share of its running speed.
constexpr double usual_push_share = 0.5;
/// No walkable slope rises by more than this for each unit across. It is that of 85 degrees.
constexpr double steepest_rise = 12;

}  // namespace

void AmongBodies::make_way(Solver& solver, CharacterState& state, const Tuning& tuning,
                           double speed) const {
  bodies->make_way(solver, state, tuning, speed);
}

void BodyStep::make_way(Solver& solver, CharacterState& state, const Tuning& tuning, double speed) {
  const double direction = speed > 0 ? 1 : -1;
  const double down = state.motor.down;
  const Pusher pusher{.mask = state.mask, .body = solver.view.own_body};
  const Push push{direction, tuning.push.characters && solver.view.own_box != nullptr};
  const auto box_now = [&] { return flip_y(solver.box.bounds(), down * world_.down); };
  const double belt = state.footing.carrier ? 0 : state.motor.contacts.ground_velocity.x;
  const double distance = (speed + belt) * direction * world_.dt;
  const Rect area = grown(box_now(), distance + touches::resting_gap * world_.touch);
  const auto in_reach = [&](const Driven& body) {
    return meets_body(pusher, body) && (body.body.is_crate || push.moves_characters) &&
           meets(area, body.character_box()) &&
           gap_ahead(box_now(), body.character_box(), direction) >
               -world_.touch * touches::resting_gap;
  };
  const auto by_height = [&](const Driven& body) {
    return height_rank(body.character_box(), world_.touch);
  };
  const Nearby ahead = find_bodies(area, in_reach, by_height);
  if (distance <= 0 || ahead.count == 0 || nested_steps_ > most_nested_pushers) return;

  // The bodies ahead step first. They meet the pusher where it is now, and may even shove it.
  Driven* self = solver.view.own_box != nullptr ? own_body(world_, state) : nullptr;
  if (self != nullptr) {
    move_to(*self, solver);
    self->scratch.phase = Phase::pushing;
    const Vec2 before = state.position;
    for (Driven* body : ahead) step_body(*body);
    if (state.position != before) solver.box.feet = flip_y(state.position, down);
    self->scratch.phase = Phase::starting;
    solver.view.forget();
  }

  // A trial walk finds what stops the pusher. One that is pushing already does not climb its crate,
  // whose top may be a mere stair when it is further down a slope.
  const bool climbs = state.motor.contacts.wall != direction;
  const Rect stopped = flip_y(solver.trial_walk(direction * distance, climbs), down * world_.down);
  const double left = distance - (stopped.min.x - box_now().min.x) * direction;
  const double top_speed = tuning.push.speed.value_or(tuning.run.speed * usual_push_share);
  const double wanted = lesser(left, top_speed * world_.dt);
  if (wanted <= world_.touch) return;

  moves_left_ = most_moves;
  const std::optional<double> moved = shove_touching(stopped, pusher, push, wanted);
  solver.view.forget();
  if (!moved || *moved <= world_.touch) return;
  solver.forbid_stairs();
  // The pusher keeps the speed at which the row gives way.
  const bool gave_way = *moved >= wanted - world_.touch;
  const double pace = gave_way ? top_speed : *moved * world_.settings.step_rate;
  for (Driven* body : bodies_ahead(stopped, pusher, direction, wanted)) {
    if (can_shove(*body, push)) {
      body->scratch.speed = direction * (greater(body->scratch.speed * direction, 0) + pace);
    }
  }
}

/// If a platform would crush the body against other bodies, this shoves those out of its way.
void BodyStep::escape_platform(Driven& body) {
  const Rect box = body.character_box();
  const auto beside = [&](const Driven& other) { return meets_body(pusher_of(body), other); };
  const double lookout = 2 * world_.settings.tile_size;
  const auto near = [&](const Driven& other) {
    return beside(other) && meets(grown(box, lookout), other.character_box());
  };
  if (!any_body(grown(box, lookout), near)) return;

  // Trial rides leave out one obstacle after another, to learn where the platform would put it.
  std::array<Driven*, most_encounters> obstacles{};
  std::size_t count = 0;
  Rect end = box;
  for (Driven* obstacle = try_ride(body, end); obstacle != nullptr && count < obstacles.size();
       obstacle = try_ride(body, end)) {
    obstacle->body.absent = true;
    obstacles[count++] = obstacle;
  }
  for (Driven* obstacle : std::span(obstacles).first(count)) obstacle->body.absent = false;
  if (end.min.x == box.min.x) return;
  const Push push{end.min.x > box.min.x ? 1.0 : -1.0, true};
  for (Driven* obstacle : std::span(obstacles).first(count)) {
    if (gap_ahead(box, obstacle->character_box(), push.direction) <
        -touches::resting_gap * world_.touch)
      continue;
    step_body(*obstacle);
    const double overlap = -gap_ahead(end, obstacle->character_box(), push.direction);
    moves_left_ = most_moves;
    if (overlap > 0 && can_shove(*obstacle, push)) shove(*obstacle, push, overlap);
  }
}

/// Lets platforms carry and push a copy of the body. Returns the body that it is crushed against,
/// if there is one. If it is not crushed, this sets `end` to where it comes to.
Driven* BodyStep::try_ride(Driven& body, Rect& end) {
  Footing footing = footing_of(body);
  if (footing.crushed || footing.embedded) return nullptr;
  Solver solver = solver_for(body, footing);
  if (!solver.ride(is_grounded(body))) return world_.find_body(solver.backstop);
  end = flip_y(solver.box.bounds(), is_upside_down(body) ? -1 : 1);
  return nullptr;
}

BodyStep::Nearby BodyStep::bodies_ahead(const Rect& box, const Pusher& pusher, double direction,
                                        double reach) const {
  const double slack = touches::resting_gap * world_.touch;
  const auto in_the_way = [&](const Driven& body) {
    const Rect other = body.character_box();
    const double gap = gap_ahead(box, other, direction);
    const double shared_height = lesser(box.max.y, other.max.y) - greater(box.min.y, other.min.y);
    return gap >= -slack && gap <= reach + slack && shared_height > slack &&
           meets_body(pusher, body);
  };
  const auto by_height = [&](const Driven& body) {
    return height_rank(body.character_box(), world_.touch);
  };
  return find_bodies(grown(box, reach + slack), in_the_way, by_height);
}

/// Finds the bodies that have stepped and now ride this one, foremost first. Riders that have yet
/// to step follow it when they do.
BodyStep::Nearby BodyStep::riders_of(const Driven& body, double direction) const {
  const ColliderId id = world_.id_of(body.collider);
  const auto rides = [&](Driven& rider) {
    return rider.scratch.takes_part && rider.scratch.phase == Phase::stepped &&
           footing_of(rider).carrier == id && is_grounded(rider) && !is_upside_down(rider);
  };
  const auto foremost = [&](const Driven& rider) { return -rider.position.x * direction; };
  return find_bodies(grown(body.character_box(), touches::resting_gap * world_.touch), rides,
                     foremost);
}

bool BodyStep::can_shove(const Driven& body, const Push& push) const {
  const Phase phase = body.scratch.phase;
  if (!body.scratch.takes_part || (phase != Phase::stepped && phase != Phase::pushing))
    return false;
  if (push.chain_left == 0 || body.body.holder) return false;
  if (body.body.is_crate) return true;
  const CharacterState& state = *participant_of(body).state;
  // One that holds a wall, ledge or ladder moves with that alone.
  return push.moves_characters && !is_turned(body) && !is_holding(state.motor.action) &&
         !state.footing.crushed && !state.footing.embedded;
}

std::optional<double> BodyStep::shove_touching(const Rect& box, const Pusher& pusher,
                                               const Push& push, double distance) {
  if (push.chain_left == 0) return {};
  for (Driven* body : bodies_ahead(box, pusher, push.direction, 0)) step_body(*body);
  const Nearby touching = bodies_ahead(box, pusher, push.direction, 0);
  for (const Driven* body : touching) {
    if (!can_shove(*body, push)) return {};
  }
  std::optional<double> least;
  for (Driven* body : touching) {
    // One that rides a body lower in the list has been taken along already. If a lower one did not
    // go all the way, then neither will the pusher.
    const double wanted = least.value_or(distance);
    const double gap = greater(gap_ahead(box, body->character_box(), push.direction), 0);
    const double moved = wanted - gap > world_.touch ? shove(*body, push, wanted - gap) : 0;
    least = lesser(wanted, gap + moved);
  }
  return least;
}

/// Returns how far the body went.
double BodyStep::shove(Driven& body, Push push, double distance) {
  --push.chain_left;
  double moved = 0;
  for (int i = 0; i < most_encounters && moves_left_ > 0; ++i) {
    moved += slide_with_riders(body, push.direction * (distance - moved)) * push.direction;
    if (distance - moved <= world_.touch || i + 1 == most_encounters) break;
    const Rect box = body.character_box();
    if (bodies_ahead(box, pusher_of(body), push.direction, 0).count == 0) break;
    const std::optional<double> room = shove_touching(box, pusher_of(body), push, distance - moved);
    // A body that was in the way may also have stepped out of it.
    if (room.value_or(0) <= world_.touch &&
        bodies_ahead(box, pusher_of(body), push.direction, 0).count > 0) {
      break;
    }
  }
  return moved;
}

/// Lists the riders of a body, then their riders, and so on.
void BodyStep::list_stack(const Driven& body, double direction, Stack& stack) const {
  for (std::size_t listed = 0; listed <= stack.count; ++listed) {
    for (Driven* rider : riders_of(listed == 0 ? body : *stack.riders[listed - 1], direction)) {
      if (stack.count < Stack::capacity) stack.riders[stack.count++] = rider;
    }
  }
}

double BodyStep::slide_with_riders(Driven& body, double distance) {
  Stack stack;
  list_stack(body, distance, stack);
  const std::span riders = std::span(stack.riders).first(stack.count);
  std::array<Vec2, Stack::capacity> starts{};
  for (std::size_t i = 0; i < riders.size(); ++i) starts[i] = riders[i]->position;
  const Vec2 before = body.position;
  if (!slide(body, distance, !riders.empty())) {
    // To go uphill it needs its riders out of the way, and they are lowered onto it afterwards.
    const double room = lesser(std::abs(distance) * steepest_rise, world_.settings.tile_size);
    for (auto rider = riders.rbegin(); rider != riders.rend(); ++rider)
      sweep_body(**rider, {0, -room});
    slide(body, distance, false);
  }
  for (std::size_t i = 0; i < riders.size(); ++i) {
    Driven& rider = *riders[i];
    Vec2 way = body.position - before;
    for (std::size_t lower = 0; lower < i; ++lower) {
      if (riders[lower]->collider == footing_of(rider).carrier.index) {
        way = riders[lower]->position - starts[lower];
      }
    }
    --moves_left_;
    sweep_body(rider, {way.x, 0});
    sweep_body(rider, {0, starts[i].y + way.y - rider.position.y},
               static_cast<bool>(rider.body.holder));
  }
  return body.position.x - before.x;
}

/// Walks a body sideways. With `stop_at_ceiling`, it returns false and leaves the body where it was
/// if something above is in the way.
bool BodyStep::slide(Driven& body, double distance, bool stop_at_ceiling) {
  --moves_left_;
  Footing footing = footing_of(body);
  Solver solver = solver_for(body, footing);
  if (solver.shove(distance, is_grounded(body)).ceiling && stop_at_ceiling) return false;
  if (!body.body.is_crate) invalidate_contacts(footing);
  footing_of(body) = footing;
  move_to(body, solver);
  return true;
}

}  // namespace surefoot::detail
