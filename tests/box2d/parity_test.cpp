// The same level, tuning and input on a kinematic body and on Box2D.
#include <algorithm>
#include <cmath>
#include <random>

#include "abilities/abilities.hpp"
#include "box2d/levels.hpp"
#include "surefoot/box2d/game.hpp"

namespace surefoot::testing {
namespace {

Level assault_course() {
  Level level = level_of({"############################",   //
                          "#..........................#",   //
                          "#..........................#",   //
                          "#....---H--......###.......#",   //
                          "#.......H..........#.......#",   //
                          "#.......H..........#...--..#",   //
                          "#..##...H....--....#.......#",   //
                          "#.......H..........#.......#",   //
                          "#.......H..................#",   //
                          "#.......H.../##\\...........#",  //
                          "##...P..H../####\\....#~~~~~#",  //
                          "######################~~~~~#",   //
                          "######################~~~~~#",   //
                          "############################"});
  level.platforms.push_back(
      {{corners({{0, 0}, {2, 0.5}}), {.kind = Kind::one_way}}, {{{{12, 3.3}}, {{14.5, 4.7}}}, 2}});
  return level;
}

/// Buttons held for a while, as a restless player would.
class Masher {
 public:
  explicit Masher(unsigned seed) : random_(seed) {}

  Input next() {
    constexpr Buttons choices[] = {button::left,  button::right, button::up,      button::down,
                                   button::jump,  button::jump,  button::dash,    button::run,
                                   button::slide, button::grab,  button::user(0), button::user(1)};
    if (random_() % 4 == 0) held_ ^= choices[random_() % std::size(choices)];
    return {.held = held_};
  }

 private:
  std::mt19937 random_;
  Buttons held_ = 0;
};

std::vector<std::string> flat_presets() {
  std::vector<std::string> names;
  for (const Preset& each : presets()) {
    if (each.tuning().dimensions == 2) names.emplace_back(each.name);
  }
  return names;
}

class EveryPreset : public ::testing::TestWithParam<std::string> {
 protected:
  static Moveset moveset(bool as_box) {
    Moveset made{*preset(GetParam())};
    // The rest of a slope's settings work only on the kinematic body.
    made.tuning.slope = {.gravity = made.tuning.slope.gravity};
    if (as_box) made.tuning.body.shape = BodyShape::box;
    for (const char* name : {"grapple", "melee"}) EXPECT_TRUE(example::add_ability(made, name));
    return made;
  }
};

INSTANTIATE_TEST_SUITE_P(Box2D, EveryPreset, ::testing::ValuesIn(flat_presets()),
                         [](const auto& each) {
                           std::string label = each.param;
                           std::ranges::replace(label, '-', '_');
                           return label;
                         });

TEST_P(EveryPreset, JumpsAsHighAsOnAKinematicBody) {
  const GameSetup setup{{level_of({".P.", "###"})}, {{*preset(GetParam())}}};
  // A tap, a full jump, and a second press near the top.
  for (const auto& [first, again] : {std::pair{1, 999}, {200, 999}, {15, 18}}) {
    Game kinematic = *Game::make(setup);
    box2d::Game rigid = *box2d::Game::make(setup);
    double kinematic_height = 0;
    double rigid_height = 0;
    for (int i = 0; i < 200; ++i) {
      const Input input{.held = i < first || i >= again ? button::jump : 0};
      kinematic.step(input);
      rigid.step(input);
      kinematic_height = std::max(kinematic_height, 1 - kinematic.character().position().y);
      rigid_height = std::max(rigid_height, 1 - rigid.character().position().y);
    }
    EXPECT_GT(kinematic_height, 0.2);
    EXPECT_NEAR(rigid_height, kinematic_height, 1e-4 * kinematic_height);
  }
}

// A difference of a millimetre at a corner parts two runs for good, so short runs are compared from
// many starts, and a few may part.
TEST_P(EveryPreset, MovesAsOnAKinematicBody) {
  constexpr int runs = 150;
  GameSetup setup{{assault_course()}, {moveset(true)}};
  int parted = 0;
  std::string where;
  for (unsigned seed = 0; seed < runs; ++seed) {
    constexpr Vec2 starts[] = {{5.52, 11},  {8.43, 7}, {13.61, 8},
                               {18.4, 6.1}, {24.3, 9}, {20.7, 5}};
    setup.levels[0].spawn = starts[seed % std::size(starts)] + Vec2{seed * 0.00113, 0};
    Game kinematic = *Game::make(setup);
    box2d::Game rigid = *box2d::Game::make(setup);
    Masher masher(seed);
    for (int i = 0; i < 120; ++i) {
      const Input input = masher.next();
      kinematic.step(input);
      rigid.step(input);
      const Vec2 apart = rigid.character().position() - kinematic.character().position();
      if (std::hypot(apart.x, apart.y) < 0.03 &&
          rigid.character().action() == kinematic.character().action()) {
        continue;
      }
      ++parted;
      where += "\nseed " + std::to_string(seed) + ", step " + std::to_string(i) + ": " +
               std::string(name(kinematic.character().action())) + " at " +
               std::to_string(kinematic.character().position().x) + ", " +
               std::to_string(kinematic.character().position().y) + " became " +
               std::string(name(rigid.character().action())) + ", off by " +
               std::to_string(apart.x) + ", " + std::to_string(apart.y);
      break;
    }
  }
  RecordProperty("parted", parted);
  EXPECT_LE(parted, runs / 20) << where;
}

TEST_P(EveryPreset, NeverEntersTheLevelAmongCrates) {
  for (const BodyShape shape : {BodyShape::box, BodyShape::capsule}) {
    GameSetup setup{{assault_course()}, {moveset(false)}};
    setup.players[0].tuning.body.shape = shape;
    const double mass = setup.players[0].tuning.body.mass;
    setup.levels[0].crates = {{{{3, 10}, {4, 11}}, mass},
                              {{{6.5, 10}, {7.5, 11}}, mass / 10},
                              {{{6.7, 9.4}, {7.3, 10}}, mass * 5},
                              {{{17.2, 10}, {20.8, 10.25}}, mass, true}};
    box2d::Game game = *box2d::Game::make(setup);
    Masher masher(7);
    Rect visited{setup.levels[0].spawn, setup.levels[0].spawn};
    for (int i = 0; i < 12'000; ++i) {
      const Events& events = game.step(masher.next());
      ASSERT_FALSE(events.has(EventType::embedded) || events.has(EventType::death)) << "step " << i;
      // A cross within both shapes.
      const Rect box = game.character().bounds();
      const Vec2 middle = (box.min + box.max) * 0.5;
      const Vec2 half = (box.max - box.min) * 0.5 - Vec2{0.02, 0.02};
      for (const Vec2 arm : {Vec2{half.x, 0.01}, Vec2{0.01, half.y}}) {
        ASSERT_EQ(
            game.bodies().world().overlap({middle - arm, middle + arm}, {}, {kinds(Kind::solid)}),
            0U)
            << "step " << i << " at " << middle.x << ", " << middle.y;
      }
      visited.min.x = std::min(visited.min.x, middle.x);
      visited.max.x = std::max(visited.max.x, middle.x);
    }
    EXPECT_GT(visited.max.x - visited.min.x, 8);
  }
}

}  // namespace
}  // namespace surefoot::testing
