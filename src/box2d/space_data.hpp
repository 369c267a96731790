#pragma once

#include <unordered_map>
#include <vector>

#include "base/exact_math.hpp"
#include "box2d/engine.hpp"
#include "box2d/tolerances.hpp"

namespace surefoot::detail::on_box2d {

struct CharacterData;
struct LevelData;

/// Past this many metres from the origin, a float is coarser than half of Box2D's slop.
inline constexpr double farthest_meters = 20'000;

inline std::uint64_t shape_key(ColliderId id) {
  return std::uint64_t{id.index} << 32U | id.generation;
}

struct SpaceData {
  WorldRef world;
  box2d::SpaceSettings settings;
  double dt;
  /// In the user's units. Surfaces that are out of line by less than this are flush.
  double slop;
  /// In the user's units. Surfaces closer than this touch.
  double touch;
  bool stepping = false;
  /// Each after those that may carry it.
  std::vector<CharacterData*> characters{};
  std::unordered_map<std::uint64_t, const CharacterData*> by_body{};
  /// Of the shapes that `LevelBodies` made.
  std::unordered_map<std::uint64_t, Surface> surfaces{};

  double scale() const { return settings.units_per_meter; }
  Vec2 to_meters(Vec2 point) const { return (point - settings.origin) * (1 / scale()); }
  Vec2 from_meters(Vec2 point) const { return point * scale() + settings.origin; }
  double down() const { return settings.y_up ? -1 : 1; }

  /// Fails if Box2D cannot hold a body there.
  Status check_reach(Vec2 point) const;
};

struct Access {
  static const std::shared_ptr<SpaceData>& data(const box2d::Space& space) { return space.data_; }
  static CharacterData& character(auto& owner) { return *owner.data_; }
  static LevelData& level(auto& bodies) { return *bodies.data_; }
};

}  // namespace surefoot::detail::on_box2d
