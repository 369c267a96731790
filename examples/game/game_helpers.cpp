// A tiny game without a window: it runs for a coin and the goal, and prints what a renderer and a
// sound system would be told. Then it saves, restores and replays the run.
#include <cstdio>
#include <surefoot/game/game.hpp>
#include <surefoot/game/presentation.hpp>
#include <surefoot/game/recording.hpp>
#include <surefoot/game/snapshot.hpp>
#include <surefoot/game/sync_test.hpp>
#include <surefoot/motor/presets.hpp>

using namespace surefoot;

namespace {

Result<Game> make_game() {
  Level level{.spawn = {1, 0}};
  level.shapes.push_back({corners({{0, 0}, {20, 1}})});
  level.markers.push_back({.kind = MarkerKind::pickup, .area = {{5, -1}, {6, 0}}});
  level.markers.push_back(
      {.kind = MarkerKind::goal, .area = {{9, -2}, {10, 0}}, .needs_all_pickups = true});
  return Game::make(level, *preset("lantern"));
}

bool play(Game game) {
  const Presentation look = presentation("lantern");
  Animator animator(look.animation);
  FollowCamera camera(look.camera, game.level(0).tile_size);
  camera.set_view_size({12, 7});
  camera.set_bounds(bounds(game.level(0)));

  for (int step = 0; step < 120; ++step) {
    const Input input{.held = button::right};
    const Events& events = game.step(input);
    const Character& hero = game.character();

    animator.update(hero.motor(), hero.state().motor, input, events);
    if (animator.lower().changed) std::printf("start clip %s\n", animator.lower().clip.c_str());
    for (const Event& event : events) {
      if (const SoundCue* cue = find_cue(look.sounds, event)) {
        std::printf("play %s at volume %g\n", cue->sound.c_str(), cue->volume);
      }
    }
    camera.follow(hero.position(), hero.state().motor, 1 / game.step_rate());
  }
  std::printf("the camera ends at x = %.2f\n", camera.center().x);
  return game.goals().collected == 1;
}

Status step_checked_and_restore(Game game) {
  const Bytes saved = save(game);

  const Input inputs[] = {{.held = button::jump}};
  if (Status in_sync = sync_step(game, inputs); !in_sync) return in_sync;

  return load(game, saved);
}

Status record_and_verify(Game game) {
  Recording recording = start_recording(game);
  record_step(recording, game, Input{.held = button::right});
  const command::ToPlayer hit{.player = 0, .command = command::Knockback{{-6, -9}, 0.3}};
  if (Status applied = record_command(recording, game, hit); !applied) return applied;
  record_step(recording, game, Input{});
  const Bytes file = save(recording);

  const Result<Recording> loaded = load_recording(file);
  if (!loaded) return loaded.error();
  return verify(*loaded);
}

}  // namespace

int main() {
  const Game game = *make_game();
  for (const Status& status : {step_checked_and_restore(game), record_and_verify(game)}) {
    if (status) continue;
    std::fprintf(stderr, "%s\n", status.error().message.c_str());
    return 1;
  }
  return play(game) ? 0 : 1;
}
