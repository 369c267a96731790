// Carrying, pushing and crushing. The body and every platform move through the step together, and
// each contact on the way limits the body's motion, so the order of the platforms never matters.
#include <array>

#include "world/solver.hpp"

namespace surefoot::detail {
namespace {

/// A wedge that would squeeze the body out faster than this many times its own speed crushes it.
constexpr double fastest_squeeze = 8;

/// A motion may break a contact's limit by this share of the fastest speed. At 0, rounding would
/// rule out the motion that runs exactly along a contact, and the body would be crushed.
constexpr double limit_slack = 1e-12;

/// The contacts that limit the body's motion at one moment.
struct Limits {
  std::array<SweepHit, 6> hits;
  std::size_t count = 0;

  std::span<const SweepHit> all() const { return {hits.data(), count}; }
};

/// The least that the body must move along a contact's normal in a step to stay clear of it.
double least_rate(const SweepHit& hit) {
  return dot(hit.normal, hit.delta);
}

/// Of two motions as near to the wanted one, the slower wins, then the higher, then the one faced.
bool nearer(Vec2 motion, Vec2 other, Vec2 wanted, double facing, double slack) {
  for (const double lead : {length(other - wanted) - length(motion - wanted),
                            length(other) - length(motion), other.y - motion.y}) {
    if (std::abs(lead) > slack) return lead > 0;
  }
  return (motion.x - other.x) * facing > slack;
}

/// Returns the motion nearest to `wanted` that keeps clear of every contact.
std::optional<Vec2> nearest_allowed(Vec2 wanted, const Limits& limits, const View& view) {
  double fastest = length(wanted);
  for (const SweepHit& hit : limits.all()) fastest = greater(fastest, length(hit.delta));
  std::optional<Vec2> best;
  const auto consider = [&](Vec2 motion) {
    for (const SweepHit& hit : limits.all()) {
      if (dot(hit.normal, motion) < least_rate(hit) - limit_slack * fastest) return;
    }
    if (length(motion) > fastest_squeeze * fastest) return;
    if (!best || nearer(motion, *best, wanted, view.facing, rounding_share * fastest))
      best = motion;
  };
  consider(wanted);
  for (const SweepHit& a : limits.all()) {
    // Floors and ceilings push straight up and down, and walls straight across.
    const double shortfall = least_rate(a) - dot(a.normal, wanted);
    const bool level =
        -a.normal.y >= view.floor_normal || std::abs(a.normal.x) < sideways_push_normal;
    consider(wanted + (level ? Vec2{0, shortfall / a.normal.y} : Vec2{shortfall / a.normal.x, 0}));
    for (const SweepHit& b : limits.all()) {
      const double determinant = cross(a.normal, b.normal);
      if (determinant < rounding_share) continue;
      consider({(least_rate(a) * b.normal.y - least_rate(b) * a.normal.y) / determinant,
                (least_rate(b) * a.normal.x - least_rate(a) * b.normal.x) / determinant});
    }
  }
  if (best) return best;
  for (const SweepHit& a : limits.all()) {
    consider(wanted + a.normal * (least_rate(a) - dot(a.normal, wanted)));
  }
  return best;
}

}  // namespace

bool Solver::carry_and_push(Vec2 carry) {
  constexpr int most_contacts = 32;
  Limits limits;
  SweepHit last_push;
  Vec2 motion = carry;
  double time_left = 1;  // The share of the step that remains.
  for (int i = 0; i < most_contacts; ++i) {
    SweepHit first;
    view.for_each(swept(box.bounds(), motion * time_left), [&](const Piece& piece) {
      const Vec2 relative = (motion - piece.delta()) * time_left;
      if (std::abs(relative.x) + std::abs(relative.y) <=
          touches::least_relative_motion * view.touch)
        return;
      view.sweep_against(piece, box.moved(piece.delta() * time_left), relative, first);
    });
    if (!first) {
      box.feet = box.feet + motion * time_left;
      return true;
    }
    box.feet = box.feet + motion * (time_left * first.time) - first.normal * first.gap;
    mark_path();
    if (length(motion - first.delta) * time_left * first.time > view.touch) limits.count = 0;
    time_left *= 1 - first.time;
    if (least_rate(first) > 0) {
      last_push = first;
      const bool lifts = walkable(first.normal) && first.delta.y < 0;
      const bool lowers = first.normal.y > ceiling_normal && first.delta.y > 0;
      if (!walkable(first.normal)) pushed_from = -sign(first.normal.x);
      if (lifts || lowers) push_speed_ = first.delta.y * view.world.settings.step_rate;
    }
    if (limits.count == limits.hits.size()) break;
    limits.hits[limits.count++] = first;

    std::optional<Vec2> allowed = nearest_allowed(carry, limits, view);
    if (!allowed) {
      // A one-way surface lets the body through rather than crush it.
      Limits solids;
      for (const SweepHit& hit : limits.all()) {
        if (hit.kind == Kind::solid) solids.hits[solids.count++] = hit;
      }
      view.pass_one_way |= solids.count < limits.count;
      if (solids.count < limits.count) push_speed_ = greater(push_speed_, 0);
      limits = solids;
      allowed = nearest_allowed(carry, limits, view);
    }
    if (!allowed) break;
    motion = *allowed;
  }

  // The body has no way on. That is a crush unless the platforms end the step clear of it anyway.
  const std::uint32_t inside = solid_overlapping(box);
  if (inside == View::nobody) return true;
  const SweepHit* push = &last_push;
  const SweepHit* against = nullptr;
  for (const SweepHit& hit : limits.all()) {
    if (least_rate(hit) > least_rate(*push)) push = &hit;
  }
  for (const SweepHit& hit : limits.all()) {
    if (against == nullptr || dot(hit.normal, push->normal) < dot(against->normal, push->normal)) {
      against = &hit;
    }
  }
  pusher = view.world.id_of(*push ? push->collider : inside);
  if (against != nullptr) backstop = view.world.id_of(against->collider);
  footing_.crushed = true;
  footing_.carrier = {};
  return false;
}

bool Solver::follow_platforms(bool grounded) {
  const double grip_reach = view.world.settings.tile_size;
  view.cover(grown(box.bounds(), footing_.carrier && !grounded ? grip_reach : 0));
  if (!view.platforms_near) return true;

  Vec2 carry;
  bool began_inside = false;
  bool any_moves = false;
  const bool has_carrier = view.world.find(footing_.carrier) != nullptr;
  view.for_each(
      grown(box.bounds(), has_carrier && !grounded ? grip_reach : 0), [&](const Piece& piece) {
        if (!piece.on_platform) return;
        any_moves |= piece.delta() != Vec2{};
        const double gap = separation(piece, box.moved(piece.delta()));
        began_inside |= piece.kind == Kind::solid && gap < -touches::inside_platform * view.touch;
        // A platform that was teleported away is no longer where it held the body.
        if (has_carrier && piece.collider == footing_.carrier.index &&
            gap <= (grounded ? touches::resting_gap * view.touch : grip_reach)) {
          carry = piece.delta();
        }
      });
  if (has_carrier && !grounded) {
    // A ladder blocks nothing, so it is not among the pieces above.
    const auto hold_ladder = [&](const Piece& piece) {
      if (piece.collider != footing_.carrier.index || piece.delta() == Vec2{}) return;
      carry = piece.delta();
      any_moves = true;
    };
    view.visit_uncached(grown(box.bounds(), view.world.settings.tile_size), kinds(Kind::ladder),
                        PieceVisitor(hold_ladder));
  }
  if (began_inside) return get_unstuck();
  if (!any_moves) return true;

  const Vec2 carried_to = box.feet + carry;
  const bool free = carry_and_push(carry);
  const bool fell_through = view.pass_one_way;
  view.pass_one_way = false;
  // Being pushed down a slope must not lift the body off it.
  const double shove = std::abs(box.feet.x - carried_to.x);
  if (free && grounded && !fell_through && shove > view.touch) {
    snap_down(shove * steepest_gradient() + settings_.snap);
  }
  mark_path();
  return free;
}

}  // namespace surefoot::detail
