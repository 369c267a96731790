#include <gtest/gtest.h>

#include <utility>

#include "surefoot/character/character.hpp"
#include "surefoot/motor/presets.hpp"

namespace surefoot::compatibility {
namespace {

TEST(Release2, CratesAndCarrying) {
  World world = *World::make();
  *world.add_shape({corners({{-10, 0}, {10, 1}})});
  const ColliderId crate = *world.add_crate({{0.5, -1}, {1.5, 0}}, {.tag = 3});
  Character hero = *Character::spawn(world, *preset("nimble"), {-1, 0});
  EXPECT_TRUE(hero.apply(std::as_const(world), command::Teleport{{0, 0}}));
  hero.step(std::as_const(world), {});
  *hero.set_collider(world, Kind::solid, 7, 1);
  hero.step(world, {});

  EXPECT_TRUE(hero.apply(world, command::Lift{crate}));
  const Input idle{};
  Events events;
  step_all(world, {&hero, 1}, {&idle, 1}, {&events, 1});
  EXPECT_EQ(events.find(EventType::lifted)->tag, 3U);
  const BodyPose pose = *world.body(crate);
  EXPECT_EQ(pose.holder, hero.state().collider);
  EXPECT_EQ(pose.bounds.max.y, hero.bounds().min.y);
  EXPECT_TRUE(pose.present && !pose.load && pose.moved == Vec2{});

  EXPECT_TRUE(hero.apply(world, command::Throw{{3, -4}}));
  step_all(world, {&hero, 1}, {&idle, 1}, {&events, 1});
  EXPECT_EQ(events.find(EventType::released)->value, 5);
}

}  // namespace
}  // namespace surefoot::compatibility
