// Crates, and characters that shove, lift and throw. The plain tuning is a box of 0.75 by 1.5 that
// runs at 8 tiles a second, and so pushes at 4.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "support/stage.hpp"

namespace surefoot::testing {
namespace {

constexpr double close_enough = 1e-6;

/// A world with a floor at height 0. Its heights are measured upward, whichever way y points.
class Bodies : public ::testing::TestWithParam<bool> {
 protected:
  Bodies() { block(-100, -1, 100, 0); }

  Vec2 at(double x, double height) const { return {x, height * up}; }
  Rect area(double left, double bottom, double right, double top) const {
    return {{left, std::min(bottom * up, top * up)}, {right, std::max(bottom * up, top * up)}};
  }
  ColliderId block(double left, double bottom, double right, double top,
                   const Surface& surface = {}) {
    return *world.add_shape({corners(area(left, bottom, right, top)), surface});
  }
  ColliderId driven(double left, double bottom, double right, double top) {
    return *world.add_platform({{corners(area(left, bottom, right, top))}});
  }
  ColliderId crate(double left, double bottom = 0) {
    return *world.add_crate(area(left, bottom, left + 1, bottom + 1));
  }
  ColliderId add(double x, double height = 0, bool solid = true) {
    people.push_back(*Character::spawn(world, tuning, at(x, height)));
    EXPECT_TRUE(people.back().make_solid(world, solid ? 1 : 0));
    return people.back().state().collider;
  }
  void run(int steps, std::vector<Buttons> held = {}) {
    std::vector<Input> inputs(people.size());
    for (std::size_t i = 0; i < held.size(); ++i) inputs[i].held = held[i];
    events.resize(people.size());
    for (int i = 0; i < steps; ++i) step_all(world, people, inputs, events);
  }
  double left(ColliderId id) const { return world.body(id)->bounds.min.x; }
  double bottom(ColliderId id) const {
    const Rect box = world.body(id)->bounds;
    return std::min(box.min.y * up, box.max.y * up);
  }
  double x(std::size_t person) const { return people[person].position().x; }

