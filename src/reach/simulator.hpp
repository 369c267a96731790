#pragma once

#include <array>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include "game/game_state.hpp"
#include "reach/task_sharing.hpp"
#include "reach/world_state.hpp"

namespace surefoot::reach::detail {

/// One step's input.
struct StepInput {
  Buttons held = 0;
  float lean = 0;  ///< The stick, sideways.

  Input to_input() const { return {.held = held, .stick = {static_cast<double>(lean), 0}}; }
  friend bool operator==(StepInput, StepInput) = default;
};
using Inputs = std::vector<StepInput>;

inline constexpr Buttons sideways = button::left | button::right;
inline Buttons toward(double direction) {
  return direction < 0 ? button::left : button::right;
}

/// All that changes in a game of one player.
struct Moment {
  CharacterState body{};
  Progress progress{};
  std::uint64_t step = 0;                  ///< The worlds'.
  std::vector<std::uint64_t> collected{};  ///< Empty unless the terrain keeps it.
  std::vector<surefoot::detail::Change> changes{};
  WorldState world{};
  std::shared_ptr<const Game> game{};  ///< It is null unless the terrain copies the game.
};

Moment present_moment(const Terrain& terrain);
/// About how much memory one moment takes.
std::size_t moment_bytes(const Terrain& terrain);

/// The half-tile cells that feet have been in, as squares of 64 by 64 bits.
class VisitedCells {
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
  void add(const VisitedCells& other);
  const Squares& squares() const { return squares_; }

 private:
  Squares squares_;
  Squares::value_type* last_ = nullptr;
};

/// Runs the game's own step, from any moment. Each thread has its own.
class alignas(128) Simulator {
 public:
  explicit Simulator(const Terrain& played);

  /// For a terrain without rules: goes on in this world and with this motor.
  void follow(const World& world, const Motor& motor);

  void load(const Moment& moment);
  void save(Moment& moment) const;
  Moment moment() const;
  void step(StepInput input);

  const CharacterState& body() const { return state().characters[0].character.state(); }
  const Progress& progress() const { return state().actors[0].progress; }
  const Motor& motor() const;
  std::uint32_t level() const { return progress().level; }
  const LevelMap& map() const { return terrain.maps[level()]; }
  std::uint64_t step_number() const { return state().world_step; }
  const WorldState& world() const { return world_; }
  double travel_seconds(const MovingPlatform& moving) const {
    return detail::travel_seconds(terrain, state(), moving);
  }
  /// How many blocks and enemies near the body are gone for good.
  int removed_nearby() const;
  bool is_anything_crumbling() const;
  bool is_carrying() const;
  bool playing() const { return progress().phase == Phase::playing; }

  // About the last step.
  bool dead() const { return dead_; }  ///< Or fallen far below everything.
  bool over() const { return dead_ || progress().phase == Phase::restarting; }
  /// The marks that were touched, each in the state before the touch, and any death.
  std::span<const Node> touched() const { return touched_; }
  bool has_touched(Node node) const { return std::ranges::find(touched_, node) != touched_.end(); }
  /// The ledge stood on, if it is one to stop on.
  Spot ledge() const { return ledge_; }
  Spot floor() const { return ledge_ != no_spot ? terrain.ledges[ledge_].floor : no_spot; }
  Node node() const { return node_on(ledge_); }
  /// The node that the body would be at if it stood on this ledge.
  Node node_on(Spot ledge) const {
    if (!terrain.pushes_crates || !terrain.is_ledge(ledge)) return {ledge, world_.id};
    return {ledge, world_.id, crates_left_of(terrain, state(), ledge, body().position.x)};
  }
  /// Nothing moved, and nothing is about to.
  bool still() const;
  bool bounced() const { return events().has(EventType::bounce); }
  bool has_removed_something() const {
    return events().has(EventType::stomp) || events().has(EventType::block_broken);
  }

  const Terrain& terrain;
  std::uint64_t steps_run = 0;
  TaskSharing* sharing = nullptr;  ///< It is set during a job that idle threads may help with.
  VisitedCells visited_cells;
  std::vector<bool> visited_ledges;  ///< By ledge.

 private:
  void read_events(StateId state_before);
  void touch(std::uint32_t marker, StateId state_before);
  void find_ledge();
  void step_copied_game(const Input& input);

  const Events& events() const { return state().actors[0].events; }

  const surefoot::detail::GameState& state() const {
    return game_ ? surefoot::detail::GameAccess::state(*game_) : plain_;
  }
  surefoot::detail::GameState& state() {
    return game_ ? surefoot::detail::GameAccess::state(*game_) : plain_;
  }

  std::optional<Game> game_;
  surefoot::detail::GameState plain_;  ///< This stands in for the game in a terrain without one.
  std::vector<std::uint64_t> first_collected_;
  std::vector<Input> inputs_;  ///< There is one for each player of a copied game.
  /// `game_` is this copy, but for what a `Moment` holds itself. A full step makes it null.
  std::shared_ptr<const Game> unchanged_copy_;
  WorldState world_;
  std::vector<Node> touched_;
  Spot ledge_ = no_spot;
  bool dead_ = false;
};

}  // namespace surefoot::reach::detail
