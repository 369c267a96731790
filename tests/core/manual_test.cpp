// The code of docs/tuning.md and docs/collision.md.
#include "support/stage.hpp"

namespace surefoot::testing {
namespace {

TEST(Manual, ATuningIsAStruct) {
  Tuning tuning = *preset("nimble");
  tuning.jump.height = 4;
  tuning.jump.time_to_apex = 0.45;
  tuning.air_jump.count = 1;
  tuning.dash.speed = 0;
  const Status set = parse_setting(tuning, "wall.hold", "touch");

  EXPECT_TRUE(set);
  Stage stage(tuning);
  stage.floor();
  stage.spawn(0, 0);
  stage.run(27, button::jump);
  EXPECT_NEAR(stage.height(), 4, 1e-6);
}

TEST(Manual, AWorldIsBuiltFromShapes) {
  World world = *World::make({.tile_size = 16, .fall_limit = 400});
  const Shape hill{{{0, 160}, {96, 128}, {160, 160}}};
  const Shape ice{corners({{160, 160}, {320, 176}}), {.grip = 0.1}};
  const Shape gate{corners({{300, 96}, {304, 160}}), {.kind = Kind::trigger, .tag = 7}};
  for (const Shape& shape : {hill, ice, gate}) *world.add_shape(shape);
  const ColliderId lift = *world.add_platform({
      .shape = {corners({{0, 0}, {48, 8}}), {.kind = Kind::one_way}},
      .path = {.waypoints = {{.at = {320, 160}, .pause = 0.5}, {.at = {320, 32}}}, .speed = 40},
  });

  Character hero = *Character::spawn(world, *preset("nimble"), {96, 128});
  std::uint32_t passed = 0;
  for (int i = 0; i < 120; ++i) {
    world.step();
    const Events events = hero.step(world, {.held = button::right});
    if (const Event* entered = events.find(EventType::enter_zone)) passed = entered->tag;
  }
  EXPECT_EQ(passed, 7U);
  EXPECT_NEAR(world.platform(lift)->position.y, 100, 1e-9);
}

}  // namespace
}  // namespace surefoot::testing
