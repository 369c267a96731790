#pragma once

#include "surefoot/world/move.hpp"
#include "world/view.hpp"

namespace surefoot::detail {

/// How a body deals with the ground.
struct MoveSettings {
  double floor_normal;  ///< The least upward part of walkable ground's normal.
  double step_up;
  double snap;
  double recovery;
};

struct MoveRequest {
  Vec2 velocity{};
  Vec2 drift{};  ///< Moves the body without becoming its velocity.
  bool grounded = false;
  bool drop = false;
  bool pass_one_way = false;
  /// Nothing has changed since `contacts` were found, so their ground need not be looked for.
  bool contacts_hold = false;
  double margin = 0;  ///< How far to each side the caller will look afterwards.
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
}

/// One step of one box through the world: `ride`, then `move`. Its frame is its view's.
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
  /// If it is embedded or crushed: what it is in, and for a crush, what holds it there.
  ColliderId pusher{};
  ColliderId backstop{};

  /// Lets platforms carry and push the body, and frees it from geometry that has changed. Returns
  /// false if it is embedded or crushed, and so cannot move.
  bool ride(bool grounded) {
    if (footing_.embedded || footing_.crushed) return get_unstuck();
    if (view.world.has_platforms() && !follow_platforms(grounded)) return false;
    return footing_.revision == view.world.revision() || get_unstuck();
  }

  /// Returns the velocity that is left. The contacts are in the world's coordinates.
  SUREFOOT_NOINLINE Vec2 move(const MoveRequest& request, Contacts& contacts);

  /// After `move`: nothing at all is within the request's margin.
  bool in_the_open() const { return in_the_open_; }

  /// Finds what the body stands on, without moving it.
  SUREFOOT_NOINLINE void find_ground(Contacts& contacts);

  SUREFOOT_NOINLINE void nudge(Vec2 displacement);
  SUREFOOT_NOINLINE bool resize(Vec2 size, bool grounded);

  /// Moves the body out of whatever it overlaps, within the settings's limit. Returns false if it
  /// cannot, with `pusher` set.
  SUREFOOT_NOINLINE bool recover();

  /// The corners of the way that the feet took during this step.
  std::size_t path_size() const { return path_size_; }
  Vec2 path_point(std::size_t index) const { return {path_[index][0], path_[index][1]}; }

  View view;

 private:
  static constexpr std::size_t path_capacity = 24;

  /// The top that the body follows toward one side.
  struct Support {
    Face face{};
    double distance = 0;  ///< From the middle of the feet to the piece.
    double middle = 0;    ///< The piece's.
    Vec2 delta{};
    const Surface* surface = nullptr;
    std::uint32_t collider = 0;
    bool on_platform = false;
  };

  bool walkable(Vec2 normal) const { return -normal.y >= settings_.floor_normal; }
  /// What rounding leaves of a speed is none. Its sign would decide things.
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

  // walk.cpp
  /// Returns whether the body touches the piece's top, and keeps it if it beats `best`.
  bool offer_support(const Piece& piece, double direction, Support& best) const;
  Support support_toward(double direction);
  void stand_on(const Support& support, bool one_way, Contacts& contacts);
  SUREFOOT_NOINLINE void walk(double distance, Contacts& contacts);
  SUREFOOT_NOINLINE bool step_up(double direction, double& remaining);
  SUREFOOT_NOINLINE bool snap_down(double depth);
  SUREFOOT_NOINLINE void drop_through();

  // fly.cpp
  void fly(Vec2 displacement, Contacts& contacts);
  void deflect(const SweepHit& touch, Vec2& displacement, Contacts& contacts);
  void stop_at_wall(const SweepHit& touch, double direction, Contacts& contacts);

  // ride.cpp
  SUREFOOT_NOINLINE bool follow_platforms(bool grounded);
  bool carry_and_push(Vec2 carry);

  // recover.cpp
  SUREFOOT_NOINLINE bool get_unstuck();
  std::uint32_t solid_overlapping(const Box& at);
  /// The middle of the box would go into something that the box does not overlap now.
  bool passes_through(const Box& at, Vec2 way);
  double clearing_distance(const Box& at, Vec2 direction, double limit);

  MoveSettings settings_;
  Footing& footing_;
  double down_;
  Vec2 velocity_{};
  double conveyor_ = 0;  ///< Of the ground last found.
  bool landed_ = false;
  bool in_the_open_ = false;
  /// How fast a platform lifted or lowered the body in `ride`; 0 if none did.
  double push_speed_ = 0;
  std::size_t path_size_ = 0;
  double path_[path_capacity][2];
};

}  // namespace surefoot::detail
