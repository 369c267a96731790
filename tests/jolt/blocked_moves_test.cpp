#include <algorithm>
#include <cmath>

#include "base/space.hpp"
#include "jolt/scene.hpp"
#include "jolt/yard.hpp"
#include "surefoot/io/input_script.hpp"
#include "surefoot/io/level3d_file.hpp"
#include "surefoot/motor/presets.hpp"

// A blocked move is blocked: it never becomes a teleport or a launch.
namespace surefoot::test3d {
namespace {

using detail::length;
using detail::level_part;

std::vector<Character3dState> play_case(const std::string& name, const char* preset_name) {
  const std::string stem = SUREFOOT_SOURCE_DIR "/tests/jolt/cases/" + name;
  Scene scene(load_level3d(stem + ".level.json")->level, *preset(preset_name));
  const std::vector<Input> inputs = *load_input_script(stem + ".inputs");
  std::vector<Character3dState> states;
  for (const Input& input : inputs) {
    scene->step(input);
    states.push_back(scene.now());
  }
  return states;
}

TEST(BlockedMoves, AJumpUnderATiltedSlabGoesNowhere) {
  const std::vector<Character3dState> states = play_case("slab", "explorer");
  for (const Character3dState& state : states) {
    EXPECT_LE(distance(state.position, state.previous), 2.5 / 50 + 1e-3);
  }
  EXPECT_LT(distance(states.back().position, states[119].position), 0.05);
}

TEST(BlockedMoves, ACrateUnderAnOverhangGivesNoSpeed) {
  const std::vector<Character3dState> states = play_case("launch", "nimble3d");
  for (std::size_t step = 1; step < states.size(); ++step) {
    // Only a dash is faster than a sprint, and its speed can only fade.
    const double before = std::max(length(level_part(states[step - 1].velocity)), 8.5);
    const double most = states[step].action == Action::dash ? 17 : before;
    ASSERT_LE(length(level_part(states[step].velocity)), most + 1e-6) << step;
    ASSERT_LE(states[step].velocity.y, 7.5) << step;
  }
}

TEST(BlockedMoves, GrazingABeamMovesItByTheOverlapAtMost) {
  const Character3dState end = play_case("head-graze-flings-3d", "nimble3d").back();
  EXPECT_LE(length(level_part(end.position)), 0.1 + 1e-3);
  EXPECT_TRUE(end.ground.on);
}

TEST(BlockedMoves, TheUndersideOfAMeshIsNoTread) {
  const Box3d overhang = block({-0.7, 1, -0.7}, {0.7, 2.15, 0.7});
  const Tuning tuning = *preset("strafer");
  // It falls down each side while it steers into it. Each side's triangles lie differently.
  for (const double yaw : {0, 90, 180, 270}) {
    for (int centimetres = 100; centimetres < 130; ++centimetres) {
      const Vec3 spawn = rotated(rotation_from_degrees({0, yaw, 0}),
                                 {-0.3, centimetres / 100.0, 0.7 + tuning.body.width / 2});
      Scene scene(meshed({.spawn = spawn, .spawn_yaw_degrees = yaw, .boxes = {ground(), overhang}}),
                  tuning);
      for (int i = 0; i < 99 && !scene.grounded(); ++i) {
        scene.step(button::forward);
        ASSERT_LT(depth_in(overhang, scene.now()), 1e-3) << yaw << " " << centimetres;
      }
      ASSERT_NEAR(scene.feet().y, 0, 1e-3) << yaw << " " << centimetres;
    }
  }
}

TEST(BlockedMoves, DashingOffALowCrateIsNoJump) {
  const Box3d crate{{0, 0.075, 0}, {2, 0.15, 2}, {}, 200};
  for (int centimetres = 0; centimetres < 30; ++centimetres) {
    Scene scene({.spawn = {0, 0.15, centimetres / 100.0}, .boxes = {ground(), crate}},
                *preset("nimble3d"));
    scene.run(30);
    for (int i = 0; i < 20; ++i) {
      scene.step(button::forward | button::dash);
      ASSERT_LE(scene.now().velocity.y, 0) << centimetres;
    }
  }
}

TEST(BlockedMoves, AHardLandingOnACratesEdgeIsNoLaunch) {
  // A fall of 3 m ends at 13 m/s, and a frictionless edge can turn at most half of that sideways.
  const Box3d crate{{-0.5, 0.05, 0}, {1, 0.1, 1}, {}, 100};
  for (int millimetres = 150; millimetres < 230; millimetres += 2) {
    Scene scene({.spawn = {millimetres / 1000.0, 3, 0}, .boxes = {ground(), crate}},
                *preset("acrobat"));
    for (int i = 0; i < 60; ++i) {
      scene.step();
      ASSERT_LT(length(level_part(scene.now().velocity)), 6.5) << millimetres;
    }
  }
}

TEST(BlockedMoves, TightYardsHaveNoViolation) {
  for (std::uint32_t seed = 1; seed <= 24; ++seed) {
    EXPECT_EQ(play_yard(seed).value_or(""), "");
  }
  // These are the yards in which the scenes above were first seen. In the last two, it crawls into
  // a wedge that closes by a few degrees.
  for (const std::uint32_t seed : {504547U, 504785U, 600278U, 603509U, 701221U, 708634U}) {
    EXPECT_EQ(play_yard(seed).value_or(""), "");
  }
}

}  // namespace
}  // namespace surefoot::test3d