  double up = GetParam() ? 1 : -1;
  World world = *World::make({.y_up = GetParam(), .fall_limit = -10 * up});
  Tuning tuning = plain_tuning();
  std::vector<Character> people;
  std::vector<Events> events;
};

INSTANTIATE_TEST_SUITE_P(YDownAndUp, Bodies, ::testing::Bool());

TEST_P(Bodies, CratesFallIntoAStackThatCanBeStoodOn) {
  const ColliderId upper = crate(0.25, 5);
  const ColliderId lower = crate(0, 2);
  add(0.5, 8);
  run(120);
  EXPECT_NEAR(bottom(lower), 0, close_enough);
  EXPECT_NEAR(bottom(upper), 1, close_enough);
  EXPECT_NEAR(people[0].position().y * up, 2, close_enough);
  EXPECT_EQ(people[0].state().motor.contacts.ground_collider, upper);
}

TEST_P(Bodies, RidersLiftedByMoreThanTheirHeightInAStepStaySideBySide) {
  // Whichever is added first steps first, and is then lifted clear of the other.
  for (const double side : {-1.0, 1.0}) {
    tuning.body.width = 4;
    tuning.body.height = 0.5;
    add(20 * side);
    tuning.body.width = 1;
    add(20 * side + side / 2, 0.5);
    add(20 * side - side / 2, 0.5);
  }
  run(2);
  const std::size_t bases[] = {0, 3};
  for (const std::size_t base : bases)
    ASSERT_TRUE(people[base].apply(world, command::ForceJump{48}));
  run(1, {0, button::right, button::left, 0, button::left, button::right});
  for (const std::size_t base : bases) {
    const double head = people[base].position().y * up + 0.5;
    EXPECT_GT(head, 1.25);
    EXPECT_NEAR(std::abs(x(base + 1) - x(base + 2)), 1, close_enough);
    EXPECT_NEAR(people[base + 1].position().y * up, head, close_enough);
    EXPECT_NEAR(people[base + 2].position().y * up, head, close_enough);
  }
}

TEST_P(Bodies, AnyCharacterPushesAtHalfItsSpeedAndKeepsRunning) {
  for (const bool solid : {false, true}) {
    const double start = solid ? 40 : 0;
    people.clear();
    const ColliderId pushed = crate(start + 3);
    add(start, 0, solid);
    run(20, {button::right});
    for (int i = 0; i < 20; ++i) {
      run(1, {button::right});
      ASSERT_EQ(people[0].action(), Action::run);
      ASSERT_TRUE(i < 10 || events[0].empty());
    }
    const double before = left(pushed);
    run(60, {button::right});
    EXPECT_NEAR(left(pushed) - before, 4, close_enough);
    EXPECT_NEAR(x(0) + 0.375, left(pushed), close_enough);
    EXPECT_NEAR(people[0].velocity().x, 4, close_enough);
  }
}

TEST_P(Bodies, AWallStopsTheCrateAndItsPusher) {
  block(5, 0, 6, 3);
  const ColliderId pushed = crate(1);
  add(0);
  run(120, {button::right});
  EXPECT_NEAR(left(pushed), 4, close_enough);
  EXPECT_EQ(people[0].velocity().x, 0);
  EXPECT_EQ(people[0].action(), Action::idle);
}

TEST_P(Bodies, ARowOfEightMovesAndARowOfNineDoesNot) {
  tuning.push.speed = 3;
  std::vector<ColliderId> row;
  for (int i = 1; i <= 8; ++i) row.push_back(crate(i));
  crate(11);
  add(0);
  run(200, {button::right});
  for (int i = 0; i < 8; ++i)
    EXPECT_NEAR(left(row[static_cast<std::size_t>(i)]), 3 + i, close_enough);
}

TEST_P(Bodies, AStackIsPushedOverAHillInOnePiece) {
  ASSERT_TRUE(world.add_shape({{at(4, 0), at(8, 2), at(12, 2), at(16, 0)}}));
  const ColliderId lower = crate(1);
  const ColliderId upper = crate(1, 1);
  const ColliderId top = crate(1, 2);
  for (const bool solid : {true, false}) {
    people.clear();
    add(solid ? 0 : left(lower) + 2, 0, solid);
    for (int i = 0; i < 330; ++i) {
      run(1, {solid ? button::right : button::left});
      ASSERT_NEAR(left(top), left(lower), close_enough) << i;
      ASSERT_NEAR(bottom(upper), bottom(lower) + 1, close_enough) << i;
      // The ground is highest under whichever corner is nearer to the hill's top.
      const double ground =
          std::clamp(std::min(left(lower) + 1 - 4, 16 - left(lower)) / 2, 0.0, 2.0);
      ASSERT_NEAR(bottom(lower), ground, close_enough) << i;
    }
    EXPECT_TRUE(solid ? left(lower) > 20 : left(lower) < 2) << left(lower);
    ASSERT_TRUE(people[0].make_solid(world, 0));
  }
}

TEST_P(Bodies, ACrateFillsAHoleOfExactlyItsWidthAndCrossesANarrowerOne) {
  block(-5, 0, 2, 1);
  block(2.99, 0, 5, 1);
  block(6, 0, 30, 1);
  const ColliderId pushed = crate(0.51, 1);
  // The pusher is too wide to fall into either hole.
  tuning.body.width = 1.2;
  add(-0.5, 1);
  run(150, {button::right});
  EXPECT_NEAR(left(pushed), 5, close_enough);
  EXPECT_NEAR(bottom(pushed), 0, close_enough);
  EXPECT_GT(x(0), 7);
}

TEST_P(Bodies, EveryPresetPushesSteadilyAtHalfItsRunningSpeed) {
  const double start = -50;
  for (const Preset& each : presets()) {
    if (each.tuning().dimensions != 2) continue;
    SCOPED_TRACE(each.name);
    tuning = each.tuning();
    people.clear();
    const ColliderId pushed = crate(start + 2);
    add(start, 0, false);
    run(90, {button::right});
    const double before = left(pushed);
    for (int i = 0; i < 60; ++i) {
      run(1, {button::right});
      ASSERT_TRUE(events[0].empty());
    }
    EXPECT_NEAR(left(pushed) - before, people[0].motor().tuning().run.speed / 2, close_enough);
    ASSERT_TRUE(world.remove(pushed));
  }
}

TEST_P(Bodies, ACrateRestsOnASlope) {
  ASSERT_TRUE(world.add_shape({{at(0, 0), at(4, 4), at(4, 0)}}));
  const ColliderId resting = crate(1, 3);
  run(120);
  EXPECT_EQ(left(resting), 1);
  EXPECT_NEAR(bottom(resting), 2, close_enough);
}

TEST_P(Bodies, CratesRidePlatformsAndConveyors) {
  block(20, 0, 40, 1, {.conveyor = 2});
  const ColliderId conveyed = crate(21, 1);
  const ColliderId lift = driven(0, 0, 4, 1);
  const ColliderId lower = crate(1, 1);
  const ColliderId upper = crate(1, 2);
  run(5);
  const double before = left(conveyed);
  for (int i = 1; i <= 60; ++i) {
    ASSERT_TRUE(world.move_platform(lift, at(i * 0.05, i * 0.1)));
    run(1);
  }
  EXPECT_NEAR(left(conveyed) - before, 2, close_enough);
  EXPECT_NEAR(left(upper), 4, close_enough);
  EXPECT_NEAR(bottom(lower), 7, close_enough);
  EXPECT_NEAR(bottom(upper), 8, close_enough);
}

TEST_P(Bodies, ASpringThrowsACrateToItsHeight) {
  block(0, 0, 1, 1, {.launch_height = 4});
  const ColliderId thrown = crate(0, 1.5);
  double apex = 0;
  for (int i = 0; i < 60; ++i) {
    run(1);
    apex = std::max(apex, bottom(thrown));
  }
  EXPECT_NEAR(apex, 5, 0.01);
}

TEST_P(Bodies, ALostCrateComesBackOnceThereIsRoom) {
  const ColliderId lost = crate(98);
  add(97);
  run(50, {button::right});
  ASSERT_TRUE(people[0].apply(world, command::Teleport{at(98.5, 0)}));
  const ColliderId hood = block(95, 1.5, 100, 5);
  run(90);
  EXPECT_FALSE(world.body(lost)->present);
  EXPECT_EQ(world.overlap(area(98, 0, 99, 1)), 1U);
  ASSERT_TRUE(world.remove(hood));
  run(30, {button::left});
  EXPECT_TRUE(world.body(lost)->present);
  EXPECT_NEAR(left(lost), 98, close_enough);
}

TEST_P(Bodies, BadCratesAreRefused) {
  EXPECT_FALSE(world.add_crate(area(0, 0, 0, 1)));
  EXPECT_FALSE(world.add_crate(area(0, 0, 101, 1)));
  EXPECT_FALSE(world.add_crate(area(0, 0, std::nan(""), 1)));
  EXPECT_FALSE(world.add_crate(area(0, 0, 1, 1), {.kind = Kind::water}));
  EXPECT_FALSE(world.body(block(0, 0, 1, 1)));
}

TEST_P(Bodies, WalkingShovesCharactersOnlyIfTheSettingSaysSo) {
  add(0);
  add(1);
  run(60, {button::right});
  EXPECT_EQ(x(1), 1);
  tuning.push.characters = true;
  ASSERT_TRUE(people[0].set_motor(*Motor::make({tuning}, 1, 60)));
  const ColliderId beyond = crate(1.375);
  run(30, {button::right});
  const double before = x(1);
  run(60, {button::right});
  EXPECT_NEAR(x(1) - before, 4, close_enough);
  EXPECT_NEAR(left(beyond), x(1) + 0.375, close_enough);
}

TEST_P(Bodies, OneThatRunsBehindASlowerOneRunsAtItsSpeed) {
  add(0);
  tuning.run.speed = 7;
  add(1);
  add(50);
  tuning.run.speed = 8;
  add(49);
  run(90, {button::right, button::right, button::right, button::right});
  for (int i = 0; i < 10; ++i) {
    run(1, {button::right, button::right, button::right, button::right});
    for (const std::size_t follower : {0U, 3U}) {
      EXPECT_EQ(people[follower].action(), Action::run);
      EXPECT_NEAR(people[follower].velocity().x, 7, close_enough);
    }
  }
}

TEST_P(Bodies, ATeleportFreesTheOldPlaceAndTakesTheNewOneAtOnce) {
  add(0);
  add(5);
  ASSERT_TRUE(people[0].apply(world, command::Teleport{at(10, 0)}));
  EXPECT_FALSE(people[1].apply(world, command::Teleport{at(10, 0)}));
  EXPECT_TRUE(people[1].apply(world, command::Teleport{at(0, 0)}));
}

TEST_P(Bodies, ACharacterTakenToAnotherWorldGetsANewCollider) {
  const ColliderId old = add(0);
  add(5);
  world = *World::make(world.settings());
  block(50, 0, 51, 1);
  ASSERT_EQ(block(-100, -1, 100, 0), old);
  run(90, {button::right});
  EXPECT_NEAR(people[0].position().y, 0, close_enough);
  EXPECT_NE(people[0].state().collider, people[1].state().collider);
  EXPECT_NEAR(x(0), 4.25, close_enough);
}

TEST_P(Bodies, ACharacterThatStepsAloneLeavesNoGhost) {
  const ColliderId id = add(0);
  for (int i = 0; i < 60; ++i) {
    world.step();
    people[0].step(world, {.held = button::right});
  }
  EXPECT_EQ(world.overlap(area(-0.3, 0.1, 0.3, 1)), 0U);
  EXPECT_NEAR(left(id), x(0) - 0.375, close_enough);
}

TEST_P(Bodies, ASlowPlatformShovesTwoPlayersAndACrateInTheOpen) {
  const ColliderId ram = driven(-2, 0, -1, 3);
  add(0.75);
  add(0);
  const ColliderId beyond = crate(1.125);
  for (int i = 1; i <= 300; ++i) {
    ASSERT_TRUE(world.move_platform(ram, {i * 0.01, 0}));
    run(1);
    ASSERT_FALSE(events[0].has(EventType::crush) || events[1].has(EventType::crush)) << i;
  }
  EXPECT_NEAR(x(1), 2.375, close_enough);
  EXPECT_NEAR(x(0), 3.125, close_enough);
  EXPECT_NEAR(left(beyond), 3.5, close_enough);
}

TEST_P(Bodies, QueriesFindACharacterByItsTag) {
  add(0);
  add(3, 0, false);
  ASSERT_TRUE(people[0].set_collider(world, Kind::solid, 7));
  ASSERT_TRUE(people[1].set_collider(world, Kind::hazard, 9));
  EXPECT_FALSE(people[1].set_collider(world, Kind::water, 9));
  EXPECT_EQ(world.cast_ray(at(-5, 1), {10, 0})->surface.tag, 7U);
  EXPECT_EQ(world.cast_ray(at(-5, 1), {10, 0}, {.kinds = kinds(Kind::hazard)})->surface.tag, 9U);
  std::uint32_t entered = 0;
  for (int i = 0; i < 60; ++i) {
    run(1, {button::right});
    if (const Event* event = events[0].find(EventType::enter_zone)) entered = event->tag;
    ASSERT_FALSE(events[1].has(EventType::enter_zone));
  }
  EXPECT_EQ(entered, 9U);
  EXPECT_GT(x(0), 5);
}

TEST_P(Bodies, TheButtonLiftsCarriesAndThrowsACrate) {
  const ColliderId load = crate(0.8);
  add(0);
  run(1, {button::carry});
  EXPECT_FALSE(world.body(load)->holder);
  tuning.carry.enabled = true;
  ASSERT_TRUE(people[0].set_motor(*Motor::make({tuning}, 1, 60)));
  run(1);
  run(1, {button::carry});
  ASSERT_TRUE(events[0].has(EventType::lifted));
  block(2, 2, 9, 2.1, {.kind = Kind::one_way});
  for (int i = 0; i < 120; ++i) {
    run(1, {i < 60 ? button::right | button::jump : 0});
    ASSERT_NEAR(left(load), x(0) - 0.5, close_enough) << i;
    ASSERT_NEAR(bottom(load), people[0].position().y * up + 1.5, close_enough) << i;
  }
  ASSERT_TRUE(people[0].apply(world, command::Teleport{at(20, 0)}));
  run(1);
  EXPECT_TRUE(events[0].has(EventType::released));

  const ColliderId next = crate(20.5);
  run(1, {button::carry});
  run(1);
  run(1, {button::carry});
  EXPECT_NEAR(events[0].find(EventType::released)->value, std::hypot(10, 8), close_enough);
  run(10);
  EXPECT_NEAR(left(next), 19.5 + 10.0 / 6, close_enough);
  EXPECT_NEAR(bottom(next), 1.5 + 8.0 / 6 - 50.0 * 55 / 3600, close_enough);
}

TEST_P(Bodies, ReachEndsAtHalfATileAndALiftNeedsHeadroom) {
  tuning.carry.enabled = true;
  crate(0.88);
  add(0);
  crate(10.87);
  add(10);
  crate(20.5);
  add(20);
  block(15, 2.4, 25, 3);
  run(1, {button::carry, button::carry, button::carry});
  EXPECT_FALSE(events[0].has(EventType::lifted));
  EXPECT_TRUE(events[1].has(EventType::lifted));
  EXPECT_FALSE(events[2].has(EventType::lifted));
}

TEST_P(Bodies, DownPutsTheLoadDownAheadAndALowBeamKnocksItOff) {
  tuning.carry.enabled = true;
  const ColliderId load = crate(0.5);
  add(0);
  run(1, {button::carry});
  run(1);
  run(1, {button::carry | button::down});
  run(30);
  EXPECT_NEAR(left(load), 0.375, close_enough);
  EXPECT_NEAR(bottom(load), 0, close_enough);

  block(4, 2, 9, 3);
  run(1, {button::carry});
  run(90, {button::right});
  EXPECT_FALSE(world.body(load)->holder);
  EXPECT_NEAR(left(load), 3, close_enough);
  EXPECT_NEAR(bottom(load), 0, close_enough);
}

TEST_P(Bodies, CommandsLiftAndThrowACharacterThatCanJumpFree) {
  const ColliderId holder = add(0);
  const ColliderId load = add(3);
  EXPECT_FALSE(people[0].apply(world, command::Lift{holder}));
  EXPECT_FALSE(people[0].apply(std::as_const(world), command::Lift{load}));
  EXPECT_FALSE(people[0].apply(world, command::Throw{{std::nan(""), 0}}));
  ASSERT_TRUE(people[0].apply(world, command::Lift{load}));
  run(1);
  EXPECT_TRUE(events[1].has(EventType::lifted));
  run(30, {button::right, button::left});
  EXPECT_NEAR(x(1), x(0), close_enough);
  run(30);
  run(1, {0, button::jump});
  EXPECT_TRUE(events[1].has(EventType::released));
  EXPECT_TRUE(events[1].has(EventType::jump));

  run(90);
  ASSERT_TRUE(people[0].apply(world, command::Lift{load}));
  run(1);
  ASSERT_TRUE(people[0].apply(world, command::Throw{at(-6, 9)}));
  run(11);
  EXPECT_NEAR(x(1), x(0) - 1, close_enough);
}

}  // namespace
}  // namespace surefoot::testing
