// A plugin with one ability, a guard, and the logic that drives the guard. Try it with
//   surefoot play my.tmx --plugin ./example_plugin.so
#include "surefoot/game/plugin.hpp"

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "surefoot/motor/ability.hpp"

namespace {

using namespace surefoot;

/// Holding up in the air keeps a fall down to two tiles a second.
class Parachute final : public Ability {
 public:
  std::string_view name() const override { return "parachute"; }
  Buttons buttons() const override { return button::up; }

  void after(AbilityContext& context) const override {
    const double limit = 2 * context.tuning.tile_size;
    const double down = context.state.down;
    if ((context.input.held & button::up) != 0 && context.velocity.y * down > limit) {
      context.velocity.y = limit * down;
    }
  }
};

bool overlaps(const Rect& a, const Rect& b) {
  return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

/// Each guard walks toward the player, and kills at a touch.
class Guards final : public Logic {
 public:
  std::string_view name() const override { return "guards"; }

  void step(LogicContext& context) const override {
    const Game& game = context.game;
    const Character& player = game.character(0);
    for (std::size_t i = game.player_count(); i < game.character_count(); ++i) {
      if (game.progress(i).level != game.progress(0).level) continue;
      const Character& guard = game.character(i);
      const bool to_the_left = player.position().x < guard.position().x;
      context.drive(i, {.held = to_the_left ? button::left : button::right});
      if (overlaps(guard.bounds(), player.bounds())) {
        static_cast<void>(context.apply(command::Kill{}));
      }
    }
  }
};

/// Puts a slow guard at each marker that is named "guard".
Status add_guards(GameSetup& setup, const std::vector<LoadedLevel>& /*levels*/) {
  Moveset slow{setup.players[0].tuning};
  slow.tuning.run.speed /= 4;
  for (std::uint32_t level = 0; level < setup.levels.size(); ++level) {
    for (const Marker& marker : setup.levels[level].markers) {
      if (marker.name != "guard") continue;
      const Vec2 feet{(marker.area.min.x + marker.area.max.x) / 2, marker.area.max.y};
      setup.characters.push_back({.moveset = slow, .level = level, .spawn = feet});
    }
  }
  return {};
}

}  // namespace

surefoot::Plugin make_plugin() {
  return {.abilities = {std::make_shared<Parachute>()},
          .logic = std::make_shared<Guards>(),
          .set_up = add_guards};
}
SUREFOOT_PLUGIN(make_plugin)
