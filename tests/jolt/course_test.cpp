#include <algorithm>
#include <cmath>
#include <random>

#include "jolt/scene.hpp"
#include "jolt/yard.hpp"
#include "surefoot/io/input_script.hpp"
#include "surefoot/io/level3d_file.hpp"
#include "surefoot/motor/presets.hpp"

namespace surefoot::test3d {
namespace {

Level3d course() {
  return load_level3d(SUREFOOT_SOURCE_DIR "/levels/course.level3d.json")->level;
}

std::vector<Input> course_walk() {
  return *load_input_script(SUREFOOT_SOURCE_DIR "/levels/course.inputs");
}

TEST(Course, TheScriptClimbsPushesAndRides) {
  const Level3d level = course();
  const auto crate = static_cast<std::size_t>(std::ranges::find(level.boxes, 20, &Box3d::mass) -
                                              level.boxes.begin());
  Scene scene(level, *preset("nimble3d"));
  for (const Input& input : course_walk()) {
    scene->step(input);
    ASSERT_TRUE(scene.grounded());
  }
  EXPECT_LT(scene.box(crate).z, level.boxes[crate].center.z - 1);
  EXPECT_NEAR(scene.feet().y, 4.8, 0.001);
}

TEST(Course, TheAcrobatKicksMantlesClimbsAndSwims) {
  Scene scene(course(), *preset("acrobat"));
  const std::vector<Input> inputs =
      *load_input_script(SUREFOOT_SOURCE_DIR "/levels/acrobat.inputs");
  std::vector<Action> to_come{Action::swim, Action::ladder, Action::ledge_climb, Action::ledge_hang,
                              Action::wall_jump};
  for (const Input& input : inputs) {
    // Each step is made twice, to show that a snapshot holds all that these moves remember.
    const Bytes before = scene->save();
    scene->step(input);
    const std::uint64_t first = scene->hash();
    ASSERT_TRUE(scene->load(before));
    scene->step(input);
    ASSERT_EQ(scene->hash(), first);
    if (!to_come.empty() && scene.now().action == to_come.back()) to_come.pop_back();
  }
  EXPECT_EQ(to_come.size(), 0U);
  EXPECT_EQ(scene.now().action, Action::swim);
}

TEST(Course, EverySavedStepReplaysInAUsedGameAndAFreshOne) {
  const Level3d level = course();
  const Tuning tuning = *preset("nimble3d");
  std::vector<Input> inputs = course_walk();
  inputs.resize(600);
  for (std::size_t i = 400; i < 440; ++i) inputs[i].held |= i < 420 ? button::jump : button::crouch;
  Scene used(level, tuning);
  std::vector<Bytes> saves{used->save()};
  std::vector<std::vector<Event>> events;
  for (const Input& input : inputs) {
    const Events happened = used->step(input);
    events.emplace_back(happened.begin(), happened.end());
    saves.push_back(used->save());
  }
  for (std::size_t from = 0; from < inputs.size(); ++from) {
    const Scene fresh(level, tuning);
    const std::size_t end = from % 100 == 0 ? inputs.size() : std::min(from + 3, inputs.size());
    for (Game3d* game : {used.operator->(), fresh.operator->()}) {
      ASSERT_TRUE(game->load(saves[from]));
      for (std::size_t i = from; i < end; ++i) {
        ASSERT_TRUE(std::ranges::equal(game->step(inputs[i]), events[i])) << from << " " << i;
        ASSERT_TRUE(game->save() == saves[i + 1]) << from << " " << i;
      }
    }
  }
}

TEST(Course, ABadSnapshotChangesNothing) {
  Scene scene(course());
  Bytes saved = scene->save();
  scene.run(9, button::forward);
  const std::uint64_t before = scene->hash();
  EXPECT_FALSE(scene->load(Scene({.boxes = {ground()}})->save()));
  EXPECT_FALSE(scene->load({saved.begin(), saved.end() - 1}));
  saved[saved.size() / 2] ^= 1;
  EXPECT_FALSE(scene->load(saved));
  EXPECT_EQ(scene->hash(), before);
}

/// From this moment, walking or jumping in some direction gets it a metre away.
bool can_get_away(Scene& scene) {
  const Bytes moment = scene->save();
  const Vec3 from = scene.feet();
  bool away = false;
  for (int way = 0; way < 16 && !away; ++way) {
    for (int i = 0; i < 120 && !away; ++i) {
      scene->step({.held = way >= 8 && i % 60 < 40 ? button::jump : button::crouch,
                   .stick = {std::sin(radians(45 * way)), std::cos(radians(45 * way))}});
      away = distance(scene.feet(), from) > 1;
    }
    EXPECT_TRUE(scene->load(moment));
  }
  return away;
}

/// `solids` are the level's boxes, whether or not it has them as a mesh.
void play_at_random(const Level3d& level, const std::vector<Box3d>& solids, const Tuning& tuning,
                    double seconds, unsigned seed) {
  std::mt19937 random(seed);
  const auto one_in = [&](unsigned n) { return random() % n == 0; };
  const auto within = [&](double most) {
    return (static_cast<double>(random() % 2001) / 1000 - 1) * most;
  };
  const Bounds3d extent = bounds(level);
  Scene scene(level, tuning);
  Input input;
  int hanging = 0;
  for (int step = 0; step < seconds * tuning.step_rate; ++step) {
    if (one_in(30))
      input = {.held = one_in(3) ? button::run : 0,
               .stick = {within(1), one_in(4) ? within(1) : 1}};
    if (one_in(20)) input.look = one_in(2) ? Vec2{} : Vec2{within(4), within(2)};
    if (one_in(25)) input.held ^= button::jump;
    if (one_in(150)) input.held ^= button::crouch;
    input.pressed = one_in(100) ? button::dash : 0;
    // Left alone it would spend its time along the outer walls.
    if (step % 600 == 599) {
      const Box3d& near = solids[random() % solids.size()];
      static_cast<void>(scene->apply(
          command::Teleport3d{near.center + Vec3{within(1), near.size.y / 2 + 1, within(1)}}));
      const Vec3 at = scene.feet();
      if (at.y > 6) static_cast<void>(scene->apply(command::Teleport3d{level.spawn}));
    }
    const Events events = scene->step(input);

    const Character3dState& now = scene.now();
    const Vec3 at = now.position;
    const auto place = [&] {
      return ::testing::Message() << "seed " << seed << " step " << step << " at "
                                  << ::testing::PrintToString(at);
    };
    ASSERT_LT(distance(now.velocity, {}), 60) << place();
    ASSERT_TRUE(at.x > extent.min.x && at.x < extent.max.x && at.z > extent.min.z &&
                at.z < extent.max.z && at.y > -0.002)
        << place();
    ASSERT_FALSE(events.has(EventType::embedded)) << place();
    for (const Box3d& box : solids) {
      if (box.mass > 0 || distance(box.center, at) > distance(box.size, {}) / 2 + 2) continue;
      ASSERT_LT(depth_in(box, now), 0.002) << place();
    }
    hanging = !now.ground.on && now.action != Action::dash && distance(at, now.previous) < 1e-4
                  ? hanging + 1
                  : 0;
    ASSERT_LT(hanging, 10) << place();
    if (step % 300 == 298) {
      ASSERT_TRUE(can_get_away(scene)) << place();
    }
  }
}

/// More seeds can be tried with --gtest_repeat and --gtest_shuffle.
unsigned random_play_seed() {
  return GTEST_FLAG_GET(shuffle) ? ::testing::UnitTest::GetInstance()->random_seed() : 1;
}

TEST(Course, TenMinutesOfRandomInput) {
  const Level3d level = course();
  for (const char* name : {"explorer", "nimble3d"}) {
    SCOPED_TRACE(name);
    play_at_random(level, level.boxes, *preset(name), 600, random_play_seed());
  }
}

TEST(Course, RandomInputOnRubble) {
  std::mt19937 random(random_play_seed());
  const auto between = [&](double least, double most) {
    return least + (most - least) * static_cast<double>(random() % 1000) / 1000;
  };
  Level3d rubble{.spawn = {0, 4, 0}, .boxes = {block({-9, -1, -9}, {9, 0, 9})}};
  const Vec3 corners[] = {{-8, 0, 8}, {-8, 0, -8}, {8, 0, -8}, {8, 0, 8}};
  for (int i = 0; i < 4; ++i) {
    Box3d side = wall(corners[i], corners[(i + 1) % 4]);
    side.size = {0.5, 30, 17};
    rubble.boxes.push_back(side);
  }
  for (int i = 0; i < 90; ++i) {
    rubble.boxes.push_back({{between(-6.5, 6.5), between(0, 0.3), between(-6.5, 6.5)},
                            {between(0.1, 1), between(0.1, 1), between(0.1, 1)},
                            rotation_from_degrees({between(0, 90), between(0, 90), between(0, 90)}),
                            i % 10 == 0 ? between(1, 200) : 0});
  }
  for (const Level3d& level : both_forms(rubble)) {
    SCOPED_TRACE(level.name);
    play_at_random(level, rubble.boxes, *preset("nimble3d"), 120, random_play_seed());
  }
}

}  // namespace
}  // namespace surefoot::test3d
