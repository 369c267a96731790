#include "jolt/travel.hpp"

#include <algorithm>
#include <tuple>

namespace surefoot::detail::on_jolt {
namespace {

constexpr int most_strides = 1024;
constexpr int most_halvings = 4;

class Traveller {
 public:
  Traveller(const Surroundings& surroundings, const Legs& legs, const Yielding& yielding,
            Travel& state)
      : surroundings_(surroundings),
        legs_(legs),
        yielding_(yielding),
        settler_(surroundings, legs, yielding),
        t_(state) {}

  void carry(Vec3 displacement) {
    // A short carry is freed by the first stride. A long one could cross a thin wall.
    const int count = strides_for(displacement);
    const Vec3 piece = displacement * (1.0 / count);
    if (count > 1) {
      Settler fixed(surroundings_, legs_, yielding_);
      fixed.meet_only_fixed();
      for (int i = 1; i < count; ++i) {
        if (const auto rest = fixed.settle(Stride::escape, t_.feet, {}, piece))
          t_.feet = rest->feet;
      }
    }
    t_.feet = t_.feet + piece;
    if (piece != Vec3{}) settler_.allow_for_carry(length(piece));
  }

  void go(Vec3 displacement) {
    const int count = strides_for(displacement);
    const Vec3 piece = limited(displacement * (1.0 / count), legs_.longest_stride());
    // What wedges it is found again by falling a little.
    const bool was_wedged = t_.ground.wedged;
    const Vec3 probe = upward(was_wedged ? -legs_.longest_stride() / 8 : 0);
    for (int i = 0; i < count; ++i) {
      if (t_.ground.wedged) t_.ground = {};
      if (!(t_.ground.on ? walk(level_part(piece)) : fly(piece + probe))) return escape();
    }
  }

 private:
  int strides_for(Vec3 displacement) const {
    const double count = std::ceil(length(displacement) / legs_.longest_stride());
    return static_cast<int>(clamped(count, 1, most_strides));
  }

  /// As much of the stride as has room, down to none of it.
  std::optional<Rest> attempt(Stride stride, Vec3 piece) {
    for (int halvings = 0; halvings <= most_halvings && piece != Vec3{}; ++halvings) {
      if (auto rest = settler_.settle(stride, t_.feet, t_.ground, piece)) return rest;
      piece = piece * 0.5;
    }
    if (piece != Vec3{}) {
      t_.velocity = stride == Stride::vertical ? level_part(t_.velocity) : upward(t_.velocity.y);
    }
    return settler_.settle(stride, t_.feet, t_.ground, {});
  }

  bool walk(Vec3 piece) {
    const std::optional<Rest> rest = attempt(Stride::walk, piece);
    if (!rest) return false;
    if (!rest->ground.on) {
      t_.ground = {};
      return fly(piece);
    }
    const Vec3 moved = rest->feet - t_.feet;
    t_.stepped += dot(moved, t_.ground.normal) / t_.ground.normal.y;
    lean(*rest);
    t_.ground = rest->ground;
    return true;
  }

  bool fly(Vec3 piece) {
    const double reach = length(piece) / 2 + 5 * legs_.tolerance;
    if (surroundings_.is_far_from_all(t_.feet + piece * 0.5, legs_.capsule, reach)) {
      t_.feet = t_.feet + piece;
      return true;
    }
    if (legs_.surfs) return fly_leg(Stride::vertical, piece);
    const Vec3 vertical = upward(piece.y);
    const bool rising = piece.y > 0;
    bool free = rising && fly_leg(Stride::vertical, vertical);
    if (t_.ground.on) return walk(level_part(piece));
    free = fly_leg(Stride::across, level_part(piece)) || free;
    if (!rising && !t_.ground.on) free = fly_leg(Stride::vertical, vertical) || free;
    return free;
  }

  bool fly_leg(Stride stride, Vec3 piece) {
    const double before = t_.velocity.y;
    const std::optional<Rest> rest = attempt(stride, piece);
    if (!rest) return false;
    const double descent = t_.feet.y - rest->feet.y;
    const Vec3 level_before = level_part(t_.velocity);
    lean(*rest);
    // The head slides past what it grazes, but its rise does not become speed to the side. Only a
    // wall that advances gives it any.
    if (piece.y > 0 && length(level_part(t_.velocity)) > length(level_before)) {
      const Vec3 away = t_.wall ? direction_of(level_part(t_.wall->normal)) : Vec3{};
      const double advance = t_.wall ? t_.wall->approach - dot(t_.frame, away) : 0;
      const double gain = advance > 0 ? greater(advance - dot(level_before, away), 0) : 0;
      t_.velocity = level_before + away * gain + upward(t_.velocity.y);
    }
    if (rest->ground.on) {
      // An edge that is brushed on the way up lifts the feet, and the jump goes on.
      const Vec3 relative = t_.velocity + t_.frame - rest->ground.velocity;
      const double approach = rest->on_face ? -dot(relative, rest->ground.normal) : -relative.y;
      if (approach >= 0) land(rest->ground, approach);
    } else if (piece.y < 0 && is_wedged(*rest, descent)) {
      Ground3d ground{.on = true, .wedged = true, .point = t_.feet, .normal = upward(1)};
      if (!rest->blockers.empty()) ground.body = rest->blockers[0].body;
      land(ground, -before);
    } else if (piece.y > 0 && before > 0 && t_.velocity.y < before / 2) {
      t_.bump_speed = before;
    }
    return true;
  }

