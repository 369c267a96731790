#include <cmath>
#include <set>

#include "support/random_scene.hpp"
#include "support/stage.hpp"

namespace surefoot::testing {
namespace {

std::string refusal_of(const char* name, const char* text) {
  Tuning tuning = plain_tuning();
  const Status set = parse_setting(tuning, name, text);
  return set ? validate(tuning).error().message : set.error().message;
}

TEST(Settings, RefusalsNameTheSettingAndItsRange) {
  EXPECT_EQ(refusal_of("jump.coyote_time", "-1"),
            "jump.coyote_time must be a number from 0 to 60 s, not -1");
  EXPECT_EQ(refusal_of("air_jump.count", "1.5"),
            "air_jump.count must be a whole number from 0 to 100, not 1.5");
  EXPECT_EQ(refusal_of("run.speed", "none"),
            "run.speed must be a number from 0 to 10000, not none");
  EXPECT_EQ(refusal_of("run.speed", "1,5"),
            "run.speed must be a number from 0 to 10000, not \"1,5\"");
  EXPECT_EQ(refusal_of("wall.hold", "hug"),
            "wall.hold must be one of touch, push, grab, not \"hug\"");
  EXPECT_EQ(refusal_of("ledge.grab", "2"), "ledge.grab must be true or false, not 2");
  EXPECT_EQ(refusal_of("jump.hieght", "1"),
            "unknown setting \"jump.hieght\"; did you mean \"jump.height\"?");
  EXPECT_EQ(refusal_of("gravity", "1"),
            "unknown setting \"gravity\"; did you mean \"fall.gravity\"?");
  const std::string range =
      "jump.min_height must be from 0.28175 (one step's rise) to 3 (the full jump), not ";
  EXPECT_EQ(refusal_of("jump.min_height", "3.1"), range + "3.1");
  EXPECT_EQ(refusal_of("jump.min_height", "0.28"), range + "0.28");
  EXPECT_TRUE(refusal_of("fall.gravity", "0").starts_with("jump.height needs enough fall.gravity"));
  EXPECT_TRUE(refusal_of("jump.time_to_apex", "0.01")
                  .starts_with("jump.time_to_apex must be from 0.016667"));
  EXPECT_TRUE(preset("nimbel").error().message.find("nimble3d, acrobat") != std::string::npos);
}

TEST(Settings, ASolvedJumpKeepsToTheLimitOnSpeeds) {
  const Tuning tuning{.jump = {.height = 100, .forces_after_jump = true},
                      .fall = {.gravity = 900'000, .drag = 100}};
  EXPECT_TRUE(validate(tuning).error().message.starts_with("this jump would start at"));
}

TEST(Settings, ANewTileSizeKeepsTheFeel) {
  Tuning tuning = *preset("nimble");
  ASSERT_TRUE(parse_setting(tuning, "tile_size", "16"));
  EXPECT_EQ(tuning.run.speed, 160);
  EXPECT_EQ(tuning, rescaled(*preset("nimble"), 16));
}

TEST(Mistakes, AbortWithTheirCause) {
  World world = *World::make();
  Character hero = *Character::spawn(world, *preset("nimble"), {});
  EXPECT_DEATH(hero.step(*World::make({.tile_size = 16}), {}), "another tile size");
  EXPECT_DEATH(hero.step(*World::make({.step_rate = 50}), {}), "or step rate");
  EXPECT_DEATH(*hero.apply(world, command::ApplyModifier{3, 1}), "modifier 3");
  *hero.apply(world, command::Teleport{{1, 0}});
  EXPECT_EQ(hero.position().x, 1);
}

TEST(Settings, OneOfAPairReplacesTheOther) {
  Tuning tuning = plain_tuning();
  ASSERT_TRUE(set_setting(tuning, "jump.speed", 9));
  EXPECT_FALSE(tuning.jump.height);
  tuning.jump.height = 2;
  EXPECT_EQ(validate(tuning).error().message,
            "jump.height and jump.speed are both set; reset one of them");
  for (const Setting& setting : settings()) {
    if (!setting.replaces.empty()) {
      EXPECT_EQ((*find_setting(setting.replaces))->replaces, setting.name);
    }
  }
}

TEST(Settings, EveryRowReachesItsOwnMemberAndReadsBack) {
  std::set<std::string_view> names;
  for (const Setting& setting : settings()) {
    EXPECT_TRUE(names.insert(setting.name).second);
    EXPECT_TRUE(setting.help.ends_with('.')) << setting.name;
    Tuning changed;
    setting.put(changed, setting.get(changed) == setting.max ? setting.min : setting.max);
    for (const Setting& other : settings()) {
      EXPECT_EQ(other.get(changed) != other.get(Tuning{}), &other == &setting) << other.name;
    }
    Tuning read;
    ASSERT_TRUE(parse_setting(read, setting.name, format_setting(changed, setting)));
    EXPECT_EQ(setting.get(read), setting.get(changed));
  }
}

TEST(Settings, BothEndsOfEveryRangeWorkOrAreRefusedByName) {
  for (const Setting& setting : settings()) {
    if (!setting.in_2d || setting.group().empty()) continue;
    for (const double value : {setting.min, setting.max}) {
      Tuning tuning = *preset("nimble");
      ASSERT_TRUE(set_setting(tuning, setting.name, value));
      if (const Status valid = validate(tuning); !valid) {
        // Only the designed jump ties settings together.
        EXPECT_TRUE(valid.error().message.starts_with("jump.")) << valid.error().message;
        continue;
      }
      Stage stage(tuning);
      stage.floor();
      stage.box(60, 0, 61, 500);
      stage.spawn(0, 0);
      RandomPlayer player(5);
      for (int i = 0; i < 200; ++i) {
        stage.step(player.next());
        ASSERT_TRUE(std::isfinite(stage.x() + stage.height()) && !stage.overlapping())
            << setting.name << value;
      }
    }
  }
}

}  // namespace
}  // namespace surefoot::testing
