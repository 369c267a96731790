#include <cmath>

#include "jolt/own_world.hpp"
#include "jolt/scene.hpp"
#include "surefoot/jolt/character3d.hpp"
#include "surefoot/jolt/level_bodies.hpp"
#include "surefoot/motor/presets.hpp"

#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/HeightFieldShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/StateRecorderImpl.h>

// The character in a world that is someone else's.
namespace surefoot::test3d {
namespace {

using detail::on_jolt::OwnWorld;

struct Yard {
  explicit Yard(const Level3d& level, const Tuning& tuning = plain(), int threads = 1)
      : world(32, 32, threads),
        bodies(*LevelBodies3d::make(world.system(), level)),
        player(*Character3d::spawn(world.system(), tuning, {level.spawn, 0, OwnWorld::moving})) {}

  Events step(Buttons held = 0) {
    player.before_step({.held = held});
    world.update(1.0 / 60);
    return player.after_step();
  }
  void run(int steps, Buttons held = 0) {
    for (int i = 0; i < steps; ++i) step(held);
  }
  JPH::BodyInterface& api() const { return world.system().GetBodyInterface(); }
  JPH::BodyCreationSettings box(Vec3 center, Vec3 size, JPH::EMotionType motion) const {
    return {new JPH::BoxShape(detail::on_jolt::to_jolt(size * 0.5)),
            detail::on_jolt::to_jolt_position(center), JPH::Quat::sIdentity(), motion,
            motion == JPH::EMotionType::Static ? OwnWorld::fixed : OwnWorld::moving};
  }
  JPH::BodyID add(const JPH::BodyCreationSettings& settings) const {
    return api().CreateAndAddBody(settings, JPH::EActivation::Activate);
  }
  std::string save() const {
    JPH::StateRecorderImpl recorder;
    world.system().SaveState(recorder);
    player.save_state(recorder);
    return recorder.GetData();
  }
  Status restore(const std::string& saved) {
    JPH::StateRecorderImpl recorder;
    recorder.WriteBytes(saved.data(), saved.size());
    EXPECT_TRUE(world.system().RestoreState(recorder));
    return player.restore_state(recorder);
  }

