// Plays the game as rollback netcode would: on every frame it goes back 8 steps and plays them
// again. Given a file name, it also saves a recording there.
#include <cstdio>
#include <fstream>
#include <map>
#include <string>
#include <vector>

#include "duo.hpp"
#include "surefoot/game/recording.hpp"
#include "surefoot/game/sync_test.hpp"

using namespace surefoot;

int main(int argc, char** argv) {
  constexpr std::uint64_t frames = 6000;
  constexpr std::uint64_t rolled_back = 8;

  Game game = *Game::make(example::duo::make_setup());
  Recording recording = start_recording(game);
  std::vector<Game> history(rolled_back, game);
  Game again = game;
  std::map<EventType, int> counts;
  for (std::uint64_t frame = 0; frame < frames; ++frame) {
    history[frame % rolled_back] = game;
    record_step(recording, game, example::duo::inputs_at(frame));
    for (std::size_t player = 0; player < game.player_count(); ++player) {
      for (const Event& event : game.events(player)) ++counts[event.type];
    }

    again = history[(frame + 1) % rolled_back];
    while (again.step_number() < game.step_number()) {
      again.step(example::duo::inputs_at(again.step_number()));
    }
    if (again.hash() != game.hash()) {
      std::printf("desync: %s\n", first_difference(game, again).value_or("the hash").c_str());
      return 1;
    }
  }

  bool all_met = true;
  for (const EventType type :
       {EventType::pickup, EventType::switch_pressed, EventType::bounce, EventType::crumbling,
        EventType::block_broken, EventType::stomp, EventType::lifted, EventType::released,
        EventType::warp_ended, EventType::death}) {
    std::printf("%s: %d\n", std::string(name(type)).c_str(), counts[type]);
    all_met = all_met && counts[type] > 0;
  }

  const Bytes file = save(recording);
  const std::array abilities{example::duo::make_zipline()};
  *verify(*load_recording(file, abilities, example::duo::make_logic()));
  if (argc > 1 &&
      !(std::ofstream(argv[1], std::ios::binary) << std::string(file.begin(), file.end()))) {
    std::printf("cannot write %s\n", argv[1]);
    return 1;
  }
  std::printf("%s frames with no desync, and the recording verifies\n",
              std::to_string(frames).c_str());
  return all_met ? 0 : 1;
}
