#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "support/random_scene.hpp"
#include "support/stage.hpp"

namespace surefoot::testing {
namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

World walled_world() {
  World world = *World::make({.tile_size = 16});
  constexpr std::array<std::array<int, 4>, 3> map{{{0, 0, 0, 1}, {0, 2, 0, 1}, {1, 1, 3, 1}}};
  EXPECT_TRUE(world.add_tiles(4, 3, [&](int column, int row) { return map.at(row).at(column); }));
  return world;
}

TEST(World, RefusesBadGeometryAndStaysAsItWas) {
  World world = walled_world();
  const std::uint64_t before = world.hash();
  const std::vector<std::pair<Shape, std::string>> shapes{
      {{{{0, 0}, {1, not_a_number}}}, "not a finite"},
      {{{{0, 0}, {2e7, 0}}}, "1 million tiles"},
      {{{{1, 1}}}, "degenerate"},
      {{{{1, 1}, {1, 1}}}, "degenerate"},
      {{{{0, 0}, {1, 1}, {2, 2}}}, "no area"},
      {{{{0, 0}, {4, 4}, {4, 0}, {0, 5}}}, "crosses itself"},
      {{{{0, 0}, {1, 0}}, {.grip = -1}}, "grip"},
      {{{{0, 0}, {1, 0}}, {.flow = {not_a_number, 0}}}, "flow"}};
  for (const auto& [shape, cause] : shapes) {
    EXPECT_NE(world.add_shape(shape).error().message.find(cause), std::string::npos) << cause;
    EXPECT_FALSE(world.add_platform({shape}));
  }
  EXPECT_FALSE(world.add_platform({{{{0, 0}, {1, 0}}}, {{{}, {{1, 1}}}, -1}}));
  for (const TileGrid& grid :
       std::vector<TileGrid>{{2, 2, {1}},
                             {0, 0},
                             {1, 1, {99}},
                             {1, 1, {1}, {not_a_number, 0}},
                             {1, 1, {1}, {}, {-1, 1}},
                             {1, 1, {1}, {}, {}, {{.outlines = {{{0, 0}, {2, 0}}}}}}}) {
    EXPECT_FALSE(world.add_tiles(grid));
  }
  const ColliderId grid{0, 1};
  EXPECT_FALSE(world.set_tile(grid, 4, 0, tile::solid));
  EXPECT_FALSE(world.set_tile(grid, 0, 0, 99));
  EXPECT_EQ(world.move_platform(grid, {}).error().code, ErrorCode::stale_handle);
  EXPECT_EQ(world.teleport_platform({5, 1}, {}).error().code, ErrorCode::stale_handle);
  EXPECT_EQ(world.remove({0, 2}).error().code, ErrorCode::stale_handle);
  EXPECT_EQ(world.hash(), before);
  EXPECT_FALSE(World::make({.tile_size = 0}));
  EXPECT_FALSE(World::make({.step_rate = 9}));
  EXPECT_FALSE(World::make({.fall_limit = not_a_number}));
}

TEST(World, ACopyIsASnapshot) {
  World world = walled_world();
  const ColliderId grid{0, 1};
  const World saved = world;
  ASSERT_TRUE(world.set_tile(grid, 0, 0, tile::solid));
  EXPECT_EQ(*saved.tile(grid, 0, 0), tile::empty);
  EXPECT_EQ(*world.tile(grid, 0, 0), tile::solid);
  EXPECT_NE(world.hash(), saved.hash());
  ASSERT_TRUE(world.set_tile(grid, 0, 0, tile::empty));
  EXPECT_EQ(world.hash(), saved.hash());
  ASSERT_TRUE(world.remove(grid));
  const ColliderId reused = *world.add_shape({{{0, 0}, {9, 9}}});
  EXPECT_EQ(reused.index, grid.index);
  EXPECT_FALSE(world.contains(grid));
  EXPECT_TRUE(saved.contains(grid));
  world = saved;
  EXPECT_FALSE(world.contains(reused));
}

TEST(World, ACellThatChangesUnderACharacterTakesEffectAtOnce) {
  World world = walled_world();
  Character hero = *Character::spawn(world, plain_tuning(), {8, 32});
  for (int i = 0; i < 3; ++i) hero.step(world, {});
  ASSERT_TRUE(world.set_tile({0, 1}, 0, 2, tile::empty));
  EXPECT_TRUE(hero.step(world, {}).has(EventType::leave_ground));
  ASSERT_TRUE(world.set_tile({0, 1}, 0, 2, tile::solid));
  EXPECT_TRUE(hero.step(world, {}).has(EventType::land));
  EXPECT_EQ(hero.position(), (Vec2{8, 32}));
}

TEST(World, CastsMeetTheOuterFace) {
  const World world = walled_world();
  const Hit slope = world.cast_ray({40, 0}, {0, 80}).value();
  EXPECT_NEAR(slope.fraction, 0.5, 1e-12);
  EXPECT_NEAR(slope.normal.x, -std::sqrt(0.5), 1e-12);
  EXPECT_EQ(world.cast_ray({0, 16}, {96, 0}).value().normal, (Vec2{-1, 0})) << "along a joint";
  EXPECT_FALSE(world.cast_ray({-9, 32}, {40, 0})) << "grazing the floor";
  EXPECT_EQ(world.cast_ray({24, 0}, {0, 64}).value().surface.kind, Kind::one_way);
  EXPECT_FALSE(world.cast_ray({24, 30}, {0, -64})) << "one-way from below";
  EXPECT_EQ(world.cast_ray({24, 0}, {0, 64}, {.kinds = kinds(Kind::solid)}).value().fraction, 0.5);
  EXPECT_FALSE(world.cast_ray({24, 0}, {0, 64}, {.mask = 2}));
  EXPECT_FALSE(world.cast_ray({24, 0}, {0, 64}, {.ignore = {0, 1}}));
  EXPECT_FALSE(world.cast_ray({24, 0}, {0, not_a_number}));
  EXPECT_NEAR(world.cast_box({{-1e6, 0}, {-1e6 + 8, 8}}, {2e6, 0}).value().fraction, 0.50002,
              1e-12);
}

TEST(World, RaysMeetLinesAndEdgesFromAnyDirection) {
  World world = *World::make();
  ASSERT_TRUE(world.add_shape({{{0, 0}, {4, 0}, {8, 4}, {8, 8}}, {}, true}));
  ASSERT_TRUE(world.add_shape({{{20, 0}, {24, 0}, {26, 4}, {22, 6}}}));
  for (const auto& [at, way] : std::vector<std::pair<Vec2, Vec2>>{{{2, 0}, {0, 1}},
                                                                  {{2, 0}, {0.3, -1}},
                                                                  {{6, 2}, {0, 1}},
                                                                  {{6, 2}, {1, 0}},
                                                                  {{8, 6}, {-1, 0}},
                                                                  {{4, 0}, {0, 1}},
                                                                  {{22, 0}, {0, 1}},
                                                                  {{25, 2}, {-1, 0}}}) {
    EXPECT_NEAR(world.cast_ray(at - way, way * 4).value_or(Hit{9}).fraction, 0.25, 1e-6) << at.x;
    EXPECT_NEAR(world.cast_ray(at, way).value_or(Hit{9}).fraction, 0, 1e-6) << at.x;
  }
  EXPECT_FALSE(world.cast_ray({-1, -1}, {0.5, 9}));
  EXPECT_FALSE(world.cast_ray({23, 3}, {0, -9})) << "from inside";
}

TEST(World, RaysDoNotSlipThroughTheJointsOfGentleSlopes) {
  for (const double rise : {0.1, 0.001}) {
    World world = *World::make();
    ASSERT_TRUE(world.add_shape({{{0, 2 * rise}, {1, 0}, {2, -rise}, {2, 5}, {0, 5}}}));
    EXPECT_NEAR(world.cast_ray({1, -1}, {0, 4}).value_or(Hit{9}).fraction, 0.25, 1e-6) << rise;
  }
}

TEST(World, OverlapCountsEachThingOnceAndIgnoresTouching) {
  World world = walled_world();
  std::array<Overlap, 2> found{};
  EXPECT_EQ(world.overlap({{0, 16}, {48, 32}}), 0U);
  EXPECT_EQ(world.overlap({{0, 0}, {64, 48}}, found), 3U);
  EXPECT_EQ(found[1].surface.kind, Kind::one_way);
  const ColliderId pond =
      *world.add_shape({{{100, 0}, {200, 10}, {190, 99}, {110, 90}}, {.kind = Kind::water}});
  EXPECT_EQ(world.overlap({{150, 50}, {151, 51}}), 0U);
  EXPECT_EQ(world.overlap({{150, 50}, {151, 51}}, found, {all_kinds}), 1U);
  EXPECT_EQ(world.overlap({{90, -9}, {210, 110}}, found, {all_kinds}), 1U);
  EXPECT_EQ(found[0].collider, pond);
}

TEST(World, TheBroadPhaseFindsWhatABruteSearchDoes) {
  Random random(3);
  World world = *World::make();
  std::vector<std::pair<ColliderId, Rect>> boxes;
  const auto random_box = [&] {
    const double most = std::pow(10, random.between(-0.5, 2.7));
    const Vec2 at{random.between(-300, 300), random.between(-300, 300)};
    return Rect{at, at + Vec2{random.between(0.1, most), random.between(0.1, most)}};
  };
  for (int round = 0; round < 1500; ++round) {
    const Rect box = random_box();
    const int form = random.below(3);
    boxes.emplace_back(form == 0 ? *world.add_shape({corners(box)})
                       : form == 1
                           ? *world.add_platform({{corners(box)}})
                           : *world.add_tiles({1, 1, {tile::solid}, box.min, box.max - box.min}),
                       box);
    if (random.chance(0.3)) {
      const auto gone = boxes.begin() + random.below(static_cast<int>(boxes.size()));
      ASSERT_TRUE(world.remove(gone->first));
      boxes.erase(gone);
    }
    const Rect area = random_box();
    const auto expected = std::count_if(boxes.begin(), boxes.end(), [&](const auto& each) {
      const Rect& b = each.second;
      return b.min.x < area.max.x && area.min.x < b.max.x && b.min.y < area.max.y &&
             area.min.y < b.max.y;
    });
    ASSERT_EQ(world.overlap(area), static_cast<std::size_t>(expected));
  }
}

TEST(World, GroundOfThousandsOfTinyEdgesIsWalkedLikeOneSlope) {
  Stage stage;
  std::vector<Vec2> points{{20, -1}, {0, -1}};
  for (int i = 0; i <= 4000; ++i) points.push_back({i / 200.0, i / 400.0});
  stage.shape(points);
  stage.spawn(1, 0.6875);
  for (int i = 0; i < 60; ++i) ASSERT_TRUE((stage.step(button::right), stage.grounded()));
  EXPECT_NEAR(stage.x(), 9, 1e-6);
}

TEST(World, MasksChooseWhatACharacterMeets) {
  Stage stage;
  stage.floor({.layers = 3});
  stage.box(1, 0, 2, 5, {.layers = 2});
  stage.spawn(0, 0);
  stage.run(20, button::right);
  EXPECT_NEAR(stage.x(), 0.625, 1e-9);
  stage.character().set_mask(1);
  stage.run(30, button::right);
  EXPECT_NEAR(stage.x(), 4.625, 1e-9);
}

TEST(MoveAndSlide, ServesAMotorOfYourOwn) {
  World world = *World::make();
  ASSERT_TRUE(world.add_shape({{{-9, 0}, {2, 0}, {4, -1}, {6, -1}, {6, -9}}, {}, true}));
  ASSERT_TRUE(world.add_shape({{{-1, -2}, {1, -2}}, {.kind = Kind::one_way}}));

  Mover box{.position = {0, -3}, .size = {0.8, 1.6}};
  const auto step = [&](double speed) {
    world.step();
    box.velocity = {speed, box.velocity.y + 30.0 / 60};
    return move_and_slide(world, box);
  };

  for (int i = 0; i < 30; ++i) ASSERT_TRUE(step(0));
  EXPECT_TRUE(box.contacts.one_way);
  box.drop = true;
  for (int i = 0; i < 30; ++i) ASSERT_TRUE(step(0));
  EXPECT_EQ(box.position, Vec2{});
  for (int i = 0; i < 90; ++i) ASSERT_TRUE(step(5) && box.contacts.ground);
  EXPECT_NEAR(box.position.x, 5.6, 1e-9);
  EXPECT_EQ(box.contacts.wall, 1);
  EXPECT_EQ(box.velocity, Vec2{});
  EXPECT_FALSE(step(not_a_number));
  box = {.size = {0, 1}};
  EXPECT_FALSE(step(0));
  box = {.max_slope_degrees = 90};
  EXPECT_FALSE(step(0));
}

}  // namespace
}  // namespace surefoot::testing
