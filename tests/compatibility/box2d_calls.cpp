#include "compatibility/yard.hpp"
#include "surefoot/box2d/game.hpp"
#include "surefoot/box2d/warnings.hpp"

namespace surefoot::compatibility {
namespace {

Level yard_with_crate() {
  Level level = yard();
  level.crates = {{.area = {{6, -1}, {7, 0}}, .mass = 1}};
  return level;
}

TEST(Release1, Box2dGame) {
  box2d::Game game =
      *box2d::Game::make({.levels = {yard_with_crate()}, .players = {{*preset("nimble")}}});
  for (int i = 0; i < 45; ++i) game.step(run_right);
  EXPECT_TRUE(game.is_collected(0, 0) && game.step_number() == 45 && game.step_rate() == 60);
  EXPECT_GT(game.bodies().crate_pose(0).center.x, 7);
  EXPECT_EQ(game.bodies().colliders().grids.size(), game.setup().levels.size());
  EXPECT_TRUE(game.apply(command::Kill{}) && game.fade() == 0 && game.progress().level == 0);
  EXPECT_EQ(game.character().facing(), 1);
}

#if SUREFOOT_BOX2D_VERSION == 2
TEST(Release1, Box2dWorldOfYourOwn) {
  b2World world({0, 40});
  box2d::Space space = *box2d::Space::make(&world, {.units_per_meter = 1, .y_up = false});
  struct Listener : b2ContactListener {
    box2d::Space* space = nullptr;
    void PreSolve(b2Contact* contact, const b2Manifold* /*old*/) override {
      space->pre_solve(contact);
    }
  } listener;
  listener.space = &space;
  space.world()->SetContactListener(&listener);
  box2d::LevelBodies bodies = *box2d::LevelBodies::make(space, yard_with_crate());
  box2d::Character hero = *box2d::Character::spawn(space, *preset("nimble"), {1, 0});
  EXPECT_TRUE(hero.set_motor(hero.motor()) && hero.apply(command::ForceJump{9}));
  EXPECT_TRUE(bodies.apply(command::SetTile{.column = 11}));
  hero.set_frozen(false);
  hero.set_input(run_right);
  bodies.step();
  space.before_step();
  world.Step(static_cast<float>(1 / space.settings().step_rate), 8, 3);
  space.after_step();
  EXPECT_TRUE(hero.events().has(EventType::jump) && !hero.grounded() &&
              hero.ground_distance() == 0);
  EXPECT_NEAR(space.from_box2d(hero.body()->GetPosition()).x, hero.position().x, 1e-5);
  EXPECT_EQ(space.to_box2d({1, 2}).y, 2);
  EXPECT_TRUE(box2d::collider_id(bodies.crate(0)->GetFixtureList()));
}

TEST(Release2, WhatBox2DLeavesOut) {
  EXPECT_TRUE(box2d::warnings(*preset("summit")).empty());
  EXPECT_EQ(box2d::warnings(*preset("comet")).at(0), "slope.along_surface has no effect on Box2D");
  Level level = yard_with_crate();
  EXPECT_TRUE(box2d::warnings(level).empty());
  level.platforms.push_back({.spin_degrees_per_second = 10});
  EXPECT_EQ(box2d::warnings(level),
            std::vector<std::string>{"a platform's spin has no effect on Box2D"});
  level.markers.push_back({.grants = {{"slope.launch", 1}}});
  EXPECT_EQ(box2d::warnings(level).at(1), "a grant of slope.launch has no effect on Box2D");
}
#endif

}  // namespace
}  // namespace surefoot::compatibility
