#include <functional>
#include <random>

#include "jolt/scene.hpp"
#include "support/feel_oracles.hpp"
#include "surefoot/motor/presets.hpp"

// The rules for moves that meet, under the oracles that judge them in 2D. Each move's place is
// crossed with each circumstance and with every steady input.
namespace surefoot::test3d {
namespace {

namespace oracle = surefoot::testing;
using oracle::Moment;
using oracle::Moments;

struct Place3d {
  const char* name;
  Level3d level;
  bool slanted = false;  ///< It has a slope or an edge that can turn the velocity.
};

/// Whatever is held is in front of the player, whose view is never turned.
std::vector<Place3d> places_to_meet() {
  const Box3d tall = block({-60, 0, -60}, {60, 60, -1});
  const Box3d ledge = block({-60, 0, -60}, {60, 2.6, -1});
  const Zone3d ladder{Kind::ladder, {0, 3, -0.9}, {1, 6, 0.2}};
  const Zone3d water{Kind::water, {0, 1.1, 0}, {190, 2.2, 190}};
  Box3d leaning = block({-60, -9, -3}, {60, 9, -1});
  leaning.rotation = rotation_from_degrees({-8, 0, 0});
  const Box3d roof = block({-60, 3.4, -60}, {60, 4, 60});
  const Zone3d upper{Kind::ladder, {0, 9, -0.9}, {1, 6, 0.2}};
  const Zone3d shallow{Kind::water, {0, 0.45, 0}, {190, 0.9, 190}};
  const Platform3d lift = shuttle({120, 4, 120}, {0, 1, -61}, {0, 2.5, -61}, 0.5);
  const Vec3 high{0, 2.5, -0.69};
  return {
      {"wall", {.spawn = {0, 6, -0.69}, .boxes = {ground(), tall}}},
      {"leaning wall", {.spawn = {0, 3, -0.9}, .boxes = {ground(), leaning}}, true},
      {"ledge", {.spawn = {0, 1.4, -0.69}, .boxes = {ground(), ledge}}, true},
      {"ledge under a roof", {.spawn = {0, 1.4, -0.69}, .boxes = {ground(), ledge, roof}}, true},
      {"moving ledge", {.spawn = high, .boxes = {ground()}, .platforms = {lift}}, true},
      {"ladder to nowhere", {.boxes = {ground(), tall}, .zones = {ladder}}},
      {"two ladders", {.boxes = {ground(), tall}, .zones = {ladder, upper}}},
      {"ladder to a roof", {.boxes = {ground(), tall, roof}, .zones = {ladder}}},
      {"ladder to a floor", {.boxes = {ground(), ledge}, .zones = {ladder}}, true},
      {"ladder in water", {.boxes = {ground(), tall}, .zones = {ladder, water}}},
      {"water", {.spawn = {0, 3, 0}, .boxes = {ground()}, .zones = {water}}},
      {"bank", {.boxes = {ground(), ledge}, .zones = {water}}, true},
      {"beach",
       {.spawn = {0, 0, 2}, .boxes = {ground(), ramp({}, 20, 60)}, .zones = {water}},
       true},
      {"shallows", {.boxes = {ground()}, .zones = {shallow}}}};
}

/// Every move at once.
Tuning all_moves() {
  Tuning t = *preset("acrobat");
  t.heading = {};
  t.air_jump.count = 1;
  t.dash = preset("nimble3d")->dash;
  t.fall.glide_speed = 2;
  t.wall.hold = WallHold::grab;
  t.wall.hang_time = 1;
  t.wall.climb_speed = 2;
  t.wall.stamina = 2;
  return t;
}

class Watched {
 public:
  Watched(const Place3d& place, const Tuning& asked)
      : solved(Motor::make({asked}, 1, 60)->tuning()), place_(place), scene_(place.level, asked) {}

