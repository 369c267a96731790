// A character remembers between steps that nothing is in its way. That may not change any outcome.
#include <gtest/gtest.h>

#include <algorithm>

#include "character/kinematic_body.hpp"
#include "support/random_scene.hpp"
#include "surefoot/game/snapshot.hpp"
#include "surefoot/game/sync_test.hpp"
#include "surefoot/motor/presets.hpp"
#include "world/coarse_map.hpp"

namespace surefoot::testing {
namespace {

const detail::StepCache& cache_of(Character& character) {
  return detail::CharacterAccess::state_and_cache(character).second;
}

/// Does something different to its character every few steps, and mostly nothing.
class Fidget final : public Ability {
 public:
  std::string_view name() const override { return "fidget"; }
  std::size_t memory_size() const override { return 1; }
  void before(AbilityContext& context) const override {
    const int beat = static_cast<int>(++context.memory[0]) % 197;
    if (beat == 10) context.body.nudge({0.1, -0.05});
    if (beat == 40) context.emit(1, context.body.cast({}, {1, 0}).value_or(Hit{}).fraction);
    if (beat == 70) context.velocity = {3, -2};
    if (beat == 100) context.vetoed = actions(Action::run);
    if (beat == 130) context.body.resize({0.5, 0.7});
    context.take_control = beat > 160 && beat < 164;
  }
  void after(AbilityContext& context) const override {
    const int beat = static_cast<int>(context.memory[0]) % 89;
    if (beat == 5) context.velocity.x *= 0.5;
    if (beat == 45) context.body.nudge({-0.1, 0});
  }
};

/// A random room, with fewer things in it than usual so that there is space to run.
struct Room {
  explicit Room(std::uint64_t seed)
      : random(seed),
        scene(random_scene(seed)),
        down(seed % 3 == 0 ? -1 : 1),
        world(*World::make({.step_rate = scene.tuning.step_rate, .y_up = down < 0})) {
    Level& level = scene.level;
    level.shapes.resize(1 + random.below(static_cast<int>(level.shapes.size())));
    if (random.chance(0.5)) level.platforms.clear();
    for (TileGrid& tiles : level.grids) {
      tiles.origin.y *= down;
      grid = *world.add_tiles(tiles);
    }
    for (Shape& shape : level.shapes) {
      for (Vec2& point : shape.points) point.y *= down;
      shapes.push_back(*world.add_shape(shape));
    }
    for (Platform& platform : level.platforms) {
      for (Vec2& point : platform.shape.points) point.y *= down;
      for (Waypoint& waypoint : platform.path.waypoints) waypoint.at.y *= down;
      *world.add_platform(platform);
    }
    if (random.chance(0.3)) driven = *world.add_platform({{corners({{0, 0}, {2, 0.5}})}});
  }

  Vec2 somewhere() {
    return {random.between(scene.room.min.x, scene.room.max.x),
            random.between(scene.room.min.y, scene.room.max.y) * down};
  }

