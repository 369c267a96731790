#include "world/solver.hpp"

#include "base/text.hpp"
#include "world/air_loop.hpp"
#include "world/solver_mover.hpp"
#include "world/walk_loop.hpp"

namespace surefoot {
namespace detail {

SUREFOOT_FLATTEN SweepHit Solver::advance(Vec2 displacement) {
  const SweepHit hit = view.sweep(box, displacement);
  // Closing the gap keeps rounding from building up along a surface.
  box.feet = box.feet + (hit ? displacement * hit.time - hit.normal * hit.gap : displacement);
  mark_path();
  return hit;
}

void Solver::nudge(Vec2 displacement) {
  if (finite(displacement)) advance(displacement);
}

Contacts Solver::shove(double distance, bool grounded) {
  Contacts contacts;
  if (grounded) find_ground(contacts);
  if (!contacts.ground) {
    advance({distance, 0});
    return contacts;
  }
  const auto walk_and_settle = [&](double way) {
    contacts = {};
    walk(SolverMover{*this, contacts}, way);
    find_ground(contacts);
    if (!contacts.ground && snap_down(settings_.snap)) find_ground(contacts);
    if (!contacts.ground) footing_.carrier = {};
  };
  // A walk would go straight over a hole that the body fits exactly, so this stops to look where
  // the ground ends, and sinks a little if there is no more.
  const double direction = distance > 0 ? 1 : -1;
  const Support support = support_toward(direction);
  const double to_end =
      support.surface != nullptr ? (support.face.end_x - box.feet.x) * direction : 0;
  if (to_end <= 0 || to_end > distance * direction + view.touch) {
    walk_and_settle(distance);
    return contacts;
  }
  walk_and_settle(to_end * direction);
  const double rest = greater(distance * direction - to_end, 0) * direction;
  if (contacts.wall != 0) return contacts;
  if (contacts.ground) {
    walk_and_settle(rest);
  } else {
    advance({0, touches::drop_depth * view.touch});
    advance({rest, 0});
  }
  return contacts;
}

Rect Solver::trial_walk(double distance, bool climbs_stairs) {
  const Box start = box;
  const double stair_height = settings_.step_up;
  const std::size_t corners_before = path_size_;
  if (!climbs_stairs) settings_.step_up = 0;
  Contacts unwanted;
  walk(SolverMover{*this, unwanted}, distance);
  const Rect end = box.bounds();
  box = start;
  settings_.step_up = stair_height;
  path_size_ = corners_before - 1;
  mark_path();
  return end;
}

SUREFOOT_FLATTEN Vec2 Solver::move(const MoveRequest& request, Contacts& contacts) {
  const double dt = view.world.dt;
  velocity_ = request.velocity;
  // A body that rises as fast as what comes up under it goes on rising.
  const bool overtaken = push_speed_ < 0 && (velocity_.y - push_speed_) * dt > view.touch;
  if (push_speed_ > 0) velocity_.y = greater(velocity_.y, push_speed_);
  if (velocity_.y < 0) view.dropped = 0;
  if (request.drop) drop_through();
  view.pass_one_way = request.pass_one_way;

  const bool may_walk = overtaken || (request.grounded && velocity_.y >= 0);
  const Vec2 flight = (velocity_ + request.drift) * dt;
  const Rect reach = swept(box.bounds(), {flight.x, may_walk ? 0 : flight.y});
  const double margin = may_walk ? 0 : request.margin;
  view.cover({{reach.min.x - margin, reach.min.y}, {reach.max.x + margin, reach.max.y}});

  const bool ground_is_known =
      may_walk && request.contacts_hold && flight.x != 0 && is_zero(contacts.ground_velocity);
  if (!ground_is_known) {
    contacts = {};
    if (may_walk) find_ground(contacts);
  }
  const SolverMover mover{*this, contacts};
  if (contacts.ground) {
    velocity_.y = 0;
    const double distance = flight.x + conveyor_ * dt;
    if (distance != 0 && (request.along_surface || request.hop_speed < no_launch)) {
      walk_with_momentum(request, distance, contacts);
    } else if (distance != 0) {
      contacts = {};
      walk(mover, distance);
      find_ground(contacts);
      if (!contacts.ground && snap_down(settings_.snap)) find_ground(contacts);
    }
  } else if (!may_walk && view.fits() && view.kept().empty()) {
    box.feet = box.feet + flight;
    mark_path();
    in_the_open_ = true;
  } else {
    const bool landed = fly(mover, flight);
    if (landed || velocity_.y >= 0) find_ground(contacts);
    if (contacts.ground) velocity_.y = 0;
  }
  contacts.ceiling |= push_speed_ > 0;
  if (!contacts.ground) footing_.carrier = {};
  if (contacts.ground) view.dropped = 0;
  footing_.dropped = view.dropped;
  view.pass_one_way = false;
  return velocity_;
}

}  // namespace detail

Status move_and_slide(const World& world, Mover& mover) {
  using namespace detail;
  const WorldData& data = WorldAccess::data(world);
  const double tile = data.settings.tile_size;
  if (Status status = check_point(mover.position, tile); !status) return status;
  const auto within = [](double value, double low, double high) {
    return value >= low && value <= high;
  };
  if (!within(length(mover.velocity), 0, farthest_tiles * tile)) {
    return invalid("the velocity must be finite, and at most 1 million tiles a second");
  }
  if (!within(mover.size.x, 0.01 * tile, 100 * tile) ||
      !within(mover.size.y, 0.01 * tile, 100 * tile)) {
    return invalid("the size must be from 0.01 to 100 tiles");
  }
  if (!within(mover.max_slope_degrees, 0, 85) || !within(mover.step_up, 0, 100 * tile) ||
      !within(mover.snap, 0, 100 * tile)) {
    return invalid("the slope limit must be from 0 to 85 degrees, and steps from 0 to 100 tiles");
  }

  const MoveSettings settings{floor_normal_for(mover.max_slope_degrees), mover.step_up, mover.snap,
                              tile};
  Solver solver(data, data.down, mover.mask,
                {flip_y(mover.position, data.down), mover.size.x / 2, mover.size.y}, settings,
                mover.footing);
  const bool grounded = mover.contacts.ground;
  if (solver.ride(grounded)) {
    const MoveRequest request{.velocity = flip_y(mover.velocity, data.down),
                              .grounded = grounded,
                              .drop = mover.drop && mover.contacts.one_way};
    mover.velocity = flip_y(solver.move(request, mover.contacts), data.down);
  } else {
    mover.velocity = {};
  }
  mover.position = flip_y(solver.box.feet, data.down);
  mover.drop = false;
  return {};
}

}  // namespace surefoot