  /// Returns the present moment, and then one for each input.
  Moments play(std::span<const Input> inputs) {
    Moments moments{moment({}, {})};
    for (const Input& input : inputs) moments.push_back(moment(input, scene_->step(input)));
    return moments;
  }
  Moments try_out(std::span<const Input> inputs) {
    const Bytes saved = scene_->save();
    Moments moments = play(inputs);
    EXPECT_TRUE(scene_->load(saved));
    return moments;
  }

  const Tuning solved;

 private:
  Moment moment(const Input& input, const Events& events) const {
    const Character3dState& now = scene_.now();
    const double hang = solved.wall.hang_time - now.wall.hang_steps / 60.0;
    const double stamina = solved.wall.stamina.value_or(HUGE_VAL) - now.wall.stamina_used / 60.0;
    Moment seen{
        .position = now.position,
        .velocity = now.velocity,
        .ground_velocity = now.ground.velocity,
        .height = now.height,
        .action = now.action,
        .grounded = now.ground.on,
        .in_zone = now.zones != 0,
        .hang_time_left = now.action == Action::wall_hang ? std::min(hang, stamina) : HUGE_VAL,
        .input = input,
        .events = events,
        .near_slope = place_.slanted};
    // In 3D, crouch is the button that means down.
    if ((input.held & button::crouch) != 0) seen.input.held |= button::down;
    if (place_.level.platforms.empty()) return seen;
    seen.outside_speed = place_.level.platforms[0].path.speed;
    if (now.position.y > 0.01)
      seen.place_motion = scene_.platform() - scene_->platform(0, 0).center;
    return seen;
  }

  const Place3d& place_;
  Scene scene_;
};

void in_every_place(const std::function<void(const Place3d&, const Tuning&)>& check) {
  for (const Place3d& place : places_to_meet()) {
    for (const Tuning& tuning : {*preset("acrobat"), all_moves()}) {
      SCOPED_TRACE(std::string(place.name) + (tuning.dash.speed > 0 ? ", all moves" : ", acrobat"));
      check(place, tuning);
    }
  }
}

TEST(Feel3d, SteadyInputGivesASteadyState) {
  in_every_place([](const Place3d& place, const Tuning& tuning) {
    for (const Vec2 stick : {Vec2{}, {0, 1}, {0, -1}, {1, 0}, {0.17, 0.98}, {0.7, 0.7}, {0, 0.4}}) {
      for (const Buttons held : {Buttons{0}, button::jump, button::grab, button::crouch}) {
        Watched watched(place, tuning);
        const Moments moments =
            watched.play(std::vector<Input>(300, {.held = held, .stick = stick}));
        ASSERT_EQ(oracle::check_feel(moments, watched.solved, oracle::Place::varied), "")
            << button_names(held) << " with the stick at " << stick.x << ", " << stick.y;
      }
    }
  });
}

TEST(Feel3d, TheRulesHoldThroughRandomPlay) {
  std::mt19937 random(15);
  int launches = 0;
  in_every_place([&](const Place3d& place, const Tuning& tuning) {
    Watched watched(place, tuning);
    const oracle::PlayOn try_out = [&](std::span<const Input> inputs) {
      return watched.try_out(inputs);
    };
    for (int round = 0; round < 16; ++round) {
      std::vector<Input> inputs;
      for (int part = 0; part < 3; ++part) {
        constexpr Buttons ways[] = {
            0, button::forward, button::forward, button::forward, button::back, button::left};
        Input input{.held = ways[random() % std::size(ways)]};
        for (const Buttons each : {button::jump, button::jump, button::grab, button::crouch,
                                   button::dash, button::slide}) {
          if (random() % 5 == 0) input.held |= each;
        }
        inputs.insert(inputs.end(), 1 + random() % 30, input);
      }
      ASSERT_EQ(oracle::check_feel(watched.play(inputs), watched.solved, oracle::Place::varied), "")
          << round;
      ASSERT_EQ(oracle::check_can_move(try_out, watched.solved), "") << round;
      ASSERT_EQ(oracle::check_press_keeps_launch(try_out, {}, watched.solved, &launches), "")
          << round;
    }
  });
  EXPECT_GT(launches, 10);
}

}  // namespace
}  // namespace surefoot::test3d
