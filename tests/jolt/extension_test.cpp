#include "jolt/own_world.hpp"
#include "jolt/scene.hpp"
#include "surefoot/jolt/character3d.hpp"
#include "surefoot/jolt/level_bodies.hpp"
#include "surefoot/jolt/recording3d.hpp"
#include "surefoot/motor/presets.hpp"

#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>

// Users' own zones, abilities and recordings in 3D.
namespace surefoot::test3d {
namespace {

/// Rises at 2 m/s while its button is held, for 30 steps between landings.
class Jetpack final : public Ability3d {
 public:
  std::string_view name() const override { return "jetpack"; }
  std::size_t memory_size() const override { return 1; }
  void before_3d(AbilityContext3d& context) const override {
    double& burnt = context.memory[0];
    if (context.state.ground.on) burnt = 0;
    if ((context.input.held & button::user(0)) == 0 || burnt == 30) return;
    burnt += 1;
    context.take_control = true;
    context.velocity = context.wish + Vec3{0, 2, 0};
    if (const auto roof = context.body.cast({}, {0, 9, 0})) context.emit(1, 9 * roof->fraction);
  }
};

class FlatAbility final : public Ability {
 public:
  std::string_view name() const override { return "flat"; }
};

const Level3d roofed{
    .boxes = {ground(), block({-9, 5, -9}, {9, 6, 9}), {{0, 0.5, -2}, {1, 1, 1}, {}, 9}}};

Moveset with_jetpack() {
  return {.tuning = *preset("acrobat"), .abilities = {std::make_shared<Jetpack>()}};
}

TEST(Abilities3d, OneTakesControlRemembersAndSenses) {
  const std::unique_ptr<Game3d> game = *Game3d::make_with(roofed, with_jetpack());
  const Events first = game->step({.held = button::user(0)});
  ASSERT_TRUE(first.has(EventType::custom));
  EXPECT_NEAR(first.find(EventType::custom)->value, 5 - 1.8, 1e-3);
  const Bytes saved = game->save();
  ASSERT_TRUE(game->set_tuning(plain()));
  for (int i = 1; i < 30; ++i) game->step({.held = button::user(0)});
  EXPECT_EQ(game->state().action, Action::custom);
  EXPECT_NEAR(game->state().position.y, 1, 1e-6);
  game->step({.held = button::user(0)});
  EXPECT_EQ(game->state().action, Action::jump);
  ASSERT_TRUE(game->load(saved));
  EXPECT_EQ(game->state().memory[0], 1);
}

TEST(Abilities3d, OneThatIsFor2dIsRefusedByName) {
  const auto game = Game3d::make_with(roofed, {plain(), {}, {std::make_shared<FlatAbility>()}});
  ASSERT_FALSE(game);
  EXPECT_NE(game.error().message.find("\"flat\""), std::string::npos);
}

TEST(Recordings3d, OneReplaysWithItsCommandsAndFindsADivergence) {
  const Moveset moves = with_jetpack();
  const std::unique_ptr<Game3d> game = *Game3d::make_with(roofed, moves);
  game->step({.held = button::left});
  Recording3d recording = start_recording3d(*game, roofed, moves);
  for (int i = 0; i < 120; ++i) {
    if (i == 40) {
      ASSERT_TRUE(record_command3d(recording, *game, command::Knockback3d{{1, 2, 0}}));
      ASSERT_FALSE(record_command3d(recording, *game, command::Teleport3d{{0, -0.5, 1e99}}));
      ASSERT_TRUE(record_command3d(recording, *game, command::Retune{.tuning = plain()}));
    }
    if (i == 100) {
      ASSERT_TRUE(record_command3d(recording, *game, command::Restart{}));
    }
    record_step3d(recording, *game, {.held = i > 60 ? button::user(0) : button::forward});
  }
  const Bytes file = save_recording3d(recording);
  EXPECT_NE(load_recording3d(file).error().message.find("\"jetpack\""), std::string::npos);
  EXPECT_FALSE(load_recording3d(Bytes(file.begin(), file.end() - 1), moves.abilities));
  Recording3d loaded = *load_recording3d(file, moves.abilities);
  EXPECT_EQ(loaded.jolt.substr(0, 2), "5.");
  EXPECT_EQ(loaded.level, roofed);
  Character3dState last;
  const auto watch = [&](const Game3d& played, const Input&, const Events&) {
    last = played.state();
  };
  EXPECT_EQ(*replay3d(loaded, watch), 0U);
  EXPECT_EQ(last, game->state());
  loaded.inputs[9].held = button::jump;
  EXPECT_EQ(*replay3d(loaded), 10U);
}

TEST(Zones3d, ATriggerReportsOnceEvenAtSpeedAndAHazardRespawns) {
  Scene scene({.boxes = {ground()},
               .zones = {{Kind::trigger, {0, 1, -3}, {2, 2, 2}, {}, 7},
                         {Kind::trigger, {0, 1, -5}, {2, 2, 2}, {}, 7},
                         {Kind::hazard, {20, 1, -10}, {0.01, 2, 9}}}});
  std::vector<EventType> seen;
  for (int i = 0; i < 120; ++i) {
    for (const Event& event : scene.step(button::forward)) {
      if (event.tag == 7) seen.push_back(event.type);
    }
  }
  EXPECT_EQ(seen, (std::vector{EventType::enter_zone, EventType::leave_zone}));
  ASSERT_TRUE(scene->apply(command::Knockback3d{{420, 0, 0}, 1}));
  scene.run(2);
  EXPECT_TRUE(scene.step().has(EventType::death));
  EXPECT_LT(distance(scene.feet(), {}), 1e-6);
}

TEST(Zones3d, YourOwnSensorIsWaterAndBadOnesAreRefused) {
  using detail::on_jolt::OwnWorld;
  OwnWorld world(8, 8);
  JPH::PhysicsSystem& system = world.system();
  const LevelBodies3d bodies =
      *LevelBodies3d::make(system, {.boxes = {ground(), block({1, 0, -1}, {2, 9, 1})}});
  JPH::BodyCreationSettings ball(new JPH::SphereShape(5), JPH::RVec3::sZero(),
                                 JPH::Quat::sIdentity(), JPH::EMotionType::Static, OwnWorld::fixed);
  ball.mIsSensor = true;
  const JPH::BodyID sensor =
      system.GetBodyInterface().CreateAndAddBody(ball, JPH::EActivation::DontActivate);
  Zones3d zones;
  EXPECT_NE(zones.add(system, bodies.box(0), Kind::water).error().message.find("sensor"),
            std::string::npos);
  EXPECT_FALSE(zones.add(system, JPH::BodyID(), Kind::water));
  EXPECT_FALSE(zones.add(system, sensor, Kind::solid));
  ASSERT_TRUE(zones.add(system, sensor, Kind::water));
  EXPECT_FALSE(zones.add(system, sensor, Kind::hazard));

  Character3d player =
      *Character3d::spawn(system, *preset("acrobat"), {.layer = OwnWorld::moving, .zones = &zones});
  const auto step = [&] {
    player.before_step({});
    world.update(1.0 / 60);
    return player.after_step();
  };
  EXPECT_TRUE(step().has(EventType::enter_zone));
  step();
  EXPECT_EQ(player.action(), Action::swim);
  EXPECT_FALSE(player.wall(0.6));
  EXPECT_LT(distance(player.wall(0.8)->normal, {-1, 0, 0}), 1e-6);
  zones.remove(sensor);
  EXPECT_TRUE(step().has(EventType::leave_zone));
  EXPECT_NE(player.action(), Action::swim);
}

}  // namespace
}  // namespace surefoot::test3d
