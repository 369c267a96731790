#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "surefoot/base/input.hpp"
#include "surefoot/base/result.hpp"
#include "surefoot/motor/command.hpp"
#include "surefoot/motor/events.hpp"
#include "surefoot/motor/motor.hpp"
#include "surefoot/world/move.hpp"
#include "surefoot/world/world.hpp"

namespace surefoot {

namespace detail {
struct CharacterAccess;

/// What a character's last step found out about its next. No result depends on it.
struct StepCache {
  std::uint64_t world = 0;  ///< The fingerprint of the world in which this holds.
  Rect space{};             ///< The feet meet nothing new in here.
  Vec2 peak{};              ///< With `gradient`, this is the line that the feet follow there.
  double gradient = 0;
  double stride = 0;           ///< How far a step that repeats moves along x.
  double gravity = 0;          ///< What it adds to the falling speed, up to `max_fall`.
  double max_fall = 0;         ///< It is infinite on the ground, as is the next.
  double speed_limit = 0;      ///< A step repeats only if its falling speed stays below this.
  bool steady = false;         ///< The next step needs no geometry, if the player only steers.
  bool repeats = false;        ///< With the same input, the next step only moves and falls.
  bool among_roamers = false;  ///< The world has things that could come into `space`.
  std::uint8_t unused_searches = 0;  ///< Searches for free space since a step last used one.
  std::uint8_t search_wait = 0;      ///< Steps until free space is searched for again.
  std::uint8_t trial_wait = 0;       ///< Steps until the character may try to sleep again.
  Steps retention_period = 0;        ///< At a wall, `retention_left` starts again from this.

  /// The waits spare a program that clears it before every step the cost of filling it again.
  void clear() {
    steady = repeats = false;
    search_wait = trial_wait = 1;
  }
};
}  // namespace detail

/// The zones that a character is in, as far as enter and leave events need to know.
struct ZoneMemory {
  static constexpr std::size_t capacity = 7;

  std::uint8_t count = 0;
  std::array<Kind, capacity> kinds{};
  std::array<std::uint32_t, capacity> tags{};

  friend bool operator==(const ZoneMemory&, const ZoneMemory&) = default;
};

/// What a character knows of its own collider, so that it can tell when it is in another world and
/// make the collider again there. Only the library writes it.
struct ColliderMemory {
  std::uint32_t key = 0;  ///< The collider holds the same number.
  std::uint32_t layers = 0;
  std::uint32_t tag = 0;
  Kind kind = Kind::solid;

  friend bool operator==(const ColliderMemory&, const ColliderMemory&) = default;
};

/// Everything about a character that changes. It holds no pointers: saving is a copy.
struct CharacterState {
  Vec2 position{};  ///< The middle of the feet.
  Vec2 previous{};  ///< The position before the last step; after a teleport, the same.
  Vec2 size{};
  Footing footing{};
  std::uint32_t mask = ~0U;  ///< The layers that it meets.
  ColliderId collider{};     ///< Its own, if it is solid to others.
  MotorState motor{};
  Vec2 flow{};  ///< The drift of the zones that it is in.
  ZoneMemory zones{};
  AbilityMemory memory{};
  Vec2 push{};  ///< The acceleration of its zones, in units per second squared.
  ColliderMemory collider_memory{};

  friend bool operator==(const CharacterState&, const CharacterState&) = default;
};

/// A motor on a kinematic box. Copy it, or its `state()`, to save it.
class Character {
 public:
  /// Places the feet at `position`, or as near as `body.recovery` allows. Fails if the tuning is
  /// impossible or the body has no room.
  static Result<Character> spawn(const World& world, const Tuning& tuning, Vec2 position);
  /// The motor must have been made for this world's tile size and step rate.
  static Result<Character> spawn(const World& world, const Motor& motor, Vec2 position,
                                 std::uint32_t mask = ~0U);

  /// Runs one step, after `World::step`. It changes only this character and allocates nothing, so
  /// characters may step on any threads. One that is solid to others steps in `step_all` instead.
  /// A world of another tile size or step rate than its motor's is a mistake, and aborts.
  Events step(const World& world, const Input& input);
  /// Does the same, and also moves the character's own collider if it has one.
  Events step(World& world, const Input& input);

  /// Fails, and changes nothing, on a number out of range or a place with no room.
  Status apply(const World& world, const Command& command);
  /// Does the same, and also moves the character's own collider if it has one. `Lift` and `Throw`
  /// need this overload.
  Status apply(World& world, const Command& command);

  /// Live tuning: the state carries over. The body takes its new size once there is room.
  /// Fails on a motor for 3D, or for another tile size or step rate than the present one.
  Status set_motor(const Motor& motor);
  /// Chooses the layers that it meets.
  void set_mask(std::uint32_t mask);

  /// Gives it a collider on these layers, which other characters meet and can stand on. No layers
  /// takes the collider away again: do that before discarding the character.
  Status make_solid(World& world, std::uint32_t layers);
  /// Does the same, with a tag that queries, contacts and events report. A collider of the kind
  /// `trigger` or `hazard` blocks nobody, and is found as a zone is. Fails on any other kind but
  /// `solid`.
  Status set_collider(World& world, Kind kind, std::uint32_t tag, std::uint32_t layers = 1);

  Vec2 position() const { return state_.position; }  ///< The middle of the feet.
  /// In units a second, relative to the ground while on it.
  Vec2 velocity() const { return state_.motor.velocity; }
  bool grounded() const { return state_.motor.contacts.ground; }
  Action action() const { return state_.motor.action; }
  int facing() const { return state_.motor.facing; }  ///< -1 or 1.
  Rect bounds() const;
  /// The direction from the head to the feet, which is along one axis. It is the way that gravity
  /// pulls, except in a run on a wall or ceiling.
  Vec2 feet_direction() const;

  /// Where to draw the feet, for `FixedClock::alpha`.
  Vec2 drawn_position(double alpha) const;
  /// Returns where to draw the feet, in whole pixels. On a platform it is rounded relative to the
  /// platform, so it does not shimmer against one that you draw at its interpolated position,
  /// rounded with `std::round`.
  Vec2 pixel_position(const World& world, double alpha, double pixels_per_unit = 1) const;
  /// On a slope the box rests on a corner. This is how far the ground is beneath the middle of the
  /// feet: draw the sprite that much lower. It is 0 in the air and over an edge.
  double ground_distance(const World& world) const;

  /// Returns what the body touches in a direction, if anything. Pass {-1, 0} for a wall on the
  /// left, or {0, 1} for the ground in a world whose y points down.
  std::optional<Hit> touching(const World& world, Vec2 direction) const;

  const Motor& motor() const { return motor_; }
  const CharacterState& state() const { return state_; }
  void restore(const CharacterState& state) {
    state_ = state;
    cache_.clear();
  }

 private:
  friend struct detail::CharacterAccess;
  explicit Character(Motor motor);

  Motor motor_;
  detail::StepCache cache_;
  CharacterState state_;
};

/// One whole step in the right order: the platforms, then the crates and the characters that are
/// solid to others (those underneath first), then the rest. `inputs` is as long as `characters`; so
/// is `events`, unless it is empty. Any other length is a mistake, and aborts.
void step_all(World& world, std::span<Character> characters, std::span<const Input> inputs,
              std::span<Events> events = {});

/// The hash is the same on every machine. It leaves out a few fields of bookkeeping, such as
/// `steered_lift`, which show in the velocity as soon as they matter.
std::uint64_t hash(const CharacterState& state);

}  // namespace surefoot
