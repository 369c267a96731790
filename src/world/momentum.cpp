// Walking with momentum: at a speed along the surface, and off ramps and crests.
#include "world/air_loop.hpp"
#include "world/solver_mover.hpp"

namespace surefoot::detail {
namespace {

/// Returns the direction of travel along ground with this normal.
Vec2 heading_on(Vec2 normal, double direction) {
  return Vec2{-normal.y, normal.x} * direction;
}

}  // namespace

void Solver::walk_with_momentum(const MoveRequest& request, double distance, Contacts& contacts) {
  // This is enough for the fastest body on the most finely divided curve.
  constexpr int most_stretches = 256;
  const SolverMover mover{*this, contacts};
  const double direction = distance > 0 ? 1 : -1;
  const double own_speed = velocity_.x * direction;
  // A unit of the distance is this much of the way along the surface.
  const auto stretch_of = [&](Vec2 heading) {
    return request.along_surface ? 1 : 1 / std::abs(heading.x);
  };

  // At the lip of a ramp, a small hop is a flight too, if it takes the body's whole width past.
  const auto clears_lip = [&](Vec2 velocity) {
    const double margin = touches::stair_reach * view.touch;
    const Vec2 past_lip = box.feet + Vec2{direction * (box.half_width + margin), -margin};
    return request.hop_speed < no_launch &&
           -velocity.y * std::abs(velocity.x) > request.gravity * box.half_width &&
           !view.cast_ray(past_lip, {0, settings_.snap + 2 * margin});
  };

  const Support behind = support_toward(-direction);
  const bool has_behind = behind.surface != nullptr && walkable(behind.face.normal);
  Vec2 heading = heading_on(has_behind ? behind.face.normal : flip_y(contacts.ground_normal, down_),
                            direction);
  contacts = {};
  double remaining = std::abs(distance);
  bool flies = false;
  for (int i = 0; i < most_stretches && remaining > 0 && contacts.wall == 0; ++i) {
    const Support top = support_toward(direction);
    const Vec2 normal = top.surface != nullptr ? top.face.normal : Vec2{0, -1};
    const double leaving = dot(heading, normal) * own_speed * stretch_of(heading);
    flies = own_speed > 0 &&
            (leaving > request.hop_speed ||
             (leaving > view.touch && clears_lip(heading * (own_speed * stretch_of(heading))))) &&
            !view.sweep(box, heading * (touches::stair_reach * view.touch));
    if (flies) break;
    if (top.surface == nullptr || !walkable(normal)) {
      walk(mover, direction * remaining * stretch_of(heading) * std::abs(heading.x));
      break;
    }
    const Vec2 last_heading = std::exchange(heading, heading_on(normal, direction));
    const double across = stretch_of(heading) * std::abs(heading.x);
    const double run = lesser(remaining * across, (top.face.end_x - box.feet.x) * direction);
    // A steeper slope may begin before this stretch ends, and is then measured by itself.
    const Vec2 stretch = heading * (run / std::abs(heading.x));
    const SweepHit bend = view.sweep(box, stretch);
    const double share =
        bend && walkable(bend.normal) && bend.time * run > view.touch ? bend.time : 1;
    const double before = box.feet.x;
    walk(mover, direction * run * share);
    // Where a slope ends at a wall, the body has not got onto the slope's level top.
    if (contacts.wall != 0 && std::abs(box.feet.x - before) <= view.touch) heading = last_heading;
    walked += heading * (std::abs(box.feet.x - before) / std::abs(heading.x));
    remaining = run < remaining * across || share < 1 ? remaining - run * share / across : 0;
  }
  const bool stands = !flies && settle(settings_.snap, contacts);
  if (stands && contacts.wall != 0) {
    contacts.ground_normal = flip_y(Vec2{heading.y, -heading.x} * direction, down_);
  }
  if (stands || contacts.wall != 0) return;

  const Vec2 velocity = heading * (own_speed * stretch_of(heading));
  velocity_ = {velocity.x, request.hop_speed < no_launch ? velocity.y : 0};
  if (!flies) return;
  if (fly(mover, heading * (remaining * stretch_of(heading)))) find_ground(contacts);
  if (!contacts.ground) return;
  const Vec2 landing = heading_on(flip_y(contacts.ground_normal, down_), 1);
  const bool keeps_speed = request.along_surface && contacts.wall == 0;
  velocity_ = {keeps_speed ? dot(velocity, landing) : velocity_.x, 0};
}

bool Solver::settle(double depth, Contacts& contacts) {
  find_ground(contacts);
  if (!contacts.ground && snap_down(depth)) find_ground(contacts);
  return contacts.ground;
}

}  // namespace surefoot::detail
