#include "surefoot/game/camera.hpp"

#include <cmath>

#include "base/exact_math.hpp"

namespace surefoot {
namespace {

/// Clamps the value. If the limits have crossed, it returns the point midway between them.
double within_or_midway(double value, double low, double high) {
  return low > high ? (low + high) / 2 : detail::clamped(value, low, high);
}

}  // namespace

FollowCamera::FollowCamera(const CameraSettings& settings, double tile_size, bool y_up)
    : settings_(settings), tile_size_(tile_size), y_up_(y_up), down_(y_up ? -1 : 1) {}

void FollowCamera::set_view_size(Vec2 size) {
  if (detail::finite(size)) view_size_ = {std::abs(size.x), std::abs(size.y)};
}

void FollowCamera::set_bounds(const std::optional<Rect>& bounds) {
  bounds_ = bounds;
}

void FollowCamera::update(Vec2 feet, int facing, double frame_seconds) {
  advance(feet, facing, false, frame_seconds);
}

void FollowCamera::follow(Vec2 feet, const MotorState& state, double frame_seconds) {
  // Whatever the character holds on to or swims in counts as ground.
  constexpr Actions supported = actions(Action::wall_hang, Action::wall_climb, Action::ledge_hang,
                                        Action::ledge_climb, Action::ladder, Action::swim);
  take_gravity(feet, state);
  const double wanted = turn_ == 1 ? 90 : turn_ == 3 ? -90 : 0;
  const double share = placed_ ? detail::eased_share(detail::greater(settings_.turn_rate, 0),
                                                     detail::greater(frame_seconds, 0))
                               : 1;
  degrees_ += ((y_up_ ? -wanted : wanted) - degrees_) * share;
  const bool in_flight = !state.contacts.ground && (actions(state.action) & supported) == 0;
  advance(feet, state.facing, in_flight, frame_seconds);
}

void FollowCamera::take_gravity(Vec2 feet, const MotorState& state) {
  down_ = state.down;
  const int turn = (state.orientation.turn - state.orientation.lean) & 3;
  if (turn == turn_ || !detail::finite(feet)) return;
  turn_ = turn;
  ground_y_ = detail::quarter_turned(feet, -turn_).y;
}

void FollowCamera::advance(Vec2 feet, int facing, bool in_flight, double frame_seconds) {
  if (!detail::finite(feet) || !std::isfinite(frame_seconds) || frame_seconds < 0) return;
  if (!placed_) return snap(feet, facing);
  const auto share = [&](double rate) {
    return detail::eased_share(detail::greater(rate, 0), frame_seconds);
  };
  ahead_ += (detail::sign(facing) * settings_.ahead - ahead_) * share(settings_.ahead_rate);
  const Vec2 own = detail::quarter_turned(feet, -turn_);
  const bool ignored = settings_.ignore_jumps && in_flight && (own.y - ground_y_) * down_ < 0;
  if (!ignored) ground_y_ = own.y;

  const Vec2 start = center();
  Vec2 target = focus(detail::quarter_turned(Vec2{own.x, ground_y_}, turn_));
  const Vec2 zone = settings_.dead_zone;
  const Vec2 dead_zone = (turn_ & 1) != 0 ? Vec2{zone.y, zone.x} : zone;
  for (const auto axis : {&Vec2::x, &Vec2::y}) {
    const double slack = detail::greater(dead_zone.*axis, 0) * tile_size_ / 2;
    target.*axis = detail::clamped(start.*axis, target.*axis - slack, target.*axis + slack);
  }
  // Easing toward a confined target slows the camera down before an edge rather than at it.
  center_ = showing(feet, start + (confined(target) - start) * share(settings_.follow_rate));
}

void FollowCamera::snap(Vec2 feet, int facing) {
  if (!detail::finite(feet)) return;
  placed_ = true;
  ahead_ = detail::sign(facing) * settings_.ahead;
  ground_y_ = detail::quarter_turned(feet, -turn_).y;
  center_ = showing(feet, focus(feet));
}

Vec2 FollowCamera::center() const {
  return confined(center_);
}

Rect FollowCamera::view() const {
  return {center() - view_size_ * 0.5, center() + view_size_ * 0.5};
}

Vec2 FollowCamera::focus(Vec2 feet) const {
  const Vec2 offset{ahead_, y_up_ ? settings_.above : -settings_.above};
  return feet + detail::quarter_turned(offset, turn_) * tile_size_;
}

/// Returns the nearest centre from which the character is in view.
Vec2 FollowCamera::showing(Vec2 feet, Vec2 center) const {
  const double margin = detail::greater(settings_.margin, 0) * tile_size_;
  const double headroom = detail::greater(settings_.headroom, 0) * tile_size_;
  // The box to show, about the feet.
  const Rect upright{{-margin, down_ > 0 ? -headroom : -margin},
                     {margin, down_ > 0 ? margin : headroom}};
  const Rect shown = detail::quarter_turned(upright, turn_);
  for (const auto axis : {&Vec2::x, &Vec2::y}) {
    if (view_size_.*axis == 0) continue;
    const double low = feet.*axis + shown.max.*axis - view_size_.*axis / 2;
    const double high = feet.*axis + shown.min.*axis + view_size_.*axis / 2;
    center.*axis = within_or_midway(center.*axis, low, high);
  }
  return center;
}

Vec2 FollowCamera::confined(Vec2 center) const {
  if (!bounds_) return center;
  for (const auto axis : {&Vec2::x, &Vec2::y}) {
    const double low = bounds_->min.*axis + view_size_.*axis / 2;
    const double high = bounds_->max.*axis - view_size_.*axis / 2;
    center.*axis = within_or_midway(center.*axis, low, high);
  }
  return center;
}

}  // namespace surefoot
