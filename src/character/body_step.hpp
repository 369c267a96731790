#pragma once

#include <array>
#include <cmath>
#include <optional>
#include <span>
#include <utility>

#include "character/kinematic_body.hpp"

// One step of the crates and characters of a world. docs/solver.md describes the order.
namespace surefoot::detail {

/// A push moves at most this many bodies in a row. A longer row stands like a wall.
inline constexpr int longest_chain = 8;

/// A character that takes part in a step.
struct Participant {
  const MotorData* motor = nullptr;
  CharacterState* state = nullptr;
  const Input* input = nullptr;
  Events* events = nullptr;  ///< The step adds to these, unless this is null.
};

/// The characters of a step, wherever their owner keeps them.
class Participants {
 public:
  virtual std::size_t size() const = 0;
  /// Returns nothing for a character that is in another world, or that sits this step out.
  virtual std::optional<Participant> at(std::size_t index) const = 0;

 protected:
  Participants() = default;
  Participants(const Participants&) = default;
  Participants& operator=(const Participants&) = default;
  ~Participants() = default;
};

/// Brings a body's box up to its character. Unless it `travelled`, it carries and pushes nobody.
void publish(WorldData& world, Driven& body, const CharacterState& state, bool travelled);

/// Gives a character that has come from another world a collider like the one that it had there.
void follow_into_world(WorldData& world, CharacterState& state);

/// Notes a `Lift` or `Throw` for the end of the next step.
Status order_carrying(WorldData& world, const CharacterState& state, const Command& command);

/// Steps the crates and the characters, once the platforms have moved. Everything that it does to a
/// body is a sweep, so none of it can make two bodies overlap.
class BodyStep {
 public:
  BodyStep(WorldData& world, const Participants& participants)
      : world_(world), participants_(participants) {}

  void run();

  /// See `AmongBodies::make_way`.
  void make_way(Solver& solver, CharacterState& state, const Tuning& tuning, double speed);

 private:
  using Phase = BodyScratch::Phase;

  /// Some bodies near another, in the order in which they are to be moved.
  struct Nearby {
    /// Any more than this on one side of a body are left where they are.
    static constexpr std::size_t capacity = 16;

    std::array<Driven*, capacity> bodies{};
    std::size_t count = 0;

    Driven* const* begin() const { return bodies.data(); }
    Driven* const* end() const { return bodies.data() + count; }
  };

  /// The bodies that a shoved one takes along, each after the one that it rides.
  struct Stack {
    static constexpr std::size_t capacity = 32;

    std::array<Driven*, capacity> riders{};
    std::size_t count = 0;
  };

  /// Whoever is doing the pushing.
  struct Pusher {
    std::uint32_t mask = ~0U;
    const Driven* body = nullptr;  ///< A character that is not solid has none.
  };

  /// One push, as it passes along a row of bodies.
  struct Push {
    double direction = 1;
    bool moves_characters = false;
    int chain_left = longest_chain;
  };

  // body_step.cpp
  std::span<const std::uint32_t> enrol();
  void sort_lowest_first(std::span<std::uint32_t> order);
  void step_body(Driven& body);
  void step_solid_character(Driven& body);
  void step_others();
  /// Steps a character and moves its collider, if it has one.
  void step_participant(const Participant& participant, const Input& input,
                        const AmongBodies* among);
  Participant participant_of(const Driven& body) const {
    return *participants_.at(body.scratch.participant);
  }
  const Surface& surface_of(const Driven& body) const {
    return world_.geometry->slots[body.collider].collider->source.shape.surface;
  }
  Footing& footing_of(Driven& body) const;
  bool is_grounded(const Driven& body) const;
  /// A body that is turned by a quarter or more neither shoves nor is shoved.
  bool is_turned(const Driven& body) const;
  /// Whether the body falls any other way than the world's crates do.
  bool is_upside_down(const Driven& body) const;
  static Pusher pusher_of(const Driven& body) { return {body.scratch.mask, &body}; }
  bool meets_body(const Pusher& pusher, const Driven& other) const;

  /// Makes a solver for the body where it is now. Its y points the way that the body falls.
  Solver solver_for(const Driven& body, Footing& footing) const;
  /// Puts the body where that solver's box is.
  void move_to(Driven& body, const Solver& solver);
  /// Moves the body as far as the way is free, and returns how far that was.
  SUREFOOT_NOINLINE Vec2 sweep_body(Driven& body, Vec2 way, bool pass_one_way = false);

