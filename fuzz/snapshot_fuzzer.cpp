// The first byte chooses a character, a world or a game, and the rest are its snapshot's fields.
#include <cstdlib>

#include "sample_game.hpp"
#include "serial/file.hpp"
#include "surefoot/game/snapshot.hpp"

namespace surefoot::fuzz {
namespace {

/// A refused load must change nothing, and what was loaded must save and load again.
template <class Target>
bool try_load(Target& target, const detail::FileKind& kind, std::span<const std::uint8_t> fields) {
  const Bytes before = save(target);
  const bool loaded = load(target, fields) || load(target, seal(kind, {2, fields}));
  const Bytes after = save(target);
  if (loaded ? !load(target, after) || save(target) != after : after != before) std::abort();
  return loaded;
}

void try_snapshot(std::uint8_t kind, std::span<const std::uint8_t> fields) {
  constexpr std::uint64_t steps = 24;
  static const Game start = sample_game();
  Game game = start;
  World world = game.world(0);
  Character character = game.character();
  if (kind % 3 == 0) {
    if (!try_load(game, detail::game_file, fields)) return;
    for (std::uint64_t step = 0; step < steps; ++step) game.step(sample_input(step));
    return;
  }
  if (kind % 3 == 1 ? !try_load(world, detail::world_file, fields)
                    : !try_load(character, detail::character_file, fields)) {
    return;
  }
  for (std::uint64_t step = 0; step < steps; ++step) {
    const Input input = sample_input(step);
    step_all(world, {&character, 1}, {&input, 1});
  }
}

}  // namespace
}  // namespace surefoot::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size > 0) surefoot::fuzz::try_snapshot(data[0], {data + 1, size - 1});
  return 0;
}
