// Jolt.h must come before Jolt's other headers.
#include <Jolt/Jolt.h>

#include <gtest/gtest.h>

#include "compatibility/jolt_world.hpp"
#include "surefoot/jolt/ability3d.hpp"
#include "surefoot/jolt/level_bodies.hpp"
#include "surefoot/jolt/recording3d.hpp"
#include "surefoot/jolt/zones3d.hpp"
#include "surefoot/motor/presets.hpp"
#include "surefoot/motor/settings.hpp"

namespace surefoot::compatibility {
namespace {

class Looker final : public Ability3d {
 public:
  std::string_view name() const override { return "looker"; }
  void before_3d(AbilityContext3d& context) const override {
    const Body3d& body = context.body;
    const bool sees_floor = body.cast({}, {0, -1, 0}) && body.cast_ray({0, 1, 0}, {0, -2, 0});
    if (sees_floor && !body.wall(1) && body.zones_at({0, 0.1, 0}) != 0) context.emit(1);
  }
  void after_3d(AbilityContext3d& context) const override { Ability3d::after_3d(context); }
  bool climbable_3d(const Hit3d& wall, bool so_far) const override {
    return Ability3d::climbable_3d(wall, so_far);
  }
};

TEST(Release2, AbilitiesZonesAndRecordingsIn3d) {
  const Level3d level{.boxes = {{.center = {0, -0.5, 0}, .size = {40, 1, 40}}},
                      .zones = {{.kind = Kind::water}}};
  const Moveset moves{.tuning = *preset("acrobat"), .abilities = {std::make_shared<Looker>()}};
  EXPECT_TRUE(validate_zone(level.zones[0]));
  EXPECT_TRUE(setting_warnings(moves.tuning).empty());
  EXPECT_NE(moves.abilities[0]->in_3d(), nullptr);
  const std::unique_ptr<Game3d> game = *Game3d::make_with(level, moves);
  Recording3d recording = start_recording3d(*game, level, moves);
  EXPECT_TRUE(record_command3d(recording, *game, command::SetHeading{90}));
  EXPECT_TRUE(record_step3d(recording, *game, {}).has(EventType::custom));
  const Recording3d loaded = *load_recording3d(save_recording3d(recording), moves.abilities);
  EXPECT_EQ(loaded.jolt, jolt_version());
  EXPECT_EQ(*replay3d(loaded), 0U);

  EXPECT_FALSE(JoltWorld().spawn().wall(1));
  JPH::ObjectLayerPairFilterTable pairs(2);
  JPH::BroadPhaseLayerInterfaceTable trees(2, 1);
  const JPH::ObjectVsBroadPhaseLayerFilterTable tree_filter(trees, 1, pairs, 2);
  JPH::PhysicsSystem world;
  world.Init(64, 0, 64, 64, trees, tree_filter, pairs);
  const LevelBodies3d bodies = *LevelBodies3d::make(world, level);
  EXPECT_FALSE(bodies.zones().add(world, bodies.box(0), Kind::water));
  bodies.zones().remove(bodies.box(0));
}

}  // namespace
}  // namespace surefoot::compatibility
