#include "soak/oracle.hpp"

#include <gtest/gtest.h>

#include "support/feel_oracles.hpp"
#include "surefoot/motor/presets.hpp"

namespace surefoot::testing {
namespace {

// A knockback of 60 tiles in one step can leave a one-way edge, glance off a ceiling and a steep
// slope, and run back beneath the edge. Its start and end alone look like a fall through it.
TEST(Oracle, TellsAFallThroughAOneWayTopFromAWayRoundItsEnd) {
  World world = *World::make();
  ASSERT_TRUE(world.add_shape({{{0, 8}, {6, 8}}, {.kind = Kind::one_way}}));
  Oracle oracle;
  oracle.look(world, {{0, 0}, {6, 12}}, {});
  EXPECT_TRUE(oracle.falls_through({4, 7}, {4, 9}, 3.9, 0));
  EXPECT_FALSE(oracle.falls_through({4, 7}, {4, 9}, 4.1, 0));
}

TEST(Oracle, FindsABodyThatNoInputMoves) {
  World world = *World::make();
  ASSERT_TRUE(world.add_shape({corners({{-9, 0}, {9, 1}})}));
  const Character start = *Character::spawn(world, *preset("nimble"), {0, 0});
  const PlayOn play_on = [&](std::span<const Input> inputs) {
    Character copy = start;
    Moments moments{moment_of(copy.state(), copy.motor())};
    for (const Input& input : inputs) {
      const Events events = copy.step(world, input);
      moments.push_back(moment_of(copy.state(), copy.motor(), input, events));
    }
    return moments;
  };
  EXPECT_EQ(check_can_move(play_on, start.motor().tuning()), "");
  ASSERT_TRUE(world.add_shape({corners({{-9, -9}, {9, 0}})}));
  EXPECT_EQ(check_can_move(play_on, start.motor().tuning()), "no input moves the body out of idle");
}

}  // namespace
}  // namespace surefoot::testing
