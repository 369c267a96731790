#include <algorithm>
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
  add(block({-22, 0, -69}, {-18, 30, -61}), 4);
  add(block({-2, 0, -69}, {2, 2.6, -61}), 4);
  add(block({18, 0, -69}, {22, 30, -61}), 4);
  level.zones = {{Kind::ladder, {21, 15, -60.9}, {0.6, 30, 0.2}},
                 {Kind::ladder, {-21, 15, -60.9}, {0.6, 30, 0.2}},
                 {Kind::water, {50, 1.5, -60}, {20, 3, 40}}};
  level.platforms = {shuttle({9, 0.5, 9}, {-60, 1, 0}, {-59, 2, 0}, 4),
                     {{9, 0.5, 9}, {{{{-90, 1, 0}}}}, 45}};
  level.platforms[0].path.waypoints[1].pause = 0.3;
  return level;
}

/// A number for what the player sees after each step of the same random play. It stops at the first
/// that is not as expected.
std::vector<double> play_everywhere(const Tuning& tuning,
                                    const std::vector<double>& expected = {}) {
  constexpr Vec3 places[] = {{0, 0, 0.5},   {30, 2, -3},    {60, 9, -4},     {90, 0, 0},
                             {-30, 3, 0},   {-60, 2.5, 0},  {-88, 1.25, 0},  {0, 60, 30},
                             {0, -0.2, 30}, {-40, 0.25, 0}, {-20, 9, -60.6}, {0, 1.5, -60.6},
                             {21, 0, -60},  {50, 1, -50}};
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
      for (const Buttons each :
           {button::jump, button::jump, button::jump, button::run, button::crouch, button::back,
            button::dash, button::grab, button::slide}) {
        if (random() % 50 == 0 && step > 10 && !plain_round) input.held ^= each;
      }
      input.pressed = plain_round && step == 15 ? button::dash : 0;
      input.look = step == 100 ? Vec2{0, 70} : Vec2{game.state().yaw / 9, 0};
      game.step(input);
      const View3d view = game.view(1, {});
      seen.push_back(view.eye.x + 2 * view.eye.y + 3 * view.eye.z + view.yaw + view.pitch +
                     view.heading);
      if (!expected.empty() && seen.back() != expected[seen.size() - 1]) return seen;
    }
  }
  return seen;
}

/// Each setting acts in one of these.
std::vector<Tuning> bases() {
  Tuning nimble = *preset("nimble3d");
  nimble.air_jump.count = 3;
  nimble.dash.air_count = 0;       // So that a dash just off a ledge depends on its coyote time.
  nimble.jump.min_height.reset();  // It would override the other ways to cut a jump short.
  Tuning climber = *preset("acrobat");
  climber.air_jump.count = 1;
  climber.wall = {.hold = WallHold::grab,
                  .surfaces = WallSurfaces::marked,
                  .reach = 0.05,
                  .marked_reach = 0.5,
                  .hang_time = 0.2,
                  .slide_speed = 3,
                  .slide_gravity = 9,
                  .climb_speed = 2,
                  .stamina = 0.5};
  Tuning kicker = *preset("acrobat");
  kicker.wall_jump.away_speed = 1;
  return {nimble, climber, kicker, *preset("strafer")};
}

TEST(Settings3d, EachOneThatIsMarkedFor3dActs) {
  std::vector<const Setting*> left;
  for (const Setting& setting : settings()) {
    if (setting.in_3d && setting.name != "dimensions") left.push_back(&setting);
  }
  for (const Tuning& base : bases()) {
    const std::vector<double> usual = play_everywhere(base);
    std::erase_if(left, [&](const Setting* setting) {
      // A play in which nothing differs is slow, so a group waits for a tuning that uses it.
      const auto is_used = [&](const Setting& other) {
        return other.group() == setting->group() && other.get(base) != other.get(Tuning{});
      };
      const bool optional = !setting->group().empty() && setting->group() != "slope";
      if (optional && std::ranges::none_of(settings(), is_used)) return false;
      const double range = setting->slider_max - setting->min;
      for (const double value : {setting->min + range / 5, setting->min + range, setting->min}) {
        Tuning changed = base;
        if (!set_setting(changed, setting->name, value) || changed == base) continue;
        if (play_everywhere(changed, usual) != usual) return true;
      }
      return false;
    });
  }
  for (const Setting* setting : left) ADD_FAILURE() << setting->name << " never acts";
}

}  // namespace
}  // namespace surefoot::test3d
