#include "scenes.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <random>
#include <stdexcept>

namespace surefoot::game_test {

Level drawn_level(std::initializer_list<std::string_view> rows, double tile_size) {
  constexpr std::string_view tiles = ".#-/\\H^~";
  const std::map<char, MarkerKind> markers{{'*', MarkerKind::pickup},
                                           {'G', MarkerKind::goal},
                                           {'C', MarkerKind::checkpoint},
                                           {'D', MarkerKind::door},
                                           {'E', MarkerKind::exit}};
  Level level{.tile_size = tile_size};
  TileGrid grid{.width = static_cast<int>(rows.begin()->size())};
  for (const std::string_view row : rows) {
    for (int column = 0; column < grid.width; ++column) {
      const char cell = row.at(static_cast<std::size_t>(column));
      const Vec2 corner = Vec2{1.0 * column, 1.0 * grid.height} * tile_size;
      const Rect area{corner, corner + Vec2{tile_size, tile_size}};
      const std::size_t tile = tiles.find(cell);
      grid.cells.push_back(tile == std::string_view::npos ? 0 : static_cast<TileId>(tile));
      if (cell == 'P') level.spawn = corner + Vec2{0.5, 1} * tile_size;
      if (markers.contains(cell)) level.markers.push_back({markers.at(cell), {cell}, area});
      if (cell >= '0' && cell <= '9') level.markers.push_back({MarkerKind::entry, {cell}, area});
    }
    ++grid.height;
  }
  level.grids.push_back(grid);
  return level;
}

std::uint32_t marker_index(const Level& level, MarkerKind kind) {
  return static_cast<std::uint32_t>(std::ranges::find(level.markers, kind, &Marker::kind) -
                                    level.markers.begin());
}

Marker& first_marker(Level& level, MarkerKind kind) {
  return level.markers.at(marker_index(level, kind));
}

Tuning plain_tuning() {
  Tuning tuning;
  tuning.jump.height = 3;
  tuning.fall.max_speed = 25;
  return tuning;
}

Game game_of(const Level& level, const RuleSettings& rules) {
  return *Game::make({.levels = {level}, .players = {{plain_tuning()}}, .rules = rules});
}

std::size_t Log::count(EventType type) const {
  return static_cast<std::size_t>(
      std::ranges::count_if(seen, [&](const Seen& each) { return each.event.type == type; }));
}

const Seen& Log::first(EventType type) const {
  for (const Seen& each : seen) {
    if (each.event.type == type) return each;
  }
  throw std::runtime_error("no event " + std::string(name(type)));
}

Log hold(Game& game, Buttons held, int steps) {
  Log log;
  for (int i = 0; i < steps; ++i) {
    for (const Event& event : game.step({.held = held})) {
      log.seen.push_back({game.step_number(), event});
    }
  }
  return log;
}

Log hold_until(Game& game, Buttons held, EventType type) {
  Log log;
  for (int i = 0; i < 1000; ++i) {
    for (const Seen& each : hold(game, held, 1).seen) log.seen.push_back(each);
    if (game.events().has(type)) return log;
  }
  ADD_FAILURE() << "no event " << name(type);
  return log;
}

// clang-format off
GameSetup busy_setup(std::size_t players) {
  Level hall = drawn_level({"##############",
                            "#............#",
                            "#..*....*....#",
                            "#.---...--H..#",
                            "#.........H..#",
                            "#.........H..#",
                            "#E*C.P.D1.H*G#",
                            "#########^####",
                            "##############"});
  hall.name = "hall";
  first_marker(hall, MarkerKind::pickup).sets = "lit";
  first_marker(hall, MarkerKind::door).to_level = "cave";
  first_marker(hall, MarkerKind::exit).to_level = "cave";
  const Shape plank{corners({{0, 0}, {2, 0.25}})};
  hall.platforms.push_back({plank, {{{{5, 3}, 0.2}, {{8, 4}}}, 2}});
  hall.platforms.push_back({plank, {{{{11, 2}}}}});

  Level cave = drawn_level({"##########",
                            "#........#",
                            "#...*....#",
                            "#E.DP.*.E#",
                            "######.###"}, 16);
  cave.name = "cave";
  for (Marker& marker : cave.markers) marker.to_level = "hall", marker.to_entry = "1";

  return {.levels = {hall, cave},
          .players = std::vector<Moveset>(players, {*preset("nimble")}),
          .rules = {.death_time = 0.1, .warp_time = 0.2}};
}
// clang-format on

Input restless_input(std::uint64_t seed, std::uint64_t step) {
  std::mt19937_64 slow(seed * 100'003 + step / 23);
  std::mt19937_64 quick(seed * 100'019 + step / 7);
  constexpr Buttons rare = button::dash | button::up | button::down | button::grab | 0xF0000U;
  const std::uint64_t bits = quick();
  const Buttons sideways = slow() % 2 == 0 ? button::left : button::right;
  return {.held = sideways | static_cast<Buttons>(bits & (button::jump | (rare & (bits >> 32U))))};
}

}  // namespace surefoot::game_test
