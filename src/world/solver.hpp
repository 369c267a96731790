#pragma once

#include <limits>
#include <utility>

#include "surefoot/world/move.hpp"
#include "world/loop_mover.hpp"
#include "world/view.hpp"

namespace surefoot::detail {

inline constexpr double no_launch = std::numeric_limits<double>::infinity();

/// What the motor asks of one move. Speeds are in units a second, in the frame of the view.
struct MoveRequest {
  Vec2 velocity{};
  Vec2 drift{};  ///< Moves the body without becoming its velocity.
  bool grounded = false;
  bool drop = false;          ///< Drops through the one-way surface under the feet.
  bool pass_one_way = false;  ///< Ignores all one-way surfaces during this move.
  /// Nothing has changed since `contacts` were found, so their ground need not be looked for.
  bool contacts_hold = false;
  double margin = 0;           ///< How far to each side the caller will look afterwards.
  bool along_surface = false;  ///< On the ground, `velocity.x` is the speed along it.
  /// The body flies off a ramp's end, and off a crest that it would leave at more than this speed.
  double hop_speed = no_launch;
  double gravity = 0;  ///< This tells how far such a flight would go.
};

inline void set_ground(Contacts& contacts, const Surface& surface, ColliderId collider, Vec2 normal,
                       bool one_way) {
  contacts.ground = true;
  contacts.one_way = one_way;
  contacts.ground_tag = surface.tag;
  contacts.ground_collider = collider;
  contacts.ground_normal = normal;
  contacts.ground_velocity = {surface.conveyor, 0};
  contacts.grip = static_cast<float>(surface.grip);
  contacts.bounce = static_cast<float>(surface.bounce);
  contacts.spring = is_spring(surface);
}

/// Takes one box through one step of the world: call `ride`, then `move`. Positions and speeds are
/// in the frame of its view. docs/solver.md describes how it works.
class Solver {
 public:
  Solver(const WorldData& world, double down, std::uint32_t mask, const Box& start,
         const MoveSettings& move_settings, Footing& body_footing)
      : box(start),
        view(world, down, mask),
        settings_(move_settings),
        footing_(body_footing),
        down_(down) {
    view.floor_normal = move_settings.floor_normal;
    view.dropped = body_footing.dropped;
    mark_path();
  }

  Box box;
  /// If the body is embedded or crushed, `pusher` is the collider that it is in. For a crush,
  /// `backstop` is the collider that it is pressed against.
  ColliderId pusher{};
  ColliderId backstop{};
  int pushed_from = 0;  ///< -1 or 1 if a platform on that side pushed the body in `ride`.
  Vec2 walked{};        ///< The way that a move with momentum went along slopes.

  /// Lets platforms carry and push the body, and frees it from geometry that has changed. Returns
  /// false if it is embedded or crushed, and so cannot move.
  bool ride(bool grounded) {
    if (footing_.embedded || footing_.crushed) return get_unstuck();
    const bool among_rotors = view.world.geometry->rotor_count > 0;
    if (view.world.has_platforms() &&
        !(among_rotors ? ride_among_rotors(grounded) : follow_platforms(grounded))) {
      return false;
    }
    return footing_.revision == view.world.revision() || get_unstuck();
  }

  /// Returns the velocity that is left. The contacts are in the world's coordinates.
  SUREFOOT_NOINLINE Vec2 move(const MoveRequest& request, Contacts& contacts);

  /// Whether the last `move` found nothing at all within the request's margin.
  bool in_the_open() const { return in_the_open_; }

  /// Finds what the body stands on, without moving it.
  SUREFOOT_NOINLINE void find_ground(Contacts& contacts);

  /// Does the same, after lowering the body onto any ground within `depth`. Returns whether it
  /// stands.
  SUREFOOT_NOINLINE bool settle(double depth, Contacts& contacts);
  /// Puts the body this far away, past whatever lies between. There must be room there.
  void pass_through(Vec2 displacement) {
    box.feet += displacement;
    path_size_ = 0;
    mark_path();
  }

  /// Moves the body as far as the way is free, without changing its velocity.
  SUREFOOT_NOINLINE void nudge(Vec2 displacement);
  /// Moves the body sideways from outside, along its ground if it is `grounded`. Returns what it
  /// met.
  SUREFOOT_NOINLINE Contacts shove(double distance, bool grounded);
  /// Returns where a walk along the ground would end, and leaves the body where it is.
  SUREFOOT_NOINLINE Rect trial_walk(double distance, bool climbs_stairs);
  /// The body climbs no stairs for the rest of this step.
  void forbid_stairs() { settings_.step_up = 0; }
  /// Changes the size about the feet. Returns false and changes nothing if there is no room.
  SUREFOOT_NOINLINE bool resize(Vec2 size, bool grounded);

