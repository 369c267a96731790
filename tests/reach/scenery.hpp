#pragma once

#include <cstdint>
#include <random>
#include <string>
#include <vector>

#include "surefoot/game/game.hpp"

// Levels for the checker's tests and benchmarks. Nothing here uses the checker.
namespace surefoot::reach_test {

/// The same numbers with every standard library, which the distributions do not promise.
class Dice {
 public:
  explicit Dice(std::uint32_t seed) : engine_(seed) {}

  int whole(int least, int most) {
    return least + static_cast<int>(engine_() % static_cast<unsigned>(most - least + 1));
  }
  double real(double least, double most) {
    return least + (most - least) * whole(0, 1'000'000) / 1e6;
  }
  bool chance(double share) { return real(0, 1) < share; }

 private:
  std::mt19937 engine_;
};

/// A preset or "plain", in tiles.
Tuning tuning_called(const std::string& name);
Tuning without_wall_moves(Tuning tuning);

/// Cells as in a level file, with `P`, `*` and `G`.
Level drawn(const std::vector<std::string>& rows);
void add_box(Level& level, const Rect& box, Kind kind = Kind::solid);

/// A closed cave full of ledges, ladders, spikes and pickups, with a pool and a lift.
Level cavern(std::uint32_t seed, int width, int height);

struct SolvedLevel {
  Level level;
  std::vector<Input> solution;
  int jumps = 0;
};

/// Plays random jumps, puts ground where each comes down, and strews hazards close to the path.
/// With `ferry`, one gap is far too wide for the tuning, and a moving platform crosses it.
SolvedLevel solved_level(std::uint32_t seed, const Tuning& tuning, bool ferry);

}  // namespace surefoot::reach_test
