// Senses water in 2D, for swimming.
#include <array>

#include "motor/moves.hpp"
#include "motor/shared_moves.hpp"

namespace surefoot::detail {
namespace {

/// `share` is a `waterline`. It is of the standing height, so crouching in a puddle is no swim.
bool under_water(const Step& s, double share) {
  const double y = -standing_size(s.prepared, s.state).y * share;
  return s
      .overlap({{-s.size.x / 4, y - s.prepared.touch}, {s.size.x / 4, y + s.prepared.touch}},
               Kind::water)
      .has_value();
}

/// Returns the vertical speed at which a swimmer keeps its depth, in water that moves or flows.
double treading_speed(const Step& s) {
  std::array<Zone, 4> found;
  const Rect box{{-s.size.x / 4, -s.size.y}, {s.size.x / 4, 0}};
  double water = 0;
  for (const Zone& zone : s.zones(box, kinds(Kind::water), found)) {
    if (zone.on_platform) water = zone.velocity.y * s.down;
  }
  return water - s.drift.y;
}

}  // namespace

bool may_act(move::Swim /*move*/, const BodilessStep& s) {
  return s.in_zone(Kind::water);
}

bool act(move::Swim /*move*/, Step& s) {
  const Tuning::Swim& tuning = s.tuning().swim;
  const bool diving = s.holds(button::down);
  const InWater state = take_to_water(s, diving, under_water, refill);
  if (state != InWater::swims) return state == InWater::leaps_out;
  Vec2 stick{s.stick.x, s.holds(button::jump) && !diving ? -1 : s.stick.y};
  stick = stick * (1 / greater(length(stick), 1));
  Vec2 target{stick.x * tuning.speed, stick.y != 0 ? stick.y * tuning.speed : -tuning.float_speed};
  if (!under_water(s, waterline::floating)) {
    const double treading = treading_speed(s);
    if (target.y < treading) {
      target.y = treading;
      if (!under_water(s, waterline::highest)) s.vy = greater(s.vy, treading);
    }
  }
  s.vx = ease_in_water(s, s.vx, target.x);
  s.vy = ease_in_water(s, s.vy, target.y);
  s.action = Action::swim;
  return true;
}

}  // namespace surefoot::detail
