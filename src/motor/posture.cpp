#include "motor/moves.hpp"

namespace surefoot::detail {

bool may_act(move::Posture /*move*/, const BodilessStep& s) {
  return s.holds(button::slide | button::down | button::crouch) || s.state.crouched ||
         !same_bits(s.size, standing_size(s.prepared, s.state));
}

bool act(move::Posture /*move*/, Step& s) {
  const Tuning& t = s.tuning();
  MotorState& state = s.state;
  const Vec2 standing = standing_size(s.prepared, state);
  const bool free = s.grounded && s.action == Action::idle;
  const bool slides = free && t.slide.enabled && s.holds(button::slide) &&
                      std::abs(s.vx) > t.slide.min_speed && s.allows(Action::slide);
  const bool crouches = free && t.crouch.enabled && s.holds(button::down | button::crouch) &&
                        s.allows(Action::crouch);
  const bool low = slides || crouches;
  const Vec2 wanted{standing.x, low ? standing.y * t.crouch.height_factor : standing.y};
  // A size that an ability has set during this step stands.
  if (!s.resized_by_ability && s.size != wanted && s.body.resize(wanted)) s.size = wanted;
  const bool pinned = !low && state.crouched && s.size != wanted && !s.resized_by_ability;
  state.crouched = low || pinned;
  if (!state.crouched || !free) return false;

  if (crouches) s.stick.x = s.aim.x;
  if (pinned && t.crouch.auto_crawl) s.stick.x = state.facing;
  if (slides) {
    s.action = Action::slide;
  } else {
    s.action = s.stick.x != 0 && s.allows(Action::crawl) ? Action::crawl : Action::crouch;
  }
  return false;
}

}  // namespace surefoot::detail
