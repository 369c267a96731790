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

TEST(BlockedMoves, TightYardsHaveNoViolation) {
  for (std::uint32_t seed = 1; seed <= 24; ++seed) {
    EXPECT_EQ(play_yard(seed).value_or(""), "");
  }
}

}  // namespace
}  // namespace surefoot::test3d
