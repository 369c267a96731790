#include <random>

#include "jolt/scene.hpp"
#include "surefoot/motor/presets.hpp"
#include "surefoot/motor/settings.hpp"

namespace surefoot::test3d {
namespace {

/// A place for each kind of thing that a setting can act on, spread along x.
Level3d proving_ground() {
  Level3d level{.spawn = {0, 0, 5}, .boxes = stairs(3, 0.25, 0.5)};
  const auto add = [&](Box3d box, double width) {
    box.size.x = width;
    level.boxes.push_back(box);
  };
  add(ramp({30, 0, 0}, 30, 9), 9);
  add(ramp({60, 0, 1}, 60, 19), 9);
  add({{90, 0.6, -1}, {1, 1.2, 1.2}, {}, 100}, 3);
  add(block({-31, 0, -0.5}, {-29, 3, 0.5}), 2);
  add(block({-41, 0, -0.1}, {-39, 0.25, 0.1}), 2);
  level.platforms = {shuttle({9, 0.5, 9}, {-60, 1, 0}, {-59, 2, 0}, 4),
                     {{9, 0.5, 9}, {{{{-90, 1, 0}}}}, 45}};
  level.platforms[0].path.waypoints[1].pause = 0.3;
  return level;
}

/// A number for what the player sees after each step of the same random play. It stops at the first
/// that is not as expected.
std::vector<double> play_everywhere(const Tuning& tuning,
                                    const std::vector<double>& expected = {}) {
  constexpr Vec3 places[] = {{0, 0, 0.5},   {30, 2, -3},   {60, 9, -4},    {90, 0, 0},
                             {-30, 3, 0},   {-60, 2.5, 0}, {-88, 1.25, 0}, {0, 60, 30},
                             {0, -0.2, 30}, {-40, 0.25, 0}};
  const Result<std::unique_ptr<Game3d>> made = Game3d::make(proving_ground(), tuning);
  if (!made) return expected;
  Game3d& game = **made;
  std::mt19937 random(3);
  std::vector<double> seen;
  for (std::size_t visit = 0; visit < 24 * std::size(places); ++visit) {
    static_cast<void>(game.apply(command::Teleport3d{places[visit % std::size(places)]}));
    Input input{.held = visit / std::size(places) % 3 == 2 ? 0 : button::forward};
    // The first round only walks, and dashes just after the ledge.
    const bool plain_round = visit < std::size(places);
    for (int step = 0; step < 120; ++step) {
      for (const Buttons each : {button::jump, button::jump, button::jump, button::run,
                                 button::crouch, button::back, button::dash}) {
        if (random() % 50 == 0 && step > 10 && !plain_round) input.held ^= each;
      }
      input.pressed = plain_round && step == 15 ? button::dash : 0;
      input.look = step == 100 ? Vec2{0, 70} : Vec2{game.state().yaw / 9, 0};
      game.step(input);
      const View3d view = game.view(1, {});
      seen.push_back(view.eye.x + 2 * view.eye.y + 3 * view.eye.z + view.yaw + view.pitch);
      if (!expected.empty() && seen.back() != expected[seen.size() - 1]) return seen;
    }
  }
  return seen;
}

TEST(Settings3d, EachOneThatIsMarkedFor3dActs) {
  Tuning base = *preset("nimble3d");
  base.air_jump.count = 3;
  base.dash.air_count = 0;       // So that a dash just off a ledge depends on its coyote time.
  base.jump.min_height.reset();  // It would override the other ways to cut a jump short.
  const std::vector<double> usual = play_everywhere(base);
  for (const Setting& setting : settings()) {
    if (!setting.in_3d || setting.name == "dimensions") continue;
    const double range = setting.slider_max - setting.min;
    bool acts = false;
    for (const double value : {setting.min + range / 5, setting.min + range, setting.min}) {
      Tuning changed = base;
      if (acts || !set_setting(changed, setting.name, value) || changed == base) continue;
      acts = play_everywhere(changed, usual) != usual;
    }
    EXPECT_TRUE(acts) << setting.name;
  }
}

}  // namespace
}  // namespace surefoot::test3d
