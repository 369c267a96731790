#include "reach/scenery.hpp"

#include <algorithm>

#include "surefoot/character/measure.hpp"
#include "surefoot/motor/presets.hpp"
#include "surefoot/motor/settings.hpp"

namespace surefoot::reach_test {
namespace {

bool boxes_meet(const Rect& a, const Rect& b, double margin) {
  return a.min.x - margin < b.max.x && b.min.x - margin < a.max.x && a.min.y - margin < b.max.y &&
         b.min.y - margin < a.max.y;
}

/// Builds a level around a run, always to the right.
class Author {
 public:
  Author(std::uint32_t seed, const Tuning& tuning)
      : dice_(seed), tuning_(tuning), moves_(*measure(tuning, {.limits = false})) {
    add_box(made_.level, {{-3, 0}, {edge_, 1}});
    made_.level.fall_limit = 1000;
  }

  std::optional<SolvedLevel> write(bool ferry) {
    const int ferry_after = ferry ? dice_.whole(1, 8) : -1;
    for (int jumps = dice_.whole(10, 12); made_.jumps < jumps;) {
      if (made_.jumps == ferry_after && !add_ferry()) return {};
      if (!add_jump()) return {};
    }
    const Vec2 end = replay().character().position();
    made_.level.markers.push_back(
        {MarkerKind::goal, "goal", {end - Vec2{0.3, 1}, end + Vec2{0.3, 0}}});
    made_.solution.emplace_back();
    made_.level.fall_limit.reset();
    strew_hazards();
    const Game played = replay();
    if (played.goals().collected != 1) return {};
    return made_;
  }

 private:
  Game replay(std::vector<Rect>* bodies = nullptr) const {
    Game game = *Game::make(made_.level, tuning_);
    for (const Input& input : made_.solution) {
      game.step(input);
      if (bodies != nullptr) bodies->push_back(game.character().bounds());
    }
    return game;
  }

  void play(Game& game, Buttons held) {
    made_.solution.push_back({.held = held});
    game.step(made_.solution.back());
  }

  bool stop(Game& game) {
    for (int i = 0; i < 200 && (!game.character().grounded() ||
                                std::abs(game.character().velocity().x) > 0.05);
         ++i)
      play(game, 0);
    return game.character().grounded();
  }

  bool add_jump() {
    Game game = replay();
    const double start = game.character().position().y;
    const double take_off = edge_ - dice_.real(0, 0.8);
    for (int i = 0; i < 600 && game.character().position().x < take_off; ++i)
      play(game, button::right);
    const int apex = static_cast<int>(moves_.full_jump.time_to_apex * tuning_.step_rate);
    const int release = dice_.chance(0.7) ? apex + 2 : dice_.whole(apex / 3, apex);
    const int second = dice_.chance(0.4) ? apex + dice_.whole(4, 10) : -1;
    const Buttons second_press = tuning_.dash.speed > 0       ? button::dash
                                 : tuning_.air_jump.count > 0 ? button::jump
                                                              : 0;
    const double rise = dice_.real(-2.5, 0.85 * moves_.full_jump.height);
    const auto landed = [&](int step) {
      return step > second + 12 && game.character().velocity().y > 0 &&
             game.character().position().y > start - rise - 0.3;
    };
    for (int step = 0; step < 600 && !landed(step); ++step) {
      const bool again = second >= 0 && step >= second && step < second + apex;
      play(game, button::right | (step < release ? button::jump : 0) | (again ? second_press : 0));
    }
    const Vec2 feet = game.character().position();
    const double left = feet.x - dice_.real(0, 0.6);
    edge_ = left + dice_.real(2.5, 4.5);
    add_box(made_.level, {{left, feet.y + 0.01}, {edge_, feet.y + 0.8}},
            dice_.chance(0.2) ? Kind::one_way : Kind::solid);
    ++made_.jumps;
    game = replay();
    return stop(game) && std::abs(game.character().position().y - feet.y) < 0.1;
  }

  /// It passes the near bank without pausing, so the jump onto it has to be timed.
  bool add_ferry() {
    const Vec2 feet = replay().character().position();
    const double near = edge_ + dice_.real(1, 2), width = dice_.real(3, 4);
    const double travel = 1.3 * measure(tuning_)->widest_gap.size + 4;
    const double top = feet.y + dice_.real(-1, 1), speed = travel / dice_.real(2.5, 4);
    made_.level.platforms.push_back(
        {{corners({{0, 0}, {width, 0.5}})},
         {{{{near + travel, top - dice_.real(0, 3)}}, {{near, top}}}, speed}});
    const std::size_t before = made_.solution.size();
    Game waiting = replay();
    const ColliderId ferry = waiting.colliders(0).platforms[0];
    for (std::size_t wait = 0; wait < 600;
         wait += 3, waiting.step(Input{}), waiting.step(Input{}), waiting.step(Input{})) {
      for (const int hold : {6, 14, 30}) {
        made_.solution.resize(before);
        made_.solution.resize(before + wait);
        Game game = waiting;
        for (int i = 0; i < 300 && game.character().position().x < edge_ - 0.5; ++i)
          play(game, button::right);
        for (int i = 0; i < hold; ++i) play(game, button::right | button::jump);
        if (!stop(game) || game.character().state().motor.contacts.ground_collider != ferry)
          continue;
        const auto x = [&] { return game.world(0).platform(ferry)->position.x; };
        for (int i = 0; i < 2000 && x() < near + travel - speed / 10; ++i) play(game, 0);
        if (!game.character().grounded()) continue;
        edge_ = game.character().position().x;
        ++made_.jumps;
        return true;
      }
    }
    return false;
  }

