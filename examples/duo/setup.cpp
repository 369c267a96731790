// The game's level and characters, and the inputs that stand in for two players.
#include <string_view>

#include "duo.hpp"
#include "surefoot/motor/presets.hpp"

namespace example::duo {
namespace {

using namespace surefoot;

Rect at(double x, double y, double width = 1, double height = 1) {
  return {{x, y}, {x + width, y + height}};
}

TileGrid make_grid() {
  // The letters are the tile types in order: rock, a brick, a crumbling plank, a gate and a spring.
  constexpr std::string_view letters = "#BCGS";
  constexpr std::array<std::string_view, 11> rows{
      "##########################", "#........................#", "#........................#",
      "#........................#", "#........................#", "#........................#",
      "#..BBB.......BBB.........#", "#.......CCC..............#", "#...................G....#",
      "#...................G....#", "#S###########S##########S#",
  };
  TileGrid grid{.width = static_cast<int>(rows[0].size()),
                .height = static_cast<int>(rows.size()),
                .types = {{},
                          {.mechanism = {.breaks = {.head = true, .dash = true}}},
                          {.mechanism = {.crumbles = Crumbling{.after = 0.4, .returns = 2}}},
                          {.mechanism = {.unless = "key"}},
                          {.surface = {.launch_height = 5}}}};
  for (const std::string_view row : rows) {
    for (const char letter : row) {
      grid.cells.push_back(letter == '.' ? TileId{0}
                                         : static_cast<TileId>(letters.find(letter) + 1));
    }
  }
  return grid;
}

Level make_level() {
  Level level{.name = "yard", .spawn = {7, 10}, .grids = {make_grid()}};
  level.shapes = {
      {.points = corners(at(17, 5, 2, 0.25)), .surface = {.kind = Kind::one_way}},
      {.points = {{1, 3}, {19, 6}}, .surface = {.kind = Kind::trigger, .tag = zipline_tag}},
      {.points = corners(at(22, 1, 2, 6)), .surface = {.kind = Kind::wind, .push = {-10, -70}}}};
  const Shape lift{.points = corners(at(0, 0, 2, 0.25)), .surface = {.kind = Kind::one_way}};
  const Shape bat{.points = corners(at(0, 0, 1, 0.5)),
                  .surface = {.kind = Kind::hazard},
                  .mechanism = {.when = "night", .stomp_height = 2}};
  const Path shaft{.waypoints = {{{5, 5}}, {{5, 3}}}, .speed = 2};
  const Path patrol{.waypoints = {{{2, 9}}, {{18, 9}}}, .speed = 2};
  level.platforms = {{.shape = lift, .path = shaft, .moves_when = "plate"},
                     {.shape = bat, .path = patrol}};
  level.markers = {{.name = "key", .area = at(13, 7), .sets = "key"},
                   {.name = "boots", .area = at(17, 8), .grants = {{"air_jump.count", 1}}},
                   {.name = "pepper",
                    .area = at(3, 8),
                    .seconds = 3,
                    .grants = {{"run.speed", 14}},
                    .returns = 5},
                   {.name = "gem", .area = at(11, 4), .refills = true, .returns = 2},
                   {.kind = MarkerKind::flag_switch,
                    .area = at(9, 10, 2),
                    .sets = "plate",
                    .mode = SwitchMode::hold},
                   {.kind = MarkerKind::exit,
                    .area = at(24.5, 8, 0.5, 2),
                    .to_entry = "top",
                    .keeps_motion = true},
                   {.kind = MarkerKind::entry, .name = "top", .area = at(2, 2)}};
  level.crates = {{.area = at(4, 9), .pushable = true}, {.area = at(11, 9), .pushable = true}};
  return level;
}

}  // namespace

surefoot::GameSetup make_setup() {
  Moveset hero{.tuning = *preset("nimble"), .abilities = {make_zipline()}};
  hero.tuning.push.characters = true;
  hero.tuning.carry.enabled = true;
  Moveset guard;
  guard.tuning.body.height = 0.9;
  guard.tuning.run.speed = 2;
  return {.levels = {make_level()},
          .players = {hero, hero},
          .player_layers = 2,
          .characters = {{.moveset = guard, .spawn = {16, 10}, .tag = guard_tag, .layers = 4},
                         {.moveset = guard, .spawn = {22, 10}, .tag = guard_tag, .layers = 4}},
          .logic = make_logic()};
}

std::array<surefoot::Input, 2> inputs_at(std::uint64_t step) {
  std::array<Input, 2> inputs;
  for (std::size_t player = 0; player < inputs.size(); ++player) {
    // Each button keeps its state for its own number of steps, and is down one time in `odds`.
    const auto holds = [&](std::uint64_t period, std::uint64_t odds) {
      std::uint64_t mixed = (step / period * 2 + player + period * 1000) * 0x9E3779B97F4A7C15U;
      mixed = (mixed ^ mixed >> 29U) * 0xBF58476D1CE4E5B9U;
      return (mixed >> 40U) % odds == 0;
    };
    inputs[player].held = (holds(47, 2) ? button::left : button::right) |
                          (holds(19, 3) ? button::jump : 0) | (holds(13, 12) ? button::dash : 0) |
                          (holds(37, 3) ? button::grab : 0) | (holds(11, 5) ? button::carry : 0);
  }
  return inputs;
}

}  // namespace example::duo
