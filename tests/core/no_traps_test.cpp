// No state is a trap: whatever a character is doing, some input ends it.
#include <algorithm>
#include <array>
#include <set>

#include "support/random_scene.hpp"
#include "support/stage.hpp"

namespace surefoot::testing {
namespace {

bool input_can_end(Action action, const World& start, const Character& character) {
  constexpr std::array<Buttons, 8> ways{0,
                                        button::left,
                                        button::right,
                                        button::down,
                                        button::up,
                                        button::jump,
                                        button::left | button::jump,
                                        button::right | button::jump};
  return std::any_of(ways.begin(), ways.end(), [&](Buttons held) {
    World world = start;
    Character copy = character;
    for (int i = 0; i < 20 * world.settings().step_rate && copy.action() == action; ++i) {
      world.step();
      copy.step(world, {.held = i % 20 == 0 ? held & ~button::jump : held});
    }
    return copy.action() != action || copy.state().footing.crushed;
  });
}

TEST(Properties, NoStateIsATrap) {
  constexpr Actions plain = actions(Action::idle, Action::run, Action::sprint, Action::fall,
                                    Action::jump, Action::air_jump, Action::wall_jump);
  // These last as long as the crawlspace or the pond does.
  constexpr Actions of_the_place = actions(Action::crouch, Action::crawl, Action::swim);
  std::set<Action> tried;
  for (std::uint64_t seed = 1; seed <= 800; ++seed) {
    const RandomScene scene = random_scene(seed);
    World world = *make_world(scene.level, scene.tuning.step_rate);
    Character character = *Character::spawn(world, scene.tuning, scene.spawns[0]);
    RandomPlayer player(seed);
    for (int step = 0; step < 1000; ++step) {
      world.step();
      if (step % 300 == 299) {
        ASSERT_TRUE(character.apply(world, command::Knockback{{4, -9}, 0.3}));
      }
      const bool started = character.step(world, player.next()).has(EventType::started);
      const Action action = character.action();
      if (!started || (actions(action) & plain) != 0) continue;
      tried.insert(action);
      if ((actions(action) & of_the_place) == 0) {
        ASSERT_TRUE(input_can_end(action, world, character)) << name(action) << ", seed " << seed;
        continue;
      }
      // The same state, taken out into the open, must end there.
      const World open = *World::make({.step_rate = scene.tuning.step_rate});
      ASSERT_TRUE(input_can_end(action, open, character)) << name(action) << ", seed " << seed;
    }
  }
  for (auto action = Action{}; name(action) != "unknown";
       action = static_cast<Action>(static_cast<int>(action) + 1)) {
    if ((actions(action) & plain) != 0 || action == Action::custom) continue;
    EXPECT_TRUE(tried.contains(action)) << "no random player ever did this: " << name(action);
  }
}

}  // namespace
}  // namespace surefoot::testing
