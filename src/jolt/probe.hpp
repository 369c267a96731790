#pragma once

#include "jolt/neighbours.hpp"
#include "jolt/settle.hpp"
#include "surefoot/jolt/ability3d.hpp"

namespace surefoot::detail::on_jolt {

/// A ladder that the capsule overlaps.
struct LadderTouch {
  std::uint32_t body = 0;
  Vec3 normal{};   ///< Level, across its thin side and toward the capsule.
  double top = 0;  ///< The heights of its ends.
  double bottom = 0;
  Vec3 lean{};           ///< How far it goes sideways for each unit of height.
  bool is_pole = false;  ///< It has no thin side, so the normal points from its middle.
};

using ZonesMet = ShortList<ZoneMet3d, std::tuple_size_v<decltype(Character3dState::zones_met)>>;

/// Answers the moves' questions about the world around one character.
class Probe final : public Body3d {
 public:
  /// It follows the state as that changes.
  Probe(const Membership& member, const Character3dState& state, const Prepared& prepared)
      : member_(member), state_(state), prepared_(prepared) {}

  std::optional<Hit3d> cast(Vec3 offset, Vec3 displacement) const override;
  std::optional<Hit3d> cast_ray(Vec3 from, Vec3 displacement) const override;
  Kinds zones_at(Vec3 point) const override;
  std::optional<Hit3d> wall(double reach) const override;

  bool has_zones() const {
    return member_.zones != nullptr && !Zones3dAccess::empty(*member_.zones);
  }
  bool is_in_zone(Vec3 point, Kind kind) const;
  /// The zones that the capsule overlaps anywhere on its way from `offset`, each once. If there
  /// are too many, triggers are left out first and hazards last.
  ZonesMet zones_along(Vec3 offset, Vec3 displacement) const;
  /// The highest ladder within `margin` of the capsule, whose foot is first lowered by `below`.
  std::optional<LadderTouch> ladder(double margin, double below) const;
  /// As `cast_ray`, but it passes through dynamic bodies, which cannot be held.
  std::optional<Hit3d> cast_ray_at_firm(Vec3 from, Vec3 displacement) const;
  /// The low half of the body's user data.
  std::uint32_t tag_of(std::uint32_t body) const;
  /// Surfaces this near touch.
  double tolerance() const { return Legs(prepared_, capsule(), state_.position).tolerance; }

 private:
  Capsule capsule() const { return {state_.width / 2, state_.height}; }
  Membership among_zones(Kinds wanted) const;
  /// Returns false if there were too many to add.
  bool add_zones_along(Kinds wanted, Vec3 start, Vec3 displacement, ZonesMet& met) const;

  const Membership& member_;
  const Character3dState& state_;
  const Prepared& prepared_;
};

}  // namespace surefoot::detail::on_jolt
