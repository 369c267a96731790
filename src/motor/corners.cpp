#include "motor/moves.hpp"

// Near misses at corners. They are mended after the move, so a step that hits nothing pays nothing.
namespace surefoot::detail {
namespace {

/// The least shift along `aside`, up to `reach`, from which the way along `ahead` is clear.
std::optional<double> shift_to_clear(const Step& s, Vec2 aside, double reach, Vec2 ahead) {
  const Vec2 probe = ahead * (100 * s.prepared.touch);
  if (const std::optional<Hit> block = s.cast({}, aside * reach)) reach *= block->fraction;
  // Several tries, because the opening may be narrower than the reach.
  constexpr int tries = 6;
  for (int i = 1; i <= tries && reach > s.prepared.touch; ++i) {
    const double shift = reach * i / tries;
    if (s.cast(aside * shift, probe)) continue;
    const std::optional<Hit> corner = s.cast(aside * shift + probe, aside * -shift);
    // A slope that recedes is not a corner.
    if (!corner || dot(corner->normal, aside) < s.prepared.floor_normal) return {};
    return shift * (1 - corner->fraction);
  }
  return {};
}

void slip_round_ceiling(Step& s, Vec2 planned) {
  std::optional<double> best;
  int side = 0;
  for (const int direction : {+s.state.facing, -s.state.facing}) {
    if (direction * planned.x < 0) continue;
    const std::optional<double> shift =
        shift_to_clear(s, {static_cast<double>(direction), 0}, s.tuning().correction.head, {0, -1});
    if (shift && (!best || *shift < *best - s.prepared.touch)) {
      best = shift;
      side = direction;
    }
  }
  if (!best) return;
  s.nudge({side * *best, 0});
  s.vy = planned.y;
  s.state.contacts.ceiling = false;
}

void pop_onto_ledge(Step& s, Vec2 planned) {
  const double side = s.state.contacts.wall;
  const double reach = s.tuning().correction.ledge;
  if (s.cast_ray({0, -reach - s.prepared.touch}, {side * (s.size.x / 2 + s.prepared.touch), 0}))
    return;
  const std::optional<double> lift = shift_to_clear(s, {0, -1}, reach, {side, 0});
  if (!lift) return;
  s.nudge({0, -*lift});
  s.nudge({side * 100 * s.prepared.touch, 0});
  s.vx = planned.x;
  s.vy = lesser(s.vy, 0);
  s.state.contacts.wall = 0;
}

void pop_onto_one_way(Step& s) {
  double reach = s.tuning().correction.one_way;
  if (const std::optional<Hit> block = s.cast({}, {0, -reach})) reach *= block->fraction;
  const std::optional<Hit> top = s.cast({0, -reach}, {0, reach});
  if (!top || top->surface.kind == Kind::solid) return;
  s.nudge({0, -reach * (1 - top->fraction)});
  s.vy = 0;
}

}  // namespace

bool may_act(move::CornerCorrection /*move*/, const BodilessStep& s) {
  if (!s.prepared.corrects_corners) return false;
  const Contacts& contacts = s.state.contacts;
  const bool at_apex = (s.planned.y >= 0) & (s.state.velocity.y * s.down < 0);
  return s.action == Action::dash || contacts.ceiling ||
         (!contacts.ground && (contacts.wall != 0 || at_apex));
}

bool act(move::CornerCorrection /*move*/, Step& s) {
  const Vec2 planned = s.planned;
  const Tuning::Correction& reach = s.tuning().correction;
  const Contacts& contacts = s.state.contacts;
  const bool dashing = s.action == Action::dash;
  const bool flying = s.action == Action::idle || s.action == Action::glide;
  if (!dashing && (!flying || contacts.ground)) return false;

  if (contacts.ceiling && planned.y < 0 && reach.head > 0) slip_round_ceiling(s, planned);
  const bool past_apex = s.jump.ground_jump_used && planned.y >= 0;
  if (contacts.wall * planned.x > 0 && reach.ledge > 0 && (dashing ? planned.y == 0 : past_apex)) {
    pop_onto_ledge(s, planned);
  }
  const bool at_apex = past_apex && s.state.velocity.y * s.down < 0;
  if (reach.one_way > 0 && !contacts.ground && (dashing ? planned.y == 0 : at_apex)) {
    pop_onto_one_way(s);
  }
  return false;
}

}  // namespace surefoot::detail