  void strew_hazards() {
    std::vector<Rect> bodies;
    replay(&bodies);
    for (int i = 0; i < 60; ++i) {
      const Rect& near =
          bodies[static_cast<std::size_t>(dice_.whole(0, static_cast<int>(bodies.size()) - 1))];
      const Vec2 corner = near.min + Vec2{dice_.real(-3, 3), dice_.real(-3, 4)};
      const Rect box{corner, corner + Vec2{dice_.real(0.5, 2), dice_.real(0.5, 1.5)}};
      const bool in_the_way =
          std::ranges::any_of(bodies, [&](const Rect& body) { return boxes_meet(body, box, 0.5); });
      if (!in_the_way) add_box(made_.level, box, Kind::hazard);
    }
  }

  Dice dice_;
  const Tuning& tuning_;
  Measurements moves_;
  SolvedLevel made_;
  double edge_ = 3;
};

}  // namespace

Tuning tuning_called(const std::string& name) {
  if (name != "plain") return rescaled(*preset(name), 1);
  Tuning plain;
  plain.jump.height = 3;
  return plain;
}

Tuning without_wall_moves(Tuning tuning) {
  const Tuning none = rescaled({}, tuning.tile_size);
  tuning.wall = none.wall;
  tuning.wall_jump = none.wall_jump;
  return tuning;
}

Level drawn(const std::vector<std::string>& rows) {
  constexpr std::string_view cells = ".#-/\\H^~";
  Level level;
  TileGrid grid{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
  for (int y = 0; y < grid.height; ++y) {
    for (int x = 0; x < grid.width; ++x) {
      const char cell = rows[y].at(x);
      const Vec2 corner{1.0 * x, 1.0 * y};
      grid.cells.push_back(cells.find(cell) != cells.npos ? static_cast<TileId>(cells.find(cell))
                                                          : tile::empty);
      if (cell == 'P') level.spawn = corner + Vec2{0.5, 1};
      if (cell != '*' && cell != 'G') continue;
      level.markers.push_back(
          {cell == 'G' ? MarkerKind::goal : MarkerKind::pickup, "", {corner, corner + Vec2{1, 1}}});
    }
  }
  level.grids.push_back(grid);
  return level;
}

void add_box(Level& level, const Rect& box, Kind kind) {
  level.shapes.push_back({corners(box), {.kind = kind}});
}

Level cavern(std::uint32_t seed, int width, int height) {
  Dice dice(seed);
  std::vector<std::string> rows(height, '#' + std::string(width - 2, '.') + '#');
  const auto fill = [&](int left, int top, int across, int down, char cell) {
    for (int y = top; y < std::min(top + down, height); ++y) {
      for (int x = left; x < std::min(left + across, width); ++x) rows[y][x] = cell;
    }
  };
  const int floor = height - 4;
  fill(0, 0, width, 1, '#');
  fill(0, floor, width, 4, '#');
  for (int y = floor - 3; y > 4; y -= 5) {
    for (int x = 7 + dice.whole(0, 4); x < width - 5; x += dice.whole(3, 7)) {
      const int length = std::min(dice.whole(2, 10), width - 1 - x), top = y - dice.whole(0, 1);
      const bool thin = dice.chance(0.25);
      fill(x, top, length, 1, thin ? '-' : '#');
      if (!thin && dice.chance(0.15)) fill(x + length - 1, top - 2, 1, 2, '#');
      if (dice.chance(0.15)) fill(x - 1, top, 1, y == floor - 3 ? floor - top : 4, 'H');
      if (dice.chance(0.12)) fill(x, top - 2, 1, 1, '*');
      x += length;
    }
  }
  fill(width / 2, floor, 8, 3, '~');
  for (int x = 14; x < width - 8; x += 37) fill(x, floor, 2, 1, '^');
  rows[floor - 1][2] = 'P';
  rows[3][width - 4] = 'G';
  Level level = drawn(rows);
  level.platforms.push_back({{corners({{0, 0}, {2.5, 0.4}}), {.kind = Kind::one_way}},
                             {{{{3, floor - 2.0}, 0.5}, {{3, floor - 12.0}, 0.5}}, 5}});
  return level;
}

SolvedLevel solved_level(std::uint32_t seed, const Tuning& tuning, bool ferry) {
  // A run that trips over ground placed later is thrown away.
  for (std::uint32_t draft = 0;; ++draft) {
    if (std::optional<SolvedLevel> made = Author(seed * 1000 + draft, tuning).write(ferry))
      return *made;
  }
}

}  // namespace surefoot::reach_test
