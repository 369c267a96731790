#pragma once

#include <cmath>
#include <cstdint>
#include <functional>
#include <optional>
#include <unordered_map>
#include <vector>

#include "game/rules_data.hpp"
#include "reach/geometry.hpp"
#include "surefoot/game/game.hpp"

namespace surefoot::reach::detail {

class BudgetMeter;

using surefoot::detail::Condition;

/// Numbers the places where a move can end: first the ledges, then the marks, and last death.
using Spot = std::uint32_t;
inline constexpr Spot no_spot = ~Spot{0};

/// A hash of a `WorldState`. It is 0 in a game that has only one.
using StateId = std::uint64_t;

/// A spot in one state of the world. These are what a search visits.
struct Node {
  Spot spot = no_spot;
  StateId state = 0;
  std::uint32_t side = 0;  ///< On a ledge, how many of the crates on it are to the left.

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied `< 0` for a pointer.
  friend auto operator<=>(const Node&, const Node&) = default;
};
inline std::uint64_t hash_of(Node node) {
  return mix(mix(node.state + 1, node.spot), node.side);
}
struct NodeHash {
  std::size_t operator()(Node node) const { return static_cast<std::size_t>(hash_of(node)); }
};

/// Ground that can be walked from end to end. It is cut in two at each gate, switch and goal.
struct Ledge {
  std::uint32_t level = 0;
  std::vector<Vec2> line{};  ///< The feet, by rising x. On a platform, relative to it.
  Rect bounds{};
  ColliderId platform{};
  /// A saw or a solid platform passes, or it is a spring, so it is no place to stop.
  bool unsafe = false;
  Spot floor = no_spot;  ///< It is the same for ledges that adjoin, so that one run crosses them.
  bool crumbles = false;

  /// The point of the line at this x, or its nearer end.
  Vec2 point_at(double x) const;
};

/// A platform that travels or turns by itself.
struct MovingPlatform {
  ColliderId collider;
  Timetable timetable;
  Kind kind;
  Rect shape;                ///< Relative to its position.
  std::vector<Rect> sweeps;  ///< Together they cover its whole journey.
  Rect envelope;
  bool repeats;
  Spot ledge = no_spot;
  double turn_seconds = 0;  ///< How long a whole turn or swing takes, or 0 if it does not turn.
  std::uint32_t flag = no_marker;  ///< It travels only while the flag in this slot is on.

  Vec2 position(double seconds) const;
  bool passes(const Rect& box) const;
};

/// Geometry that comes and goes: a gate, or something that crumbles, breaks or can be stomped.
struct Part {
  Rect area;
  Kind kind;
  Condition condition;
  bool moves = false;
  bool crumbles = false;
  bool breaks_on_landing = false;
  bool returns = false;  ///< It comes back after it has crumbled.
};

/// One level, as the search sees it.
struct LevelMap {
  World world;
  Motor motor;
  Rect bounds;
  double tile;
  double down;
  Vec2 size;  ///< Of the standing body.
  bool bouncy = false;
  std::vector<MovingPlatform> platforms{};
  std::vector<Part> parts{};
  /// Springs, fans, refills and the like, which take a body farther than its own moves do.
  std::vector<Rect> boosters{};
  std::vector<Spot> marker_spots{};
  std::unordered_map<std::int64_t, std::vector<Spot>> ledges_by_column{};
};

/// A marker that the search tries to touch: a target, a trigger or a door.
struct Mark {
  std::uint32_t level;
  std::uint32_t marker;
  MarkerKind kind;
  Rect area;
  bool is_trigger = false;  ///< It sets a flag or grants a move.

  bool is_door() const { return kind == MarkerKind::door || kind == MarkerKind::exit; }
  /// Only a plain pickup is the same find in every state of the world.
  bool depends_on_state() const { return is_trigger || kind != MarkerKind::pickup; }
};

/// All that a search reads and never changes.
class Terrain {
 public:
  Terrain(const Game& played, BudgetMeter& meter);
  /// Without rules: a hazard, a crush or a fall ends a life, and there are no targets.
  Terrain(const World& world, const Motor& motor, const Rect& area, BudgetMeter& meter);

  Spot target_spot(std::size_t target) const { return static_cast<Spot>(ledges.size() + target); }
  Spot death() const { return target_spot(marks.size()); }
  std::size_t spot_count() const { return std::size_t{death()} + 1; }
  bool is_ledge(Spot spot) const { return spot < ledges.size(); }
  bool is_target(Spot spot) const { return !is_ledge(spot) && spot < target_spot(target_count); }
  bool is_goal(Spot spot) const { return is_target(spot) && mark(spot).kind == MarkerKind::goal; }
  const Mark& mark(Spot spot) const { return marks[spot - ledges.size()]; }
  std::uint32_t level_of(Spot spot) const;

  /// At least one.
  int steps(double seconds) const {
    return std::max(static_cast<int>(std::lround(seconds * rate)), 1);
  }

  /// The fixed ledge that these feet are on, if any.
  Spot ledge_at(std::uint32_t level, Vec2 feet) const;
  Spot ledge_under(std::uint32_t level, const CharacterState& body) const;
  /// How far a body's box is from a target, or its feet from a ledge, at this step of the world.
  double distance_to(Spot spot, Vec2 feet, Vec2 size, std::uint64_t step) const;
  /// Where a platform's ledge is at this step. Zero for a fixed one.
  Vec2 offset_of(const Ledge& ledge, std::uint64_t step) const;
  /// All that a ledge or target ever covers.
  Rect extent_of(Spot spot) const;

  const surefoot::detail::RulesData& rules() const {
    return surefoot::detail::RulesAccess::data(game->rules());
  }
  const surefoot::detail::MarkerRule& rule_of(const Mark& mark) const {
    return rules().levels[mark.level].markers[mark.marker];
  }
  /// The player's motor in the first level, with this set of grants.
  const Motor& motor_with(std::uint32_t grants) const;
  /// A level without its platforms and crates, and with only the chosen parts.
  World fixed_world(std::uint32_t level, const std::function<bool(const Condition&)>& has_gate,
                    bool has_removable_parts) const;

  std::optional<Game> game;
  std::vector<LevelMap> maps;
  std::vector<Ledge> ledges;
  std::vector<Mark> marks;  ///< The targets come first.
  std::size_t target_count = 0;
  double rate;
  /// Something waits for pickups or flags, so a `Moment` includes which were taken.
  bool keeps_collected = false;
  bool has_states = false;  ///< There may be more than one `WorldState`.
  bool pushes_crates = false;
  bool holds_crates_still = false;
  /// Crates, logic and other characters need the whole game to be stepped and copied.
  bool copies_game = false;
  /// These mask the words of `Moment::collected`.
  std::vector<std::uint64_t> state_bits;
  std::vector<std::uint64_t> goal_bits;

 private:
  void add_map(const World& world, const Motor& motor, const Rect& area);
  void find_parts(std::uint32_t level);
  void choose_state_bits();
  void list_marks();
};

/// Whether the point is in or on ground that crumbles and never comes back.
bool crumbles_for_good(const Terrain& terrain, std::uint32_t level, Vec2 point);

/// Appends the map's ledges to the terrain, and indexes them.
void find_ledges(Terrain& terrain, std::uint32_t level, BudgetMeter& meter);

}  // namespace surefoot::reach::detail
