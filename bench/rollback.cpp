// What rollback netcode pays in a frame: a restore and 8 steps, each with a save, for 4 players
// among 50 moving platforms, and for the example game.
#include <benchmark/benchmark.h>

#include <array>
#include <ctime>
#include <random>
#include <vector>

#include "duo/duo.hpp"
#include "surefoot/game/game.hpp"
#include "surefoot/game/snapshot.hpp"
#include "surefoot/motor/presets.hpp"

namespace surefoot::bench {
namespace {

constexpr std::size_t match_players = 4;
constexpr std::uint32_t match_platforms = 50;
constexpr std::size_t repeated_steps = 8;
constexpr std::size_t match_moments = 256;

/// An arena that is thick with platforms, so that the players are always among them.
Game make_arena(bool driven) {
  constexpr int width = 48;
  constexpr int height = 20;
  Level level{.spawn = {width / 2.0, height - 1}};
  TileGrid& grid = level.grids.emplace_back(TileGrid{width, height});
  for (int cell = 0; cell < width * height; ++cell) {
    const bool wall = cell % width == 0 || cell % width == width - 1 || cell / width == height - 1;
    grid.cells.push_back(wall ? tile::solid : tile::empty);
  }
  for (std::uint32_t i = 0; i < match_platforms; ++i) {
    const std::uint32_t row = i / 10;
    const Vec3 from{2 + i % 10 * 4.3, height - 3.5 - row * 2.5};
    Platform platform{
        {corners({{0, 0}, {2, 0.4}}), {.kind = i % 3 == 0 ? Kind::solid : Kind::one_way}},
        {{{from}}, 1.0 + i % 4}};
    if (!driven) platform.path.waypoints.push_back({from + Vec3{2, 0.5}});
    level.platforms.push_back(platform);
    level.markers.push_back({.area = {{from.x, from.y - 1}, {from.x + 0.5, from.y - 0.5}}});
  }
  return *Game::make({{level}, std::vector<Moveset>(match_players, {*preset("nimble")})});
}

class Match {
 public:
  explicit Match(bool driven) : driven_(driven) {
    std::mt19937 dice(1);
    std::array<Input, match_players> held{};
    Game game = make_arena(driven);
    for (std::size_t step = 0; step < (match_moments + 1) * repeated_steps; ++step) {
      for (Input& input : held) {
        if (dice() % 15 != 0) continue;
        input.held = static_cast<Buttons>(dice()) & (button::jump | button::dash);
        input.held |= dice() % 2 == 0 ? button::left : button::right;
      }
      inputs_.push_back(held);
      if (step % repeated_steps == 0) moments.push_back(game);
      advance(game);
    }
  }

  void advance(Game& game) const {
    const std::uint64_t step = game.step_number();
    for (std::uint32_t i = 0; driven_ && i < match_platforms; ++i) {
      const Vec3 from = game.level(0).platforms[i].path.waypoints[0].at;
      const auto phase = static_cast<double>(step % 120);
      const double out = (phase < 60 ? phase : 120 - phase) / 60;
      static_cast<void>(
          game.apply(command::MovePlatform{0, i, {from.x + 2 * out, from.y + out / 2}}));
    }
    game.step(inputs_[step]);
  }

  std::vector<Game> moments;

 private:
  bool driven_;
  std::vector<std::array<Input, match_players>> inputs_;
};

/// The example game: two solid players, crates, every mechanism, and guards that its logic drives.
struct DuoMatch {
  DuoMatch() {
    Game game = *Game::make(example::duo::make_setup());
    for (std::size_t step = 0; step < (match_moments + 1) * repeated_steps; ++step) {
      if (step % repeated_steps == 0) moments.push_back(game);
      advance(game);
    }
  }

  static void advance(Game& game) { game.step(example::duo::inputs_at(game.step_number())); }

  std::vector<Game> moments;
};

template <class AnyMatch>
void rollback(benchmark::State& state, const AnyMatch& match) {
  Game game = match.moments[0];
  std::vector<Game> saves(repeated_steps, game);
  std::size_t moment = 0;
  const std::clock_t start = std::clock();
  while (state.KeepRunning()) {
    moment = (moment + 1) % match_moments;
    game = match.moments[moment];
    for (Game& saved : saves) {
      match.advance(game);
      saved = game;
    }
  }
  const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  if (game.hash() != match.moments[moment + 1].hash()) state.SkipWithError("the repeat differs");
  state.counters["percent_of_60hz_frame"] =
      seconds / static_cast<double>(state.iterations()) * 60 * 100;
  state.counters["snapshot_bytes"] = static_cast<double>(save(game).size());
}

BENCHMARK_CAPTURE(rollback, platforms_on_paths, Match(false))->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(rollback, platforms_driven, Match(true))->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(rollback, example_game, DuoMatch())->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace surefoot::bench