  /// Finds the bodies in an area that pass a test, in the order of their `rank`.
  template <class Test, class Rank>
  Nearby find_bodies(const Rect& area, const Test& test, const Rank& rank) const;
  template <class Test>
  bool any_body(const Rect& area, const Test& test) const {
    bool found = false;
    world_.driven_index.query(area, [&](SpatialIndex::Item item) {
      const Driven* body = found ? nullptr : world_.find_body(world_.id_of(item.collider));
      found = found || (body != nullptr && is_present(world_, *body) && test(*body));
    });
    return found;
  }

  // crate.cpp
  SUREFOOT_NOINLINE void step_crate(Driven& crate);
  void bring_home(Driven& crate);
  MoveSettings crate_settings() const;

  // shove.cpp
  void escape_platform(Driven& body);
  SUREFOOT_NOINLINE Driven* try_ride(Driven& body, Rect& end);
  /// Finds the bodies that the box would run into within `reach`, lowest first.
  Nearby bodies_ahead(const Rect& box, const Pusher& pusher, double direction, double reach) const;
  Nearby riders_of(const Driven& body, double direction) const;
  bool can_shove(const Driven& body, const Push& push) const;
  /// Shoves what touches the box. Returns how far the least moved of those went, if there are any.
  std::optional<double> shove_touching(const Rect& box, const Pusher& pusher, const Push& push,
                                       double distance);
  double shove(Driven& body, Push push, double distance);
  SUREFOOT_NOINLINE double slide_with_riders(Driven& body, double distance);
  SUREFOOT_NOINLINE bool slide(Driven& body, double distance, bool stop_at_ceiling);
  void list_stack(const Driven& body, double direction, Stack& stack) const;

  // carry.cpp
  bool has_lost_its_place(const Driven& load) const;
  void keep_on_head(Driven& load);
  void lift_or_throw(Driven& holder);
  bool lift(Driven& holder, Driven& load);
  SUREFOOT_NOINLINE void lift_ahead(Driven& holder, const Participant& participant);
  void release(Driven& holder, Driven& load, Vec2 velocity);
  void put_down(Driven& holder, Driven& load, double facing);
  void come_to_rest(Driven& load);
  void report(EventType type, const Driven& holder, const Driven& load, double value);

  WorldData& world_;
  const Participants& participants_;
  int nested_steps_ = 0;  ///< How many steps are waiting for the step of a body in their way.
  int moves_left_ = 0;    ///< This bounds the work of one push, however the bodies are heaped.
};

template <class Test, class Rank>
BodyStep::Nearby BodyStep::find_bodies(const Rect& area, const Test& test, const Rank& rank) const {
  Nearby found;
  const auto before = [&](const Driven& a, const Driven& b) {
    return std::pair(rank(a), a.collider) < std::pair(rank(b), b.collider);
  };
  world_.driven_index.query(area, [&](SpatialIndex::Item item) {
    Driven* body = world_.find_body(world_.id_of(item.collider));
    if (body == nullptr || !is_present(world_, *body) || !test(*body)) return;
    // The index gives them in an order that depends on its history, so a full list keeps the first
    // by rank.
    if (found.count == Nearby::capacity && !before(*body, *found.bodies.back())) return;
    if (found.count < Nearby::capacity) ++found.count;
    std::size_t place = found.count - 1;
    for (; place > 0 && before(*body, *found.bodies[place - 1]); --place) {
      found.bodies[place] = found.bodies[place - 1];
    }
    found.bodies[place] = body;
  });
  return found;
}

/// Returns how far `ahead` lies beyond `box` toward `direction`. It is negative if they overlap.
inline double gap_ahead(const Rect& box, const Rect& ahead, double direction) {
  return direction > 0 ? ahead.min.x - box.max.x : box.min.x - ahead.max.x;
}

/// Returns a number that rises as a box's bottom does, and that rounding does not change.
inline double height_rank(const Rect& box, double touch) {
  constexpr double bucket_touches = 1000;
  // This keeps round numbers off the edges of the buckets.
  constexpr double offset = 0.37;
  return -std::floor(box.max.y / (bucket_touches * touch) + offset);
}

}  // namespace surefoot::detail
