#include "compatibility/jolt_world.hpp"

#include <gtest/gtest.h>

#include "compatibility/stored.hpp"

namespace surefoot::compatibility {
namespace {

/// A game's snapshot holds Jolt's own state, so it opens only with the build of Jolt that saved it.
/// This is Jolt 5.5.0, cross-platform deterministic, as ./dev builds it.
constexpr std::uint64_t saving_jolt = 0x402050500;

std::uint64_t present_jolt() {
  using JPH::uint64;
  return JPH_VERSION_ID;
}

// The player ran forward for 30 steps while turning, a crate fell, and a lift rose and spun.
TEST(Release1, Game3dSnapshotOpensWhole) {
  if (present_jolt() != saving_jolt) GTEST_SKIP() << "Another build of Jolt saved the snapshot.";
  const std::unique_ptr<Game3d> game = *Game3d::make(hall(), hall_tuning());
  const Status opened = game->load(stored("hall.game3d.snapshot"));
  ASSERT_TRUE(opened) << opened.error().message;
  EXPECT_EQ(contents(*game), stored_contents("hall.game3d.snapshot"));
  EXPECT_EQ(game->step_number(), 30U);
  EXPECT_EQ(game->state().yaw, 30 - 30 * 0.5);
  EXPECT_EQ(game->platform(0, 1).center, (Vec3{9, 1.5, 9}));

  const std::unique_ptr<Game3d> again = *Game3d::make(hall(), hall_tuning());
  ASSERT_TRUE(again->load(game->save()));
  EXPECT_EQ(contents(*again), contents(*game));
  EXPECT_EQ(again->hash(), game->hash());
}

// This state was filled in field by field, so that two fields cannot change places unseen.
TEST(Release1, Character3dSnapshotOpensWhole) {
  ASSERT_TRUE(Game3d::make(hall(), hall_tuning())) << "it sets Jolt up";
  const std::string name = "every_field.character3d.snapshot";
  const Bytes file = stored(name);
  JPH::StateRecorderImpl recorder;
  recorder.WriteBytes(file.data(), file.size());
  JoltWorld world;
  Character3d loaded = world.spawn();
  const Status opened = loaded.restore_state(recorder);
  ASSERT_TRUE(opened) << opened.error().message;
  EXPECT_EQ(contents(loaded.state()), stored_contents(name));
  EXPECT_EQ(loaded.velocity(), (Vec3{4.5, -5.5, 6.5}));

  JPH::StateRecorderImpl saved;
  loaded.save_state(saved);
  JoltWorld other_world;
  Character3d again = other_world.spawn();
  ASSERT_TRUE(again.restore_state(saved));
  EXPECT_EQ(again.state(), loaded.state());
}

}  // namespace
}  // namespace surefoot::compatibility