  /// The crease between the faces beneath it is no steeper than a floor.
  bool is_wedged(const Rest& rest, double descent) const {
    if (rest.blockers.empty()) return descent == 0;
    HalfSpaces spaces;
    for (const Touch& touch : rest.blockers) spaces.add({touch.normal, 0});
    const Vec3 slide = nearest_within(spaces, upward(-1), 1e-6).value_or(Vec3{});
    return spaces.size() > 1 && length(slide) <= legs_.steepest * legs_.floor_normal;
  }

  void land(const Ground3d& ground, double speed) {
    t_.ground = ground;
    t_.landing_speed = greater(speed, 0);
    t_.velocity = level_part(t_.velocity + t_.frame - ground.velocity);
    t_.frame = ground.velocity;
    t_.steep_normal = {};
  }

  /// Moves there, and gives up the velocity into whatever it leans on.
  void lean(const Rest& rest) {
    t_.feet = rest.feet;
    if (rest.blockers.empty()) return;
    HalfSpaces spaces;
    for (const Touch& touch : rest.blockers) {
      const Vec3 normal = direction_of(rest.upright ? level_part(touch.normal) : touch.normal);
      if (touch.gap > 2 * legs_.tolerance || normal == Vec3{}) continue;
      double least = dot(normal, surroundings_.velocity_at(touch) - t_.frame);
      if (yielding_.enabled && touch.mobility == Mobility::dynamic) {
        // The solver needs this momentum to push with.
        if (!yielding_.stops) continue;
        least = lesser(least, 0);
      }
      spaces.add({normal, least});
      if (is_wall(touch)) note_impact(touch);
      if (!t_.ground.on && touch.normal.y > greater(t_.steep_normal.y, 0.05)) {
        t_.steep_normal = touch.normal;
      }
    }
    t_.velocity = allowed_velocity(spaces);
  }

  void note_impact(const Touch& wall) {
    const Vec3 normal = wall.normal;
    const double approach = dot(normal, surroundings_.velocity_at(wall));
    const double speed = approach - dot(normal, t_.velocity + t_.frame);
    if (speed > (t_.wall ? t_.wall->speed : 0)) t_.wall = {wall.body, normal, speed, approach};
  }

  /// A moving wall gives the capsule its own speed. A wedge between it and another wall could give
  /// any speed, so there the capsule is only moved aside, and gains none.
  Vec3 allowed_velocity(HalfSpaces& spaces) const {
    double fastest_wall = 0;
    for (const HalfSpace& space : spaces) fastest_wall = greater(fastest_wall, space.least);
    const Vec3 pushed = nearest_within(spaces, t_.velocity, legs_.tolerance).value_or(Vec3{});
    const double most_squared = dot(t_.velocity, t_.velocity) + fastest_wall * fastest_wall;
    if (fastest_wall == 0 || length(pushed) <= std::sqrt(most_squared) + legs_.tolerance) {
      return pushed;
    }
    for (HalfSpace& space : spaces) space.least = lesser(space.least, 0);
    return nearest_within(spaces, t_.velocity, legs_.tolerance).value_or(Vec3{});
  }

  std::optional<Rest> way_out() {
    const std::optional<Rest> rest = settler_.settle(Stride::escape, t_.feet, {}, {});
    const double most = greater(legs_.recovery, legs_.capsule.radius);
    return rest && length(rest->feet - t_.feet) <= most ? rest : std::nullopt;
  }

  /// It overlaps something where it stands.
  void escape() {
    if (const std::optional<Rest> rest = way_out()) return lean(*rest);
    Touches touches;
    surroundings_.touches(t_.feet, legs_.capsule, legs_.longest_stride(), touches);
    std::sort(touches.begin(), touches.end(), [](const Touch& a, const Touch& b) {
      return std::tie(a.gap, a.body, a.part) < std::tie(b.gap, b.body, b.part);
    });
    for (const Touch& touch : touches) {
      if (touch.mobility == Mobility::fixed && !t_.enclosure) t_.enclosure = touch.body;
      if (touch.mobility == Mobility::kinematic && !t_.crusher) t_.crusher = touch.body;
    }
    t_.velocity = {};
    // Whatever else happens, it stays on its own side of the level's walls.
    settler_.meet_only_fixed();
    if (const std::optional<Rest> rest = way_out()) t_.feet = rest->feet;
  }

  const Surroundings& surroundings_;
  const Legs& legs_;
  const Yielding& yielding_;
  Settler settler_;
  Travel& t_;
};

}  // namespace

void travel(const Surroundings& surroundings, const Legs& legs, const Yielding& yielding,
            Vec3 carry, Vec3 displacement, Travel& state) {
  Traveller traveller(surroundings, legs, yielding, state);
  traveller.carry(carry);
  traveller.go(displacement);
}

std::optional<Rest> find_room(const Surroundings& surroundings, const Legs& legs, Vec3 feet) {
  const Yielding none;
  Settler settler(surroundings, legs, none);
  for (const Stride stride : {Stride::vertical, Stride::escape}) {
    const std::optional<Rest> rest = settler.settle(stride, feet, {}, {});
    if (!rest || length(rest->feet - feet) > legs.recovery + legs.tolerance) continue;
    const std::optional<Rest> landed =
        settler.settle(Stride::vertical, rest->feet, {}, upward(-5 * legs.tolerance));
    return landed && landed->ground.on ? landed : rest;
  }
  return {};
}

}  // namespace surefoot::detail::on_jolt