  OwnWorld world;
  LevelBodies3d bodies;
  Character3d player;
};

const Level3d bare_yard{.boxes = {ground()}};

TEST(OwnJoltWorld, PushingAStackIsTheSameOnAnyThreadsAndThroughRestores) {
  Level3d level{.spawn = {0.1, 0, 1}, .boxes = {ground()}};
  for (int i = 0; i < 3; ++i)
    level.boxes.push_back({{0, 0.25 + 0.5 * i, 0}, {0.5, 0.5, 0.5}, {}, 20});
  Tuning tuning = plain();
  tuning.run.speed = 0.5;
  Yard straight(level, tuning);
  Yard repeated(level, tuning, 2);
  for (int i = 0; i < 600; ++i) {
    const Buttons held = button::forward | (i % 50 > 40 ? button::crouch : 0);
    straight.step(held);
    const std::string before = repeated.save();
    repeated.step(button::jump | (~held & button::crouch));
    ASSERT_TRUE(repeated.restore(before));
    repeated.step(held);
    ASSERT_TRUE(repeated.save() == straight.save()) << i;
  }
  EXPECT_LT(straight.api().GetPosition(straight.bodies.box(1)).GetZ(), -0.3F);
#if defined(JPH_CROSS_PLATFORM_DETERMINISTIC) && !defined(JPH_DOUBLE_PRECISION) && \
    JPH_VERSION_MAJOR == 5 && JPH_VERSION_MINOR == 5
  // The same from every compiler. It changes when the physics does.
  EXPECT_EQ(hash(straight.player.state()), 4898374533021916939U);
#endif
}

TEST(OwnJoltWorld, AlteredStateIsRefused) {
  Yard yard(bare_yard);
  const std::string saved = yard.save();
  yard.run(5, button::forward);
  const Character3dState before = yard.player.state();
  std::string altered = saved;
  altered[altered.size() - 20] ^= 1;
  EXPECT_FALSE(yard.restore(altered));
  EXPECT_FALSE(yard.restore(saved.substr(0, saved.size() - 3)));
  EXPECT_EQ(yard.player.state(), before);
}

TEST(OwnJoltWorld, TheGameMayPushAndMoveTheBody) {
  Tuning tuning = plain();
  tuning.ground.braking = tuning.air.braking = 0;
  Yard yard(bare_yard, tuning);
  yard.api().AddImpulse(yard.player.body(), {160, 0, 0});
  yard.step();
  EXPECT_LT(distance(yard.player.velocity(), {2, 0, 0}), 1e-5);
  yard.api().AddForce(yard.player.body(), {0, 0, 80 * 60});
  yard.step();
  EXPECT_LT(distance(yard.player.velocity(), {2, 0, 1}), 1e-4);
  yard.api().AddImpulse(yard.player.body(), {0, 400, 0});
  EXPECT_TRUE(yard.step().has(EventType::leave_ground));
  EXPECT_NEAR(yard.player.velocity().y, 5 - 20.0 / 60, 1e-4);
  yard.api().SetPosition(yard.player.body(), {30, 5.9F, 0}, JPH::EActivation::Activate);
  yard.step();
  EXPECT_LT(distance(yard.player.state().previous, {30, 5, 0}), 1e-4);
}

TEST(OwnJoltWorld, YawTurnsTheBodyAndPitchDoesNot) {
  Yard yard(bare_yard);
  ASSERT_TRUE(yard.player.apply(command::Face{90, 30}));
  yard.step();
  const Vec3 ahead =
      detail::on_jolt::from_jolt(yard.api().GetRotation(yard.player.body()) * JPH::Vec3(0, 0, -1));
  EXPECT_LT(distance(ahead, {-1, 0, 0}), 1e-6);
  EXPECT_LT(distance(yard.player.view().forward, {-std::sqrt(0.75), 0.5, 0}), 1e-9);
}

TEST(OwnJoltWorld, AHeavyCratePushesItButNotThroughAWall) {
  Tuning tuning = plain();
  tuning.body.push_acceleration = 5;
  Yard yard({.boxes = {ground(), block({2, 0, -9}, {2.05, 4, 9})}}, tuning);
  JPH::BodyCreationSettings crate =
      yard.box({-2, 0.75, 0}, {1.5, 1.5, 1.5}, JPH::EMotionType::Dynamic);
  crate.mLinearVelocity = {5, 0, 0};
  crate.mFriction = 0;
  const JPH::BodyID id = yard.add(crate);
  yard.run(120);
  EXPECT_LT(distance(yard.player.position(), {1.7, 0, 0}), 0.05);
  EXPECT_LT(yard.api().GetPosition(id).GetX(), 1.4F - 0.75F + 0.2F);
}

TEST(OwnJoltWorld, SensorsAndFilteredBodiesAreNeitherGroundNorWall) {
  Yard yard(bare_yard);
  JPH::BodyCreationSettings sensor = yard.box({0, 1, -2}, {9, 2, 1}, JPH::EMotionType::Static);
  sensor.mIsSensor = true;
  yard.add(sensor);
  yard.run(60, button::forward);
  EXPECT_LT(distance(yard.player.position(), {0, 0, -5}), 1e-4);

  const JPH::IgnoreSingleBodyFilter no_ground(yard.bodies.box(0));
  const Placement3d placement{
      .position = {9, 0, 9}, .layer = OwnWorld::moving, .filter = &no_ground};
  EXPECT_FALSE(Character3d::spawn(yard.world.system(), plain(), placement)->grounded());
}

TEST(OwnJoltWorld, FallsWhenItsGroundIsRemoved) {
  Yard yard({.spawn = {0, 3, 0}});
  JPH::BodyCreationSettings floor = yard.box({0, 2, 0}, {4, 1, 4}, JPH::EMotionType::Static);
  floor.mUserData = 77;
  const JPH::BodyID id = yard.add(floor);
  Events events;
  while (!yard.player.grounded()) events = yard.step();
  EXPECT_EQ(events.find(EventType::land)->tag, 77U);
  EXPECT_EQ(JPH::BodyID(events.find(EventType::land)->collider.index), id);
  yard.run(600);
  yard.api().RemoveBody(id);
  yard.api().DestroyBody(id);
  EXPECT_TRUE(yard.step().has(EventType::leave_ground));
}

TEST(OwnJoltWorld, RoundedStepsAreJudgedByTheirTops) {
  for (const double rise : {0.29, 0.32}) {
    Yard yard(bare_yard);
    yard.add(yard.box({0, rise - 1, -6}, {9, 2, 10}, JPH::EMotionType::Static));
    yard.run(60, button::forward);
    EXPECT_NEAR(yard.player.position().y, rise < 0.3 ? rise : 0, 0.001);
  }
}

TEST(OwnJoltWorld, WalksOverAHeightField) {
  Yard yard({.spawn = {16, 2, 30}});
  std::vector<float> heights(std::size_t{32} * 32);
  for (std::size_t i = 0; i < heights.size(); ++i)
    heights[i] = static_cast<float>(i * 7919 % 11) / 20;
  const JPH::HeightFieldShapeSettings field(heights.data(), JPH::Vec3::sZero(), JPH::Vec3::sOne(),
                                            32);
  yard.add({field.Create().Get(), JPH::RVec3::sZero(), JPH::Quat::sIdentity(),
            JPH::EMotionType::Static, OwnWorld::fixed});
  ASSERT_TRUE(yard.player.apply(command::Face{17}));
  yard.run(40);
  for (int i = 0; i < 300; ++i) {
    yard.step(button::forward);
    ASSERT_TRUE(yard.player.grounded()) << i;
  }
  EXPECT_NEAR(yard.player.position().z, 30 - 25 * std::cos(radians(17)), 0.05);
}

TEST(OwnJoltWorld, CharactersPushAndStandOnEachOther) {
  Yard yard({.spawn = {0, 0, 2}, .boxes = {ground()}});
  Character3d other = *Character3d::spawn(yard.world.system(), plain(), {{}, 0, OwnWorld::moving});
  const auto run = [&](int steps, Buttons held) {
    for (int i = 0; i < steps; ++i) {
      other.before_step({});
      yard.step(held);
      other.after_step();
    }
  };
  run(60, button::forward);
  EXPECT_LT(other.position().z, -0.1);
  EXPECT_NEAR(distance(other.position(), yard.player.position()), 0.6, 0.08);
  ASSERT_TRUE(yard.player.apply(command::Teleport3d{other.position() + Vec3{0, 2, 0}}));
  run(120, 0);
  EXPECT_TRUE(yard.player.grounded() && other.grounded());
  // Each may sink into the other by its skin of 2.5 cm.
  EXPECT_NEAR(yard.player.position().y, 1.8, 0.051);
}

TEST(OwnJoltWorld, OtherUnitsGiveTheSameMotion) {
  Level3d level{.spawn = {0, 0, 2}, .boxes = stairs(4, 0.25, 0.4)};
  Yard metres(level);
  for (Box3d& box : level.boxes) box = {box.center * 10, box.size * 10};
  Yard tenths(level);
  tenths.player = *Character3d::spawn(tenths.world.system(), *Motor::make({plain()}, 10, 60),
                                      {{0, 0, 20}, 0, OwnWorld::moving});
  for (int i = 0; i < 120; ++i) {
    const Buttons held = button::forward | (i > 70 ? button::jump : 0);
    metres.step(held);
    tenths.step(held);
    ASSERT_LT(distance(tenths.player.position() * 0.1, metres.player.position()), 0.002) << i;
  }
}

TEST(OwnJoltWorld, SpawningAndTeleportingNeedRoom) {
  Yard yard({.spawn = {0, -0.2, 0}, .boxes = {ground(), block({10, 0, -5}, {20, 9, 5})}});
  EXPECT_LT(distance(yard.player.position(), {}), 1e-6);
  EXPECT_TRUE(yard.player.grounded());
  EXPECT_EQ(yard.player.apply(command::Teleport3d{{15, 3, 0}}).error().code, ErrorCode::blocked);
  EXPECT_FALSE(yard.player.apply(command::Teleport3d{{NAN, 0, 0}}));
  ASSERT_TRUE(yard.player.apply(command::Teleport3d{{9.9, 0, 0}}));
  EXPECT_LT(distance(yard.player.position(), {9.7, 0, 0}), 0.001);

  JPH::PhysicsSystem& system = yard.world.system();
  const JPH::uint bodies = system.GetNumBodies();
  EXPECT_FALSE(Character3d::spawn(system, plain(), {{15, 3, 0}, 0, OwnWorld::moving}));
  EXPECT_FALSE(Character3d::spawn(system, *preset("nimble"), {{}, 0, OwnWorld::moving}));
  EXPECT_TRUE(Character3d::spawn(system, plain(), {{}, 0, OwnWorld::moving}));
  EXPECT_FALSE(LevelBodies3d::make(system, {.boxes = std::vector<Box3d>(100)}));
  EXPECT_EQ(system.GetNumBodies(), bodies);
}

TEST(OwnJoltWorld, SaysWhenItIsBuried) {
  Yard yard(bare_yard);
  yard.add(yard.box({0, 0, 0}, {20, 20, 20}, JPH::EMotionType::Static));
  EXPECT_TRUE(yard.step().has(EventType::embedded));
  EXPECT_LT(distance(yard.player.position(), {}), 0.5);
}

TEST(OwnJoltWorld, TakesCommands) {
  Tuning fast = plain();
  fast.run.speed = 9;
  Yard yard(bare_yard);
  Character3d& player = yard.player;
  ASSERT_TRUE(player.set_motor(*Motor::make({plain(), {fast}}, 1, 60)));
  ASSERT_TRUE(player.apply(command::ApplyModifier{0, 2.0 / 60}));
  yard.step(button::right);
  EXPECT_EQ(player.velocity().x, 9);
  EXPECT_TRUE(yard.step().has(EventType::modifier_ended));
  ASSERT_TRUE(player.apply(command::Veto{actions(Action::jump)}));
  EXPECT_TRUE(yard.step(button::jump).has(EventType::refused_jump));
  ASSERT_TRUE(player.apply(command::ForceJump{12}));
  yard.step();
  EXPECT_EQ(player.velocity().y, 12);
  ASSERT_TRUE(player.apply(command::Knockback3d{{0, 1, 7}, 0.1}));
  yard.run(6, button::forward);
  EXPECT_EQ(player.action(), Action::knockback);
  EXPECT_EQ(player.velocity().z, 7);
  yard.step(button::forward);
  EXPECT_EQ(player.velocity().z, -5);
  EXPECT_FALSE(player.apply(command::Knockback3d{{NAN, 0, 0}}));
  static_assert(!std::is_constructible_v<Command3d, command::FlipGravity>);
}

}  // namespace
}  // namespace surefoot::test3d
