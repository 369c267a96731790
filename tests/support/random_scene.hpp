#pragma once

#include <cstdint>
#include <vector>

#include "surefoot/character/character.hpp"
#include "surefoot/game/level.hpp"
#include "surefoot/motor/settings.hpp"

namespace surefoot::testing {

/// The same numbers on every platform, unlike the standard distributions.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t bits();
  int below(int count) { return static_cast<int>(bits() % static_cast<std::uint64_t>(count)); }
  double between(double low, double high);
  bool chance(double share) { return between(0, 1) < share; }

 private:
  std::uint64_t state_;
};

/// A sealed room full of slopes, one-way edges, zones and platforms, with a random tuning. Many of
/// its coordinates are round, because exact fits and ties are where collision goes wrong.
struct RandomScene {
  Level level;
  Tuning tuning;
  Rect room;                 ///< Inside the thin walls that seal it.
  std::vector<Vec2> spawns;  ///< Each has room for the body.
  bool solid_characters = false;
};

RandomScene random_scene(std::uint64_t seed);

/// Every ability may be on, in any combination, but for those of random_momentum.hpp.
Tuning random_tuning(Random& random);
void randomise_setting(Random& random, Tuning& tuning, const Setting& setting);

/// Left for right, about x = 0.
RandomScene mirrored(RandomScene scene);
Input mirrored(Input input);

/// Holds random buttons for random times, and sometimes nothing for a while.
class RandomPlayer {
 public:
  explicit RandomPlayer(std::uint64_t seed) : random_(seed) {}
  Input next();

 private:
  Random random_;
  Input input_;
  int steps_left_ = 0;
};

}  // namespace surefoot::testing
