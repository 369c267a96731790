#pragma once

#include <array>
#include <map>
#include <span>
#include <vector>

#include "game/game_state.hpp"
#include "reach/course.hpp"

namespace surefoot::reach::detail {

/// One step's input.
struct Stroke {
  Buttons held = 0;
  float lean = 0;  ///< The stick, sideways.

  Input input() const { return {.held = held, .stick = {static_cast<double>(lean), 0}}; }
  friend bool operator==(Stroke, Stroke) = default;
};
using Strokes = std::vector<Stroke>;

inline constexpr Buttons sideways = button::left | button::right;
inline Buttons toward(double direction) {
  return direction < 0 ? button::left : button::right;
}

/// A character that the user's logic drives.
struct DrivenCharacter {
  CharacterState body{};
  Input input{};
};

/// All that changes in a game of one player.
struct Moment {
  CharacterState body{};
  Progress progress{};
  std::uint64_t step = 0;                  ///< The worlds'.
  std::vector<std::uint64_t> collected{};  ///< Empty unless the course is gated.
  std::vector<surefoot::detail::Change> changes{};
  std::vector<double> memory{};  ///< The logic's.
  std::vector<DrivenCharacter> others{};
};

Moment present_moment(const Course& course);
/// A `Moment::collected` with all the pickups and no goal.
std::vector<std::uint64_t> every_pickup(const Course& course);

/// The half-tile cells that feet have been in, as squares of 64 by 64 bits.
class Trail {
 public:
  static constexpr double cells_per_tile = 2;
  struct Corner {
    std::uint32_t level;
    std::int64_t row;
    std::int64_t column;
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied `< 0` for a pointer.
    friend auto operator<=>(const Corner&, const Corner&) = default;
  };
  using Squares = std::map<Corner, std::array<std::uint64_t, 64>>;

  void mark(std::uint32_t level, std::int64_t column, std::int64_t row);
  bool has(std::uint32_t level, std::int64_t column, std::int64_t row) const;
  void add(const Trail& other);
  const Squares& squares() const { return squares_; }

 private:
  Squares squares_;
  Squares::value_type* last_ = nullptr;
};

/// Runs the game's own step, from any moment. Each thread has its own.
class Simulator {
 public:
  explicit Simulator(const Course& played);

  /// For a course without rules: goes on in this world and with this motor.
  void follow(const World& world, const Motor& motor);

  void load(const Moment& moment);
  void save(Moment& moment) const;
  Moment moment() const;
  void step(Stroke stroke);

  const CharacterState& body() const { return state().characters[0].character.state(); }
  const Progress& progress() const { return state().actors[0].progress; }
  const Motor& motor() const;
  std::uint32_t level() const { return progress().level; }
  const Stage& stage() const { return course.stages[level()]; }
  std::uint64_t step_number() const { return state().world_step; }
  bool playing() const { return progress().phase == Phase::playing; }

  // About the last step.
  bool dead() const { return dead_; }  ///< Or fallen far below everything.
  bool over() const { return dead_ || progress().phase == Phase::restarting; }
  std::span<const Spot> touched() const { return touched_; }
  /// The ledge stood on, if it is one to stop on.
  Spot ledge() const { return ledge_; }
  /// Nothing moved, and nothing is about to.
  bool still() const;
  bool bounced() const { return events().has(EventType::bounce); }

  const Course& course;
  std::uint64_t steps_run = 0;
  Trail trail;
  std::vector<bool> trodden;  ///< By ledge.

 private:
  void read_events();
  void find_ledge();

  const Events& events() const { return state().actors[0].events; }

  const surefoot::detail::GameState& state() const {
    return game_ ? surefoot::detail::GameAccess::state(*game_) : plain_;
  }
  surefoot::detail::GameState& state() {
    return game_ ? surefoot::detail::GameAccess::state(*game_) : plain_;
  }

  std::optional<Game> game_;
  surefoot::detail::GameState plain_;  ///< This stands in for the game in a course without one.
  std::vector<std::uint64_t> first_collected_;
  std::vector<Spot> touched_;
  Spot ledge_ = no_spot;
  bool dead_ = false;
};

}  // namespace surefoot::reach::detail
