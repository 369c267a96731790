#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

#include "abilities/abilities.hpp"
#include "scenes.hpp"
#include "surefoot/game/stepper.hpp"

namespace {
std::size_t allocations_so_far = 0;
}

void* operator new(std::size_t size) {
  ++allocations_so_far;
  if (void* memory = std::malloc(size + 1)) return memory;
  throw std::bad_alloc();
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations_so_far;
  return std::malloc(size + 1);
}
void operator delete(void* memory) noexcept {
  std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

namespace surefoot::game_test {
namespace {

TEST(Allocation, NoneInStepsSnapshotsOrRollbacks) {
  GameSetup setup = busy_setup();
  for (const example::Entry& entry : example::entries()) {
    ASSERT_TRUE(example::add_ability(setup.players[0], entry.name));
  }
  const std::size_t at_first = allocations_so_far;
  Game game = *Game::make(setup);
  Game saved = game;
  Stepper stepper(game);
  PlayerState state = stepper.start();
  ASSERT_GT(allocations_so_far, at_first);

  const std::size_t before = allocations_so_far;
  std::uint32_t seen = 0;
  for (std::uint64_t step = 0; step < 6000; ++step) {
    const Input input = restless_input(8, step);
    // A kill does nothing during a warp, so there are several.
    if (step % 1500 == 0) static_cast<void>(game.apply(command::Kill{}));
    if (step == 5000) static_cast<void>(game.apply(command::Restart{}));
    static_cast<void>(
        game.apply(command::MovePlatform{0, 1, {1.0 * static_cast<double>(step % 9), -9}}));
    saved = game;
    game.step(Input{});
    game = saved;
    for (const Event& event : game.step(input)) seen |= 1U << static_cast<unsigned>(event.type);
    stepper.step(state, input);
  }
  EXPECT_EQ(allocations_so_far, before);
  for (const EventType type :
       {EventType::pickup, EventType::death, EventType::warp_ended, EventType::restart}) {
    EXPECT_NE(seen & 1U << static_cast<unsigned>(type), 0U) << name(type);
  }
}

TEST(Allocation, NoneWhenTheCheckpointIsBlocked) {
  Level level = drawn_level({"P..", "###"});
  level.platforms.push_back({{corners({{-4, -4}, {4, 4}})}, {{{{50, 0}}}}});
  Game game = game_of(level);
  ASSERT_TRUE(game.apply(command::TeleportPlatform{0, 0, {0.5, 0}}));
  const std::size_t before = allocations_so_far;
  game.step(Input{});
  const bool respawned = game.step(Input{}).has(EventType::respawn);
  EXPECT_EQ(allocations_so_far, before);
  EXPECT_TRUE(respawned && game.character().state().footing.embedded);
}

}  // namespace
}  // namespace surefoot::game_test
