#include "jolt/settle.hpp"

#include <algorithm>

namespace surefoot::detail::on_jolt {
namespace {

constexpr int most_rounds = 20;
/// After this many rounds, any place with no overlap is good enough.
constexpr int exact_rounds = 8;
/// Sliding round an edge can end a little farther away than the stride was long.
constexpr double longest_slide = 1.25;
/// Something that moves into the capsule squeezes it aside by at most this many times the overlap.
/// A sharper wedge than that crushes it instead of shooting it out.
constexpr double sharpest_squeeze = 4;

bool same_piece(const Touch& a, const Touch& b) {
  return a.body == b.body && a.part == b.part;
}

}  // namespace

Legs::Legs(const Prepared& p, Capsule size, Vec3 near)
    : capsule(size),
      // Jolt's normals are floats, and a limit of 45 degrees must take a slope of 45 degrees.
      floor_normal(p.floor_normal - 1e-3),
      steepest(std::sqrt(1 - floor_normal * floor_normal) / floor_normal),
      // A round foot rolls over any bump that it meets at a walkable angle.
      step_up(greater(p.tuning.body.step_up, size.radius * (1 - floor_normal))),
      snap(greater(p.tuning.body.snap, size.radius / 16)),
      recovery(p.tuning.body.recovery),
      seconds(p.dt),
      // Far from the origin, a float cannot tell such short lengths apart.
      tolerance(lesser(greater(2e-4 * p.tuning.tile_size, 2.4e-7 * greatest_part(near)),
                       size.radius / 100)),
      surfs(p.tuning.slope.surf) {}

void Settler::begin(Stride stride, Vec3 from, const Ground3d& ground, Vec3 displacement) {
  const bool walks = stride == Stride::walk;
  stride_ = stride;
  from_ = from;
  length_ = length(displacement);
  level_ = from.y + (walks ? ground.above : 0);
  slope_ = walks ? gradient(ground.normal) : 0;
  highest_ =
      level_ + legs_.tolerance +
      (walks ? legs_.step_up + length_ * slope_ : lesser(legs_.step_up, legs_.capsule.radius));
  intrusion_ = carried_;
  pinched_ = false;
}

bool Settler::is_face(const Touch& touch) const {
  return touch.normal.y > 1 - 1e-8 || dot(touch.normal, surroundings_.face_normal(touch)) > 0.9999;
}

std::optional<Tread> Settler::tread_behind(const Touch& touch) const {
  if (touch.point.y > highest_ && touch.normal.y > 0.01) return {};
  const double inset = legs_.capsule.radius / 20;
  const Vec3 inward = direction_of(level_part(touch.normal)) * -1;
  const auto probe = [&](double distance) -> std::optional<Tread> {
    // A sloping tread is higher here than at its edge.
    const double top = highest_ + inset * legs_.steepest;
    const double bottom = touch.point.y - inset * (1 + legs_.steepest);
    if (top <= bottom) return {};
    const Vec3 from = level_part(touch.point) + inward * distance + upward(top);
    std::optional<Tread> tread = surroundings_.look_down(from, top - bottom);
    if (!tread || tread->normal.y < legs_.floor_normal) return {};
    tread->height += inset * dot(tread->normal, inward) / tread->normal.y;
    return tread->height <= highest_ ? tread : std::nullopt;
  };
  if (const std::optional<Tread> tread = probe(inset)) return tread;
  // A bevelled kerb has its tread further in, where the bevel would reach the highest step.
  if (touch.normal.y < 0.01 || !is_face(touch)) return {};
  return probe(inset + (highest_ - touch.point.y) / gradient(touch.normal));
}

/// False if it is a blocker instead.
bool Settler::supports(const Touch& touch, Vec3 feet) {
  if (stride_ == Stride::walk && touch.mobility == Mobility::dynamic &&
      yielding_.loose.has(touch.body)) {
    return false;
  }
  const double radius = legs_.capsule.radius;
  const double out = length(level_part(touch.point - feet));
  const bool underfoot = out < radius - 2 * legs_.tolerance;
  Tread tread{touch.point.y, touch.normal};
  double point_height = touch.point.y;
  if (touch.normal.y >= legs_.floor_normal) {
    const bool too_high = stride_ == Stride::walk && tread.height > highest_;
    if ((too_high || !underfoot) && !is_face(touch)) return !too_high;
  } else {
    if (touch.normal.y < -0.01 || (!underfoot && touch.gap >= -legs_.tolerance)) return false;
    const std::optional<Tread> behind = tread_behind(touch);
    if (!behind) return false;
    // A riser ends at its tread. A mesh has no inside, so beneath that the probe may have met the
    // underside of the same wall.
    const bool is_riser = touch.normal.y < 0.01;
    if (is_riser && behind->height < touch.point.y - 2 * legs_.tolerance) return false;
    if (!underfoot) return true;
    tread = *behind;
    // Beside a riser, the edge to rest on is at its top.
    if (is_riser) point_height = tread.height;
  }
  if (stride_ == Stride::walk && touch.gap > legs_.tolerance) {
    const double slope = greater(slope_, lesser(gradient(touch.normal), legs_.steepest));
    if (tread.height < level_ - legs_.snap - length_ * slope - legs_.tolerance) return true;
  }
  // Resting on the nearest point is exact for an edge, and for a face once the gap is closed.
  const double rest = underfoot ? point_height + std::sqrt(radius * radius - out * out) - radius
                                : feet.y - touch.gap / touch.normal.y;
  if (!support_ || rest > support_->feet) support_ = {touch, rest, tread};
  return true;
}

void Settler::sense(Vec3 feet, double margin) {
  support_.reset();
  surroundings_.touches(feet, legs_.capsule, margin, blockers_);
  for (std::size_t i = blockers_.size(); i-- > 0;) {
    Touch& touch = blockers_[i];
    const bool yields = yielding_.enabled && touch.mobility == Mobility::dynamic;
    if ((only_fixed_ && touch.mobility != Mobility::fixed) ||
        (stride_ != Stride::escape && supports(touch, feet)) ||
        (yields && yielding_.in_solver.has(touch.body))) {
      blockers_.remove(i);
    } else if (yields) {
      touch.gap = greater(touch.gap + yielding_.depth, dot(touch.normal, feet - yielding_.origin));
    } else if (stride_ == Stride::escape && feet == from_) {
      intrusion_ = greater(intrusion_, -touch.gap);
    } else if (touch.mobility != Mobility::fixed) {
      const double advance = dot(surroundings_.velocity_at(touch), touch.normal) * legs_.seconds;
      intrusion_ = greater(intrusion_, lesser(-touch.gap, advance));
    }
  }
}

void Settler::sides(Vec3 feet, const Ground3d& ground, Touches& found) {
  begin(ground.on && !ground.wedged ? Stride::walk : Stride::vertical, feet, ground, {});
  surroundings_.touches(feet, legs_.capsule, 4 * legs_.tolerance, found);
  for (std::size_t i = found.size(); i-- > 0;) {
    if (supports(found[i], feet)) found.remove(i);
  }
}

/// The place nearest to the target that is clear of all met so far, and of the deepest new one.
std::optional<Vec3> Settler::clear_of_blockers(Rest& rest, Vec3 target) {
  auto& met = rest.blockers;
  for (std::size_t i = met.size(); i-- > 0;) {
    const Touch* now = std::find_if(blockers_.begin(), blockers_.end(),
                                    [&](const Touch& touch) { return same_piece(touch, met[i]); });
    if (now == blockers_.end()) {
      met.remove(i);
    } else {
      met[i] = *now;
    }
  }
  const Touch* deepest =
      std::min_element(blockers_.begin(), blockers_.end(),
                       [](const Touch& a, const Touch& b) { return a.gap < b.gap; });
  if (deepest != blockers_.end() && deepest->gap < -legs_.tolerance &&
      std::none_of(met.begin(), met.end(),
                   [&](const Touch& t) { return same_piece(t, *deepest); })) {
    if (met.full()) met.remove(0);
    met.add(*deepest);
  }

  HalfSpaces spaces;
  for (const Touch& touch : met) {
    const Vec3 normal = rest.upright ? level_part(touch.normal) : touch.normal;
    const double lean = length(normal);
    if (lean < 0.05) {
      if (touch.gap < -legs_.tolerance) return {};
      continue;
    }
    for (const HalfSpace& other : spaces) pinched_ |= dot(other.normal, normal) < -0.5 * lean;
    spaces.add({normal * (1 / lean), -touch.gap / lean});
  }
  const Vec3 wanted = rest.upright ? level_part(target - rest.feet) : target - rest.feet;
  return nearest_within(spaces, wanted, legs_.tolerance / 2);
}

/// Past an edge, there is ground near enough beneath to walk down to.
bool Settler::ground_follows(Vec3 feet) const {
  const double run = legs_.capsule.radius + length_;
  const double level = support_->tread.height;
  const double drop = legs_.snap + legs_.tolerance;
  const std::optional<Tread> below =
      surroundings_.look_down({feet.x, feet.y + legs_.capsule.radius, feet.z},
                              feet.y + legs_.capsule.radius - level + drop + run * legs_.steepest);
  return below && below->normal.y >= legs_.floor_normal &&
         level - below->height <= drop + run * gradient(below->normal);
}

double Settler::resting_height(Vec3 feet, Vec3 target) const {
  if (stride_ != Stride::walk) return support_ ? greater(support_->feet, target.y) : target.y;
  // Over a drop it stays level to the very edge, instead of rolling off it.
  const bool sinks = support_->feet < from_.y - legs_.tolerance;
  if (sinks && !is_face(support_->touch) && !ground_follows(feet)) return from_.y;
  // Beside an edge the height is ill-conditioned, so touching is enough.
  const bool touching = std::abs(support_->touch.gap) <= legs_.tolerance / 2;
  return touching && std::abs(support_->feet - feet.y) > legs_.tolerance ? feet.y : support_->feet;
}

/// The last tiny rise of a stride is not sensed again, so it must make no overlap. In a sharp wedge
/// the next stride could find no way out of one.
bool Settler::has_room_to_rise(double rise) const {
  return std::none_of(blockers_.begin(), blockers_.end(), [&](const Touch& touch) {
    const double opening = touch.normal.y * rise;
    return opening < 0 && touch.gap + opening < -0.9 * legs_.tolerance;
  });
}

/// Freeing the capsule has taken it farther sideways than the stride and any push account for.
bool Settler::strays(Vec3 feet) const {
  const double reach = longest_slide * length_ + sharpest_squeeze * (intrusion_ + legs_.tolerance);
  return yielding_.enabled && length(level_part(feet - from_)) > reach;
}

void Settler::stand(Rest& rest) const {
  const Touch& touch = support_->touch;
  Vec3 normal = support_->tread.normal;
  rest.on_face = touch.normal.y >= legs_.floor_normal && is_face(touch);
  if (touch.normal.y >= legs_.floor_normal && !rest.on_face) {
    const Vec3 face = surroundings_.face_normal(touch);
    normal = face.y >= legs_.floor_normal ? face : upward(1);
  }
  rest.ground = {.on = true,
                 .body = touch.body,
                 .part = touch.part,
                 .point = touch.point,
                 .normal = normal,
                 .velocity = surroundings_.velocity_at(touch),
                 .above = support_->tread.height - rest.feet.y};
}

std::optional<Rest> Settler::settle(Stride stride, Vec3 from, const Ground3d& ground,
                                    Vec3 displacement) {
  begin(stride, from, ground, displacement);
  const bool walks = stride == Stride::walk;
  const double tolerance = legs_.tolerance;
  Vec3 target = from + displacement;
  if (walks) target.y -= dot(ground.normal, displacement) / ground.normal.y;

  Rest rest;
  rest.feet = target;
  rest.upright = walks || stride == Stride::across;
  const double near = legs_.longest_stride();
  const double far =
      greater(legs_.snap + length_ * (slope_ + legs_.steepest), near) + 2 * tolerance;
  double margin = 4 * tolerance;
  for (int round = 0; round < most_rounds; ++round) {
    sense(rest.feet, margin);
    if (support_ && support_->feet >= rest.feet.y - tolerance) rest.upright = true;

    const bool overlaps = std::any_of(blockers_.begin(), blockers_.end(),
                                      [&](const Touch& touch) { return touch.gap < -tolerance; });
    if (overlaps || (!rest.blockers.empty() && round < exact_rounds)) {
      const std::optional<Vec3> shift = clear_of_blockers(rest, target);
      if (!shift) return {};
      if (overlaps || length(*shift) > tolerance) {
        // A little at a time, so that it is never pushed through something thin.
        rest.feet = rest.feet + limited(*shift, near);
        margin = greater(margin, near);
        continue;
      }
    }
    if (walks && !support_) {
      if (margin >= far) return Rest{};
      margin = far;
      continue;
    }
    const double rise = rest.upright ? resting_height(rest.feet, target) - rest.feet.y : 0;
    if (std::abs(rise) > tolerance) {
      rest.feet.y += rise;
      // Only a lift may raise it from deep inside.
      const double most = legs_.step_up + legs_.capsule.radius + length_ * legs_.steepest;
      if (rise > most && support_ && support_->touch.mobility != Mobility::kinematic) return {};
      margin = greater(margin, near);
      continue;
    }
    if (std::abs(rise) > tolerance / 20 && has_room_to_rise(rise)) rest.feet.y += rise;
    // It has popped out on the far side of a gap that is too narrow for it.
    if (pinched_ && dot(rest.feet - target, displacement) > tolerance * length_) return {};
    if (strays(rest.feet)) return {};
    if (support_ && (walks || support_->feet >= rest.feet.y - tolerance)) stand(rest);
    return rest;
  }
  return {};
}

}  // namespace surefoot::detail::on_jolt
