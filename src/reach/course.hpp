#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "reach/geometry.hpp"
#include "surefoot/game/game.hpp"

namespace surefoot::reach::detail {

class Meter;

/// Somewhere that a move can end: first the ledges, then the targets, and last death.
using Spot = std::uint32_t;
inline constexpr Spot no_spot = ~Spot{0};

/// Ground that can be walked from end to end.
struct Ledge {
  std::uint32_t level = 0;
  std::vector<Vec2> line{};  ///< The feet, by rising x. On a platform, relative to it.
  Rect bounds{};
  ColliderId platform{};
  bool swept = false;  ///< A saw or a solid platform passes, so it is no place to stop.

  /// The point of the line at this x, or its nearer end.
  Vec2 point_at(double x) const;
};

/// A platform that travels or turns by itself.
struct Track {
  ColliderId collider;
  Timetable timetable;
  Kind kind;
  Rect shape;                ///< Relative to its position.
  std::vector<Rect> sweeps;  ///< Together they cover its whole journey.
  Rect envelope;
  bool repeats;
  Spot ledge = no_spot;
  double turn_seconds = 0;  ///< How long a whole turn or swing takes, or 0 if it does not turn.

  Vec2 position(double seconds) const;
  bool passes(const Rect& box) const;
};

/// One level, as the search sees it.
struct Stage {
  World world;
  Motor motor;
  Rect bounds;
  double tile;
  double down;
  Vec2 size;  ///< Of the standing body.
  bool bouncy = false;
  std::vector<Track> tracks{};
  std::vector<Spot> marker_spots{};
  std::unordered_map<std::int64_t, std::vector<Spot>> ledges_by_column{};
};

struct Mark {
  std::uint32_t level;
  std::uint32_t marker;
  MarkerKind kind;
  Rect area;
};

/// All that a search reads and never changes.
class Course {
 public:
  Course(const Game& played, Meter& meter);
  /// Without rules: a hazard, a crush or a fall ends a life, and there are no targets.
  Course(const World& world, const Motor& motor, const Rect& area, Meter& meter);

  Spot target_spot(std::size_t target) const { return static_cast<Spot>(ledges.size() + target); }
  Spot death() const { return target_spot(marks.size()); }
  std::size_t spot_count() const { return std::size_t{death()} + 1; }
  bool is_ledge(Spot spot) const { return spot < ledges.size(); }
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

  std::optional<Game> game;
  std::vector<Stage> stages;
  std::vector<Ledge> ledges;
  std::vector<Mark> marks;
  double rate;
  bool gated = false;  ///< Something waits for pickups, so a state includes which were taken.

 private:
  void add_stage(const World& world, const Motor& motor, const Rect& area, Meter& meter);
};

/// Appends the stage's ledges to the course, and indexes them.
void find_ledges(Course& course, std::uint32_t level, Meter& meter);

}  // namespace surefoot::reach::detail
