// Copies of a world share their storage, and platforms on long routes are found by time. Neither
// may show in any result.
#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
#include <thread>
#include <vector>

#include "support/random_scene.hpp"
#include "support/stage.hpp"
#include "surefoot/game/snapshot.hpp"

namespace surefoot::testing {
namespace {

bool boxes_overlap(const Rect& a, const Rect& b) {
  return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

std::set<std::uint32_t> overlapping_slots(const World& world, const Rect& area) {
  std::vector<Overlap> found(world.overlap(area));
  world.overlap(area, found);
  std::set<std::uint32_t> slots;
  for (const Overlap& one : found) slots.insert(one.collider.index);
  return slots;
}

Rect random_box(Random& random, double extent, double largest) {
  const Vec2 corner{random.between(0, extent), random.between(0, extent)};
  return {corner, corner + Vec2{random.between(0.5, largest), random.between(0.5, largest)}};
}

/// A world, and a plain list of what should be in it.
struct ListedWorld {
  static constexpr double extent = 300;

  World world = *World::make();
  std::map<std::uint32_t, std::pair<ColliderId, Rect>> boxes{};
  std::set<std::uint32_t> freed{};

  void add(Random& random) {
    const Rect box = random_box(random, extent, random.chance(0.02) ? 60 : 5);
    const ColliderId id = *world.add_shape({corners(box)});
    ASSERT_EQ(id.index, freed.empty() ? boxes.size() : *freed.begin());
    freed.erase(id.index);
    boxes[id.index] = {id, box};
  }

  void remove(Random& random) {
    if (boxes.empty()) return;
    auto chosen = boxes.lower_bound(random.below(static_cast<int>(boxes.rbegin()->first) + 1));
    ASSERT_TRUE(world.remove(chosen->second.first));
    freed.insert(chosen->first);
    boxes.erase(chosen);
  }

  void expect_as_listed(Random& random) const {
    const Rect area = random_box(random, extent, random.chance(0.1) ? extent : 20);
    std::set<std::uint32_t> expected;
    for (const auto& [slot, listed] : boxes) {
      if (boxes_overlap(listed.second, area)) expected.insert(slot);
    }
    ASSERT_EQ(overlapping_slots(world, area), expected);
  }
};

TEST(Storage, CopiesThatAreEditedInTurnEachMatchAWorldBuiltAfresh) {
  for (const int at_first : {0, 40, 2500}) {
    SCOPED_TRACE(at_first);
    Random random(at_first);
    std::vector<ListedWorld> copies(1);
    for (int i = 0; i < at_first; ++i) copies[0].add(random);
    const auto any_copy = [&]() -> ListedWorld& {
      return copies[random.below(static_cast<int>(copies.size()))];
    };
    for (int round = 0; round < 100; ++round) {
      if (random.chance(0.4) && copies.size() < 6) copies.push_back(ListedWorld(any_copy()));
      if (random.chance(0.1)) any_copy() = ListedWorld(any_copy());
      if (random.chance(0.1)) copies = {ListedWorld(any_copy())};
      ListedWorld& edited = any_copy();
      const double share_added = random.between(0, 1.1);
      for (int edits = random.chance(0.05) ? 400 : 4; edits > 0; --edits) {
        random.chance(share_added) ? edited.add(random) : edited.remove(random);
      }
      for (const ListedWorld& copy : copies) ASSERT_NO_FATAL_FAILURE(copy.expect_as_listed(random));
    }
    for (ListedWorld& copy : copies) {
      ListedWorld afresh = copy;
      ASSERT_TRUE(load(afresh.world, save(copy.world)));
      EXPECT_EQ(afresh.world.hash(), copy.world.hash());
      for (int i = 0; i < 20; ++i) {
        const Vec2 from = random_box(random, ListedWorld::extent, 1).min;
        const Vec2 way{random.between(-40, 40), random.between(-40, 40)};
        EXPECT_EQ(afresh.world.cast_ray(from, way).value_or(Hit{}).collider,
                  copy.world.cast_ray(from, way).value_or(Hit{}).collider);
      }
      afresh.add(random);
    }
  }
}

TEST(Storage, ThreadsEditCopiesOfOneWorld) {
  Random seeding(1);
  ListedWorld first;
  for (int i = 0; i < 500; ++i) first.add(seeding);
  const auto edit = [&](std::uint64_t seed) {
    Random random(seed);
    ListedWorld own = first;
    for (int i = 0; i < 100; ++i) {
      own.add(random);
      own.remove(random);
      own.expect_as_listed(random);
      first.expect_as_listed(random);
    }
  };
  std::thread other(edit, 2);
  edit(3);
  other.join();
}

Platform random_route(Random& random) {
  Platform platform{{corners({{0, 0}, {3, 1}})}};
  platform.path.speed = random.chance(0.2) ? random.between(100, 3000) : random.between(1, 30);
  platform.path.mode = static_cast<PathMode>(random.below(3));
  const double reach = random.chance(0.2) ? 10 : 400;
  for (int stops = 2 + random.below(4); stops > 0; --stops) {
    platform.path.waypoints.push_back({{random.between(0, reach), random.between(0, reach / 4)},
                                       random.chance(0.3) ? random.between(0, 3) : 0});
  }
  return platform;
}

/// Looks where each platform is and where it was a step ago, and compares with all the poses.
void expect_platforms_found(const World& world, const std::vector<ColliderId>& platforms) {
  std::vector<PlatformPose> poses;
  poses.reserve(platforms.size());
  for (const ColliderId id : platforms) poses.push_back(*world.platform(id));
  for (std::size_t i = 0; i < poses.size(); ++i) {
    const Rect corner{poses[i].position - Vec2{0.5, 0.5}, poses[i].position + Vec2{0.001, 0.001}};
    std::set<std::uint32_t> expected;
    for (std::size_t j = 0; j < poses.size(); ++j) {
      if (boxes_overlap({poses[j].position, poses[j].position + Vec2{3, 1}}, corner)) {
        expected.insert(platforms[j].index);
      }
    }
    ASSERT_EQ(overlapping_slots(world, corner), expected) << "at step " << world.step_number();
    int times_seen = 0;
    world.visit_shapes({poses[i].previous, poses[i].previous + Vec2{0.001, 0.001}},
                       [&](ColliderId id, const Shape&) { times_seen += id == platforms[i]; });
    ASSERT_EQ(times_seen, 1) << "at step " << world.step_number();
  }
}

TEST(Storage, PlatformsOnLongRoutesAreFoundAtAnyMoment) {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    World world = *World::make({.step_rate = seed < 2 ? 60.0 : 25.0, .y_up = seed % 2 == 1});
    std::vector<ColliderId> platforms(20);
    for (ColliderId& id : platforms) id = *world.add_platform(random_route(random));
    World saved = world;
    std::vector<ColliderId> saved_platforms = platforms;
    for (int round = 0; round < 300; ++round) {
      world.step();
      ColliderId& any = platforms[random.below(20)];
      if (random.chance(0.03)) world.set_step_number(random.bits() >> (10 + random.below(50)));
      if (random.chance(0.01)) {
        ASSERT_TRUE(world.teleport_platform(any, {random.between(0, 99), 0}));
      }
      if (random.chance(0.01)) {
        ASSERT_TRUE(world.remove(any));
        any = *world.add_platform(random_route(random));
      }
      if (random.chance(0.05)) {
        const World present = world;
        world = saved;
        saved = present;
        platforms.swap(saved_platforms);
      }
      ASSERT_NO_FATAL_FAILURE(expect_platforms_found(world, platforms));
    }
  }
}

TEST(Storage, AWallThatAJumpInTimeTakesAwayNoLongerBlocks) {
  Stage stage;
  stage.floor();
  stage.platform({1, 3}, {{2, 0}, {502, 0}}, 0.001);
  stage.spawn(0, 0);
  stage.run(60, button::right);
  ASSERT_NEAR(stage.x(), 2 - 0.375, 0.01);
  stage.world.set_step_number(std::uint64_t{60} * 250'000);
  stage.run(60, button::right);
  EXPECT_GT(stage.x(), 8);
}

TEST(PixelPosition, KeepsItsPlaceOnAMovingPlatform) {
  constexpr double pixels_per_tile = 16;
  // The last of these places is exactly between two pixels.
  for (const double along : {20.3, 20.7, 20.5}) {
    for (const bool y_up : {false, true}) {
      Stage stage(plain_tuning(), {.y_up = y_up});
      const int lift = stage.platform({3, 1}, {{0, -1}, {-7.3, 2.9}}, 1.37);
      stage.spawn(along / pixels_per_tile, 0);
      const Vec2 start = stage.world.platform(stage.id(lift))->position;
      const Vec2 expected{along < 20.5 ? 20.0 : 21.0,
                          (stage.character().position().y - start.y) * pixels_per_tile};
      const Character& rider = stage.character();
      const World& world = stage.world;
      std::set<double> plainly_rounded;
      stage.step();
      for (int step = 0; step < 600; ++step) {
        stage.step();
        const PlatformPose pose = *stage.world.platform(stage.id(lift));
        for (const double alpha : {0.0, 0.37, 0.81}) {
          const Vec2 at = (pose.previous + (pose.position - pose.previous) * alpha) * 16;
          const Vec2 deck{std::round(at.x), std::round(at.y)};
          const Vec2 feet = rider.pixel_position(world, alpha, 16);
          ASSERT_EQ(feet - deck, expected);
          plainly_rounded.insert(std::round(rider.drawn_position(alpha).x * 16) - deck.x);
        }
      }
      EXPECT_EQ(plainly_rounded.size(), 2U) << "rounding the feet by themselves does shimmer";
    }
  }
}

TEST(PixelPosition, IsTheNearestPixelOnFixedGround) {
  Stage stage;
  stage.floor();
  stage.spawn(-1.3, 0);
  stage.step();
  EXPECT_EQ(stage.character().pixel_position(stage.world, 0.5, 16), (Vec2{-21, 0}));
  EXPECT_EQ(stage.character().pixel_position(stage.world, 0.5), (Vec2{-1, 0}));
}

}  // namespace
}  // namespace surefoot::testing