  /// Changes the world or the character in one of the ways that a game can.
  void meddle(Character& character) {
    const TileGrid& tiles = scene.level.grids.at(0);
    const ColliderId shape = shapes.at(random.below(static_cast<int>(shapes.size())));
    switch (random.below(7)) {
      case 0:
        ASSERT_TRUE(world.set_tile(grid, random.below(tiles.width), random.below(tiles.height),
                                   random.chance(0.5) ? tile::empty : tile::solid));
        break;
      case 1:
        ASSERT_TRUE(world.set_enabled(shape, shape == shapes[0] || !world.is_enabled(shape)));
        break;
      case 2:
        ASSERT_TRUE(character.apply(world, command::Knockback{{random.between(-9, 9), 0}, 0.1}));
        break;
      case 3:
        ASSERT_TRUE(character.apply(
            world, command::Veto{random.chance(0.5) ? actions(Action::run) : Actions{0}}));
        break;
      case 4:
        world.set_step_number(random.below(10'000));
        break;
      default:
        if (driven) {
          ASSERT_TRUE(world.teleport_platform(driven, somewhere()));
        }
    }
  }

  Random random;
  RandomScene scene;
  double down;
  World world;
  ColliderId grid;
  ColliderId driven;
  std::vector<ColliderId> shapes;
};

TEST(StepCache, ChangesNoOutcomeInRandomRooms) {
  int in_the_air = 0;
  int on_slopes = 0;
  int repeated = 0;
  int in_free_fall = 0;
  int asleep_at_walls = 0;
  int with_abilities = 0;
  int among_roamers = 0;
  for (std::uint64_t seed = 1; seed <= 400; ++seed) {
    Room room(seed);
    Moveset moveset{room.scene.tuning};
    if (seed % 2 == 0) {
      moveset.tuning = *preset("nimble");
      moveset.tuning.body.width = room.scene.tuning.body.width;
      moveset.tuning.body.height = room.scene.tuning.body.height;
    }
    if (seed % 5 == 0) moveset.abilities.push_back(std::make_shared<Fidget>());
    const Motor motor = *Motor::make(moveset, 1, room.scene.tuning.step_rate);
    const Vec2 spawn = room.scene.spawns[0];
    Result<Character> spawned = Character::spawn(room.world, motor, {spawn.x, spawn.y * room.down});
    if (!spawned) continue;
    Character& cached = *spawned;
    RandomPlayer player(seed);
    Input input;
    for (int step = 0; step < 1000; ++step) {
      // Half of the players change their minds seldom, and only run and jump.
      input.pressed = 0;
      if (seed % 4 < 2) {
        input = player.next();
      } else if (room.random.chance(0.04)) {
        input = {.held = static_cast<Buttons>(room.random.bits() &
                                              (button::left | button::right | button::jump))};
      }
      if (room.random.chance(0.01)) room.meddle(cached);
      room.world.step();

      const detail::StepCache cache = cache_of(cached);
      in_the_air += cache.steady && !cached.grounded() ? 1 : 0;
      on_slopes += cache.steady && cached.grounded() && cache.gradient != 0 ? 1 : 0;
      repeated += cache.repeats && cache.stride != 0 ? 1 : 0;
      in_free_fall += cache.repeats && !cached.grounded() ? 1 : 0;
      asleep_at_walls += cache.repeats && cache.retention_period > 1 ? 1 : 0;
      with_abilities += cache.steady && !moveset.abilities.empty() ? 1 : 0;
      among_roamers += cache.steady && cache.among_roamers ? 1 : 0;

      Character afresh = cached;
      afresh.restore(cached.state());
      const Events events = cached.step(room.world, input);
      const Events expected = afresh.step(room.world, input);
      ASSERT_TRUE(cached.state() == afresh.state())
          << "seed " << seed << ", step " << step << ": "
          << *first_difference(cached.state(), afresh.state());
      // Equal states could still differ in the sign of a zero.
      if (step % 4 == 0) {
        ASSERT_EQ(save(cached), save(afresh)) << "seed " << seed << ", step " << step;
      }
      ASSERT_TRUE(std::equal(events.begin(), events.end(), expected.begin(), expected.end()))
          << "seed " << seed << ", step " << step;
    }
  }
  for (const int steps : {in_the_air, on_slopes, repeated, in_free_fall, asleep_at_walls,
                          with_abilities, among_roamers}) {
    EXPECT_GT(steps, 1000);
  }
}

/// `nimble` on a floor at y = 10 from x = 0 to 100, after it has held these buttons for a second.
struct Settled {
  explicit Settled(Buttons buttons) : input{.held = buttons} {
    floor = *world.add_shape({corners({{0, 10}, {100, 11}})});
    hero.emplace(*Character::spawn(world, *preset("nimble"), {20, 10}));
    run(60);
  }
  void run(int steps) {
    for (int step = 0; step < steps; ++step) {
      world.step();
      hero->step(world, input);
    }
  }

  World world = *World::make();
  Input input;
  ColliderId floor;
  std::optional<Character> hero;
};

TEST(StepCache, ASleeperFallsInTheStepAfterItsFloorIsSwitchedOff) {
  Settled scene(0);
  ASSERT_TRUE(cache_of(*scene.hero).repeats);
  ASSERT_TRUE(scene.world.set_enabled(scene.floor, false));
  scene.run(1);
  EXPECT_FALSE(scene.hero->grounded());
}

TEST(StepCache, ARunnerStopsAtAWallThatIsAddedAheadOfIt) {
  Settled scene(button::right);
  ASSERT_TRUE(cache_of(*scene.hero).repeats);
  ASSERT_LT(scene.hero->position().x, 30);
  *scene.world.add_shape({corners({{31, 0}, {32, 10}})});
  scene.run(30);
  EXPECT_DOUBLE_EQ(scene.hero->position().x, 30.6);
}

TEST(StepCache, APlatformThatTheGameDrivesPushesASleeper) {
  Settled scene(0);
  const ColliderId ram = *scene.world.add_platform({{corners({{9, 8}, {10, 10}})}});
  scene.run(60);
  ASSERT_TRUE(cache_of(*scene.hero).repeats);
  ASSERT_TRUE(scene.world.move_platform(ram, {15, 0}));
  scene.run(1);
  EXPECT_NEAR(scene.hero->position().x, 25.4, 1e-9);
}

TEST(StepCache, ADrivenPlatformStopsTheHeadOfARunnerWhoClimbsASteepSlope) {
  Tuning tuning = *preset("nimble");
  tuning.body.max_slope_degrees = 85;
  for (int tenths = 60; tenths < 100; ++tenths) {
    const double underside = -0.1 * tenths;
    World world = *World::make({.step_rate = 30});
    *world.add_shape({{{0, 0}, {30, 0}, {30, -270}}});
    *world.add_platform({{corners({{-50, underside - 0.25}, {50, underside}})}});
    Character hero = *Character::spawn(world, tuning, {-0.3, -0.9});
    for (int step = 0; step < 60; ++step) {
      world.step();
      hero.step(world, {.held = button::right});
    }
    EXPECT_NEAR(hero.bounds().min.y, underside, 1e-6);
  }
}

TEST(StepCache, ABodyWalksOnWhenAJumpInTimeTakesAwayThePlatformThatItPushed) {
  World world = *World::make();
  *world.add_shape({corners({{0, 10}, {100, 11}})});
  // It waits at x = 21 for ten seconds, and then rises by five tiles in one.
  *world.add_platform({{corners({{21, 8}, {22, 10}})}, {{{{0, 0}, 10}, {{0, -5}, 10}}, 5}});
  Character hero = *Character::spawn(world, *preset("nimble"), {20, 10});
  for (int step = 0; step < 120; ++step) {
    world.step();
    hero.step(world, {.held = button::right});
  }
  ASSERT_DOUBLE_EQ(hero.position().x, 20.6);
  world.set_step_number(std::uint64_t{15} * 60);
  hero.step(world, {.held = button::right});
  // It regains the one step's acceleration that the wall took, and adds another.
  EXPECT_NEAR(hero.position().x, 20.6 + 2 * (100.0 / 60) / 60, 1e-9);
}

TEST(StepCache, ABodyWalksOnWhenThePlatformThatItPushedIsTeleportedAway) {
  Settled scene(0);
  const ColliderId door = *scene.world.add_platform({{corners({{21, 5}, {22, 10}})}});
  scene.input.held = button::right;
  scene.run(120);
  ASSERT_DOUBLE_EQ(scene.hero->position().x, 20.6);
  ASSERT_TRUE(scene.world.teleport_platform(door, {0, -20}));
  scene.run(30);
  EXPECT_EQ(scene.hero->velocity().x, 10);
}

TEST(StepCache, ABodyWalksOnWhenTheCharacterThatItPushedIsTeleportedAway) {
  Settled scene(0);
  Character guard = *Character::spawn(scene.world, *preset("nimble"), {22, 10});
  ASSERT_TRUE(guard.make_solid(scene.world, 1));
  scene.input.held = button::right;
  scene.run(120);
  ASSERT_DOUBLE_EQ(scene.hero->position().x, 21.2);
  ASSERT_TRUE(guard.apply(scene.world, command::Teleport{{5, 10}}));
  scene.run(30);
  EXPECT_EQ(scene.hero->velocity().x, 10);
}

TEST(StepCache, ALoadedWorldGivesTheSameBytesForABodyAtAWallNearADrivenPlatform) {
  Settled scene(0);
  World& world = scene.world;
  *world.add_shape({corners({{18, 0}, {19.6, 10}})});
  // It comes to 0.3 tile behind the body and then goes to 0.6, within the slack of its index.
  const ColliderId lift = *world.add_platform({{corners({{25, 9}, {26, 10}})}});
  ASSERT_TRUE(world.teleport_platform(lift, {-4.3, 0}));
  ASSERT_TRUE(world.teleport_platform(lift, {-4, 0}));
  World loaded = *World::make();
  ASSERT_TRUE(load(loaded, save(world)));
  Character twin = *scene.hero;
  scene.input.held = button::left;
  for (int step = 0; step < 5; ++step) {
    scene.run(1);
    loaded.step();
    twin.step(loaded, scene.input);
    ASSERT_EQ(save(twin), save(*scene.hero)) << "step " << step;
  }
}

TEST(StepCache, ARunnerTakesANewMotorAndANewMaskAtOnce) {
  Settled scene(button::right);
  Tuning slow = *preset("nimble");
  slow.run.speed = 5;
  ASSERT_TRUE(scene.hero->set_motor(*Motor::make({slow}, 1, 60)));
  scene.run(60);
  EXPECT_EQ(scene.hero->velocity().x, 5);
  ASSERT_TRUE(cache_of(*scene.hero).repeats);
  scene.hero->set_mask(2);
  scene.run(1);
  EXPECT_FALSE(scene.hero->grounded());
}

TEST(StepCache, AFlightRepeatsUpAndDownAndChangesItsGravityAtTheApex) {
  Tuning tuning;
  tuning.jump = {.speed = 10.25};
  tuning.fall = {.gravity = 30, .gravity_factor = 2, .max_speed = 12};
  World world = *World::make();
  *world.add_shape({corners({{0, 10}, {100, 11}})});
  Character hero = *Character::spawn(world, tuning, {20, 10});
  const Input holding{.held = button::jump};
  hero.step(world, holding);
  double speed = -10.25;
  int repeated_up = 0;
  int repeated_down = 0;
  for (int step = 0; step < 34; ++step) {
    (speed < 0 ? repeated_up : repeated_down) += cache_of(hero).repeats ? 1 : 0;
    speed = std::min(speed + (speed < 0 ? 0.5 : 1), 12.0);
    hero.step(world, holding);
    ASSERT_EQ(hero.velocity().y, speed) << "step " << step;
    ASSERT_EQ(hero.state().motor.action, speed < 0 ? Action::jump : Action::fall);
    ASSERT_EQ(hero.state().motor.jump.air_steps, step + 1U);
  }
  EXPECT_EQ(speed, 12);
  EXPECT_GT(repeated_up, 15);
  EXPECT_GT(repeated_down, 8);
}

TEST(StepCache, AFallLimitHoldsInAWorldThatDiffersOnlyInHavingOne) {
  const World bottomless = *World::make();
  const World limited = *World::make({.fall_limit = 1});
  Character hero = *Character::spawn(bottomless, *preset("nimble"), {0, 0});
  while (hero.position().y <= 1) hero.step(bottomless, {});
  ASSERT_TRUE(cache_of(hero).steady);
  EXPECT_TRUE(hero.step(limited, {}).has(EventType::respawn));
}

TEST(CoarseMap, NeverMissesAMarkedBoxAndShowsMostOtherPlacesToBeEmpty) {
  Random random(1);
  const auto random_box = [&](Vec2 near, double spread, double largest) {
    const Vec2 corner =
        near + Vec2{random.between(-spread, spread), random.between(-spread, spread)};
    return Rect{corner, corner + Vec2{random.between(0, largest), random.between(0, largest)}};
  };
  int apart = 0;
  int shown_empty = 0;
  for (int round = 0; round < 300; ++round) {
    detail::CoarseMap map(16);
    const Rect marked = random_box({}, round % 2 == 0 ? 500 : 1.5e7, 700);
    const detail::CoarseMap copy = map;
    map.mark(marked);
    ASSERT_FALSE(copy.may_hold_any(marked));
    for (int query = 0; query < 300; ++query) {
      const Rect area = random_box(marked.min, 900, 200);
      if (detail::meets(area, marked)) {
        ASSERT_TRUE(map.may_hold_any(area)) << "round " << round << ", query " << query;
      } else if (!detail::meets(detail::grown(area, 16), marked)) {
        ++apart;
        shown_empty += map.may_hold_any(area) ? 0 : 1;
      }
    }
  }
  EXPECT_GT(shown_empty, apart * 9 / 10);
}

}  // namespace
}  // namespace surefoot::testing
