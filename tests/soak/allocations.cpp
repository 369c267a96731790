// Counts allocations while characters step through random worlds. There must be none.
#include <iostream>

#include "soak/allocation_count.hpp"
#include "support/random_scene.hpp"

int main() {
  using namespace surefoot;
  std::size_t in_steps = 0;
  for (std::uint64_t seed = 1; seed <= 150; ++seed) {
    const testing::RandomScene scene = testing::random_scene(seed);
    World world = *make_world(scene.level, scene.tuning.step_rate);
    const ColliderId driven = *world.add_platform({{corners({{}, {2, 1}})}});
    std::vector<Character> characters;
    for (const Vec2 spawn : scene.spawns) {
      const Result<Character> character = Character::spawn(world, scene.tuning, spawn);
      if (!character) continue;
      characters.push_back(*character);
      if (!characters.back().make_solid(world, scene.solid_characters ? 1 : 0)) return 2;
    }
    for (int i = 0; i < 4 && seed % 2 == 0; ++i) {
      const Vec2 corner = scene.spawns[0] + Vec2{i % 2 == 0 ? 1.0 : -2.0, -1.0 - i};
      if (!world.add_crate({corner, corner + Vec2{1, 1}})) return 2;
    }
    std::vector<Input> inputs(characters.size());
    std::vector<Events> events(characters.size());
    testing::RandomPlayer player(seed);

    const std::size_t before = testing::allocation_count();
    for (int step = 0; step < 1000; ++step) {
      for (Input& input : inputs) input = player.next();
      if (step % 20 == 0 && !inputs.empty()) inputs[0].pressed |= button::carry;
      if (!world.move_platform(driven, scene.room.min + Vec2{step % 240 * 0.1, 9})) return 2;
      step_all(world, characters, inputs, events);
    }
    in_steps += testing::allocation_count() - before;
  }
  const std::size_t allocations = testing::allocation_count();
  std::cout << in_steps << " allocations in steps, " << allocations - in_steps << " outside them\n";
  return in_steps == 0 && allocations > 0 ? 0 : 1;
}