  /// Moves the body out of whatever it overlaps, within `MoveSettings::recovery`. Returns false if
  /// it cannot, with `pusher` set.
  SUREFOOT_NOINLINE bool recover();
  /// Does the same after the body or a platform has turned. The body's middle is still where it
  /// belongs, so it may cross no surface at all, not even one that the body overlaps.
  bool recover_within(double distance) {
    const double usual = std::exchange(settings_.recovery, distance);
    keeps_its_side_ = true;
    const bool free = recover();
    keeps_its_side_ = false;
    settings_.recovery = usual;
    return free;
  }

  /// The corners of the path that the feet took during this step.
  std::size_t path_size() const { return path_size_; }
  Vec2 path_point(std::size_t index) const { return {path_[index][0], path_[index][1]}; }

  View view;

 private:
  friend struct SolverMover;

  static constexpr std::size_t path_capacity = 24;

  /// The top that the body follows toward one side.
  struct Support {
    Face face{};
    double distance = 0;  ///< From the middle of the feet to the piece.
    double middle = 0;    ///< The x of the middle of the piece.
    Vec2 delta{};
    const Surface* surface = nullptr;
    std::uint32_t collider = 0;
    bool on_platform = false;
  };

  bool walkable(Vec2 normal) const { return settings_.walkable(normal); }
  /// Snaps a tiny speed to zero. Otherwise the sign of rounding noise would choose between rising
  /// and falling.
  double snap_tiny_speed(double speed) const {
    return std::abs(speed) * view.world.dt > view.touch ? speed : 0;
  }
  void mark_path() {
    if (path_size_ < path_capacity) ++path_size_;
    path_[path_size_ - 1][0] = box.feet.x;
    path_[path_size_ - 1][1] = box.feet.y;
  }
  /// Sweeps, and goes as far as the way is free.
  SUREFOOT_NOINLINE SweepHit advance(Vec2 displacement);

  // ground.cpp
  /// Returns whether the body touches the piece's top, and keeps it if it beats `best`.
  bool offer_support(const Piece& piece, double direction, Support& best) const;
  Support support_toward(double direction);
  void stand_on(const Support& support, bool one_way, Contacts& contacts);

  /// Lowers the body onto walkable ground that is within `depth`. Returns false if there is none.
  SUREFOOT_NOINLINE bool snap_down(double depth);
  SUREFOOT_NOINLINE void drop_through();

  // ride.cpp
  SUREFOOT_NOINLINE bool follow_platforms(bool grounded);
  /// Moves the body by `carry`, as far as platforms allow. Returns false if it is crushed.
  bool carry_and_push(Vec2 carry);

  double steepest_gradient() const {
    return std::sqrt(1 / (settings_.floor_normal * settings_.floor_normal) - 1);
  }

  // ride_turning.cpp
  SUREFOOT_NOINLINE bool ride_among_rotors(bool grounded);
  Vec2 carry_by_turn(bool grounded);

  // momentum.cpp
  SUREFOOT_NOINLINE void walk_with_momentum(const MoveRequest& request, double distance,
                                            Contacts& contacts);

  // recover.cpp
  SUREFOOT_NOINLINE bool get_unstuck();
  /// Returns the lowest collider that the box is embedded in, or `View::nobody`.
  std::uint32_t solid_overlapping(const Box& at);
  /// Whether the middle of the box would go into something that the box does not overlap now.
  bool passes_through(const Box& at, Vec2 way);
  /// How far the box must go along `direction` to be clear. It is infinite if `limit` is too short.
  double clearing_distance(const Box& at, Vec2 direction, double limit);

  MoveSettings settings_;
  Footing& footing_;
  double down_;
  Vec2 velocity_{};
  double conveyor_ = 0;  ///< The conveyor speed of the ground last found.
  bool in_the_open_ = false;
  bool keeps_its_side_ = false;
  /// How fast a platform lifted or lowered the body in `ride`; 0 if none did.
  double push_speed_ = 0;
  std::size_t path_size_ = 0;
  double path_[path_capacity][2];
};

}  // namespace surefoot::detail
