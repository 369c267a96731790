#include "surefoot/game/camera.hpp"

#include <cmath>

#include "base/exact_math.hpp"

namespace surefoot {

FollowCamera::FollowCamera(const CameraSettings& settings, double tile_size, bool y_up)
    : settings_(settings), tile_size_(tile_size), y_up_(y_up) {}

void FollowCamera::set_view_size(Vec2 size) {
  if (detail::finite(size)) view_size_ = {std::abs(size.x), std::abs(size.y)};
}

void FollowCamera::set_bounds(const std::optional<Rect>& bounds) {
  bounds_ = bounds;
}

void FollowCamera::update(Vec2 feet, int facing, double frame_seconds) {
  if (!detail::finite(feet) || !std::isfinite(frame_seconds) || frame_seconds < 0) return;
  if (!placed_) return snap(feet, facing);
  const auto share = [&](double rate) {
    return detail::eased_share(detail::greater(rate, 0), frame_seconds);
  };
  ahead_ += (detail::sign(facing) * settings_.ahead - ahead_) * share(settings_.ahead_rate);
  // Easing toward a confined target slows the camera down before an edge rather than at it.
  center_ = center() + (confined(focus(feet)) - center()) * share(settings_.follow_rate);
}

void FollowCamera::snap(Vec2 feet, int facing) {
  if (!detail::finite(feet)) return;
  placed_ = true;
  ahead_ = detail::sign(facing) * settings_.ahead;
  center_ = focus(feet);
}

Vec2 FollowCamera::center() const {
  return confined(center_);
}

Rect FollowCamera::view() const {
  return {center() - view_size_ * 0.5, center() + view_size_ * 0.5};
}

Vec2 FollowCamera::focus(Vec2 feet) const {
  return feet + Vec2{ahead_, y_up_ ? settings_.above : -settings_.above} * tile_size_;
}

Vec2 FollowCamera::confined(Vec2 center) const {
  if (!bounds_) return center;
  for (const auto axis : {&Vec2::x, &Vec2::y}) {
    const double low = bounds_->min.*axis + view_size_.*axis / 2;
    const double high = bounds_->max.*axis - view_size_.*axis / 2;
    center.*axis = low > high ? (low + high) / 2 : detail::clamped(center.*axis, low, high);
  }
  return center;
}

}  // namespace surefoot
