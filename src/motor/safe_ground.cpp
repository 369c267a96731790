#include "motor/moves.hpp"

namespace surefoot::detail {

bool may_act(move::SafeGround /*move*/, const BodilessStep& s) {
  return s.tuning().safe_ground.enabled && s.state.contacts.ground;
}

bool act(move::SafeGround /*move*/, Step& s) {
  const Tuning::SafeGround& tuning = s.tuning().safe_ground;
  const Contacts& contacts = s.state.contacts;
  if (contacts.ground_velocity != Vec2{} || s.state.crouched || s.in_zone(Kind::hazard)) {
    return false;
  }
  const Vec2 probe{0, tuning.probe_length};
  if (s.cast_ray({-tuning.margin, -tuning.probe_lift}, probe) &&
      s.cast_ray({tuning.margin, -tuning.probe_lift}, probe)) {
    s.state.respawn_point = s.body.position();
  }
  return false;
}

}  // namespace surefoot::detail
