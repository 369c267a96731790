#include "common/level3d.hpp"

#include "abilities/abilities.hpp"
#include "common/physics3d.hpp"
#include "common/plugin.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::app {

Result<LoadedLevel3d> load_3d(const LevelChoice& choice, LoadReport* report,
                              std::string_view text) {
  if (report == nullptr) {
    LoadReport own;
    Result<LoadedLevel3d> loaded = load_3d(choice, &own, text);
    for (const std::string& warning : own.warnings) warn(warning);
    return loaded;
  }
  if (!choice.level.empty() || !choice.rules.empty()) {
    return at(choice.file,
              {ErrorCode::invalid, "the level is 3D, and --level and --rules are for 2D"});
  }
  const Result<std::optional<Vec3>> spawn = choice.spawn_point(3);
  if (!spawn) return spawn.error();
  const std::filesystem::path file = path_from_text(choice.file);
  Result<LoadedLevel3d> loaded =
      text.empty() ? load_level3d(file, report) : parse_level3d(text, file, report);
  if (const std::optional<Vec3>& feet = *spawn; loaded && feet) {
    loaded->level.spawn = *feet;
    loaded->spawn_guessed = false;
  }
  return loaded;
}

Status check_plugin_suits_3d() {
  const auto refuse = [](const std::string& cause) {
    return at("--plugin " + plugin_file(), {ErrorCode::invalid, "the level is 3D, and " + cause});
  };
  for (const auto& ability : plugin().abilities) {
    if (ability->in_3d() != nullptr) continue;
    return refuse("the ability \"" + printable(std::string(ability->name())) +
                  "\" is no Ability3d");
  }
  if (plugin().logic || plugin().set_up) return refuse("logic and set_up are for 2D");
  return {};
}

Result<Moveset> moveset_3d(const Tuning& tuning, const std::vector<std::string>& abilities) {
  Moveset moves{.tuning = tuning};
  for (const std::string& name : abilities) {
    if (const Status added = example::add_ability(moves, name); !added) {
      return at("--ability", added.error());
    }
  }
  if (check_plugin_suits_3d()) {
    moves.abilities.insert(moves.abilities.end(), plugin().abilities.begin(),
                           plugin().abilities.end());
  }
  return moves;
}

Result<std::unique_ptr<Game3d>> start_3d(const LevelChoice& choice, const Level3d& level,
                                         const Moveset& moves) {
  const Result<Physics3d> physics = physics_3d();
  if (!physics) return at(choice.file, physics.error());
  Result<std::unique_ptr<Game3d>> game = physics->make_game(level, moves);
  if (!game) return at(choice.file, game.error());
  return game;
}

TraceRow trace_row(const Game3d& game, const Input& input, const Events& events) {
  const Character3dState& player = game.state();
  return {.step = game.step_number(),
          .inputs = input.held,
          .position = player.position,
          .velocity = player.velocity,
          .grounded = player.ground.on,
          .state = player.action,
          .events = events};
}

}  // namespace surefoot::app
