#pragma once

#include "jolt/planes.hpp"
#include "motor/prepared.hpp"
#include "surefoot/jolt/state.hpp"

// Finds where a capsule comes to rest after one short stride. It is put at the stride's end and
// then freed, deepest overlap first, so a seam that the true surface covers is never met.
namespace surefoot::detail::on_jolt {

/// A body's size and what it can walk on, in the world's units.
struct Legs {
  Legs(const Prepared& p, Capsule size, Vec3 near);

  Capsule capsule;
  double floor_normal;
  double steepest;  ///< The gradient of the steepest walkable slope.
  double step_up;
  double snap;
  double recovery;
  double seconds;    ///< The length of a step.
  double tolerance;  ///< Surfaces this near touch.
  bool surfs;        ///< In the air, a steep slope is itself, and not an upright wall.

  double longest_stride() const { return capsule.radius / 2; }
};

/// The rise over the run of a surface that faces upward.
inline double gradient(Vec3 normal) {
  return normal.y > 0 ? length(level_part(normal)) / normal.y : 0;
}

using BodyList = ShortList<std::uint32_t, 32>;

/// Dynamic bodies beside the capsule are the solver's business: they stop its advance once it is
/// `depth` inside them, and never push it.
struct Yielding {
  bool enabled = false;
  bool stops = false;  ///< They take its velocity too.
  double depth = 0;
  Vec3 origin{};         ///< The feet before the move.
  BodyList in_solver{};  ///< Bodies that do not even stop it.
  BodyList loose{};      ///< Bodies that it pushes instead of stepping onto them.
};

enum class Stride : std::uint8_t {
  walk,      ///< Follows the ground up and down.
  across,    ///< Level, in the air: what is too steep to stand on is an upright wall.
  vertical,  ///< Slides along whatever is too steep to stand on.
  escape,    ///< The shortest way out, with no notion of ground.
};

struct Rest {
  Vec3 feet{};
  Ground3d ground{};
  bool on_face = false;  ///< The ground is a face rather than an edge.
  /// What it leans on. Where they acted as upright walls, `upright` is set.
  ShortList<Touch, max_half_spaces> blockers{};
  bool upright = false;
};

class Settler {
 public:
  Settler(const Surroundings& surroundings, const Legs& legs, const Yielding& yielding)
      : surroundings_(surroundings), legs_(legs), yielding_(yielding) {}

  /// Nothing if there is no room near the stride's end. A walk that finds no ground gives a rest
  /// that says only that.
  std::optional<Rest> settle(Stride stride, Vec3 from, const Ground3d& ground, Vec3 displacement);

  /// What touches the capsule where it stands, and is not under it.
  void sides(Vec3 feet, const Ground3d& ground, Touches& found);

  /// Leaves out all but fixed bodies, for a character that is being crushed.
  void meet_only_fixed() { only_fixed_ = true; }

  /// The capsule has been carried this far with no test for room, so it may need that much freeing.
  void allow_for_carry(double distance) { carried_ = distance; }

 private:
  struct Support {
    Touch touch;
    double feet;  ///< The height at which the capsule would rest on it.
    Tread tread;
  };

  void begin(Stride stride, Vec3 from, const Ground3d& ground, Vec3 displacement);
  void sense(Vec3 feet, double margin);
  bool supports(const Touch& touch, Vec3 feet);
  bool is_face(const Touch& touch) const;
  std::optional<Tread> tread_behind(const Touch& touch) const;
  bool ground_follows(Vec3 feet) const;
  std::optional<Vec3> clear_of_blockers(Rest& rest, Vec3 target);
  double resting_height(Vec3 feet, Vec3 target) const;
  bool has_room_to_rise(double rise) const;
  bool strays(Vec3 feet) const;
  void stand(Rest& rest) const;

  const Surroundings& surroundings_;
  const Legs& legs_;
  const Yielding& yielding_;
  bool only_fixed_ = false;
  double carried_ = 0;

  // Of the stride in progress.
  Stride stride_ = Stride::walk;
  Vec3 from_{};
  double length_ = 0;
  double level_ = 0;      ///< Of the ground that it began on.
  double highest_ = 0;    ///< The highest tread that it may step onto.
  double slope_ = 0;      ///< The gradient of the ground that it began on.
  double intrusion_ = 0;  ///< The deepest overlap that the stride itself cannot have made.
  bool pinched_ = false;
  Touches blockers_;
  std::optional<Support> support_;
};

}  // namespace surefoot::detail::on_jolt
