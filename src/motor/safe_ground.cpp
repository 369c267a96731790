#include "motor/step.hpp"

namespace surefoot::detail {

void mark_safe_ground(Step& s) {
  const Tuning::SafeGround& tuning = s.p.tuning.safe_ground;
  const Contacts& contacts = s.state.contacts;
  if (!contacts.ground || contacts.ground_velocity != Vec2{} || s.state.crouched ||
      s.in_zone(Kind::hazard)) {
    return;
  }
  const Vec2 probe{0, tuning.probe_length};
  if (s.cast_ray({-tuning.margin, -tuning.probe_lift}, probe) &&
      s.cast_ray({tuning.margin, -tuning.probe_lift}, probe)) {
    s.state.respawn_point = s.body.position();
  }
}

}  // namespace surefoot::detail
