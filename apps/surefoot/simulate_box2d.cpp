#include "abilities/abilities.hpp"
#include "simulate.hpp"
#include "surefoot/box2d/game.hpp"
#include "surefoot/box2d/warnings.hpp"

namespace surefoot::app {

Result<Exit> simulate_box2d(const Simulation& asked, std::span<const Input> inputs) {
  if (!asked.record.empty() || asked.sync_test) {
    return Error{ErrorCode::invalid,
                 "--record and --sync-test need snapshots, and --body box2d has none"};
  }
  const Result<std::vector<LoadedLevel>> levels = asked.level.load();
  if (!levels) return levels.error();
  Result<Moveset> moveset = asked.tuning.moveset();
  if (!moveset) return moveset.error();
  Result<GameSetup> setup = game_setup(*levels, *std::move(moveset));
  if (!setup) return setup.error();
  for (const std::string& line : box2d::warnings(setup->players[0].tuning)) warn(line);
  for (const Level& level : setup->levels) {
    for (const std::string& line : box2d::warnings(level)) warn(asked.level.file + ": " + line);
  }
  Result<box2d::Game> game = box2d::Game::make(*std::move(setup));
  if (!game) return at(asked.level.file, game.error());

  TracePrinter trace(asked.trace);
  const auto print = [&](const Input& input) {
    const box2d::Character& player = game->character();
    trace.print(trace_row(game->step_number(), input, player.position(), player.state().motor,
                          game->events()));
  };
  print({});
  for (const Input& input : inputs) {
    const Events& events = game->step(input);
    print(input);
    for (const Event& event : events) {
      const std::optional<GameCommand> command = example::reaction(
          game->setup().levels[game->progress().level], game->character().motor(), 0, event);
      if (!command) continue;
      if (const Status done = game->apply(*command); !done) return done.error();
    }
  }
  return Exit::done;
}

}  // namespace surefoot::app
