#include <gtest/gtest.h>

#include "compatibility/contents.hpp"
#include "compatibility/stored.hpp"
#include "compatibility/tour.hpp"
#include "surefoot/io/bindings.hpp"
#include "surefoot/io/files.hpp"
#include "surefoot/io/input_script.hpp"
#include "surefoot/io/level3d_file.hpp"
#include "surefoot/io/level_file.hpp"
#include "surefoot/io/tuning_file.hpp"

namespace surefoot::compatibility {
namespace {

std::filesystem::path text_file(const std::string& name) {
  return path_from_text(stored_path(name));
}

TEST(Release1, TuningFilesGiveEveryValue) {
  for (const std::string name : {"every_setting.tuning.json", "changes.tuning.json"}) {
    EXPECT_EQ(contents(*load_tuning(text_file(name))), stored_contents(name)) << name;
  }
}

TEST(Release1, LevelFilesGiveEveryValue) {
  EXPECT_EQ(load_level(text_file("meadow.level.json"))->level, meadow());
  EXPECT_EQ(contents(load_level(text_file("everything.level.json"))->level),
            stored_contents("everything.level.json"));
  const auto maps = load_levels(text_file("map.tmj"), {.rules = text_file("icy.rules.json")});
  EXPECT_EQ(contents(maps->at(0).level), stored_contents("map.tmj"));
}

TEST(Release1, Level3dFileGivesEveryValue) {
  const Level3d level = load_level3d(text_file("room.level3d.json"))->level;
  EXPECT_EQ(level.spawn, Vec3{});
  EXPECT_EQ(level.boxes,
            (std::vector<Box3d>{{.center = {0, -0.5, 0}, .size = {40, 1, 40}},
                                {.center = {2, 0.25, 0}, .size = {0.5, 0.5, 0.5}, .mass = 20}}));
  const Platform3d platform{.size = {4, 0.5, 4},
                            .path = {.waypoints = {{{0, 1, -8}}}, .speed = 2},
                            .spin_degrees_per_second = 30};
  EXPECT_EQ(level.platforms, std::vector{platform});
}

TEST(Release1, BindingsFileGivesEveryValue) {
  const Bindings expected{{
      {"Move",
       ActionKind::vector,
       {{BindingType::vector, {"W", "S", "A", "D"}},
        {.type = BindingType::gamepad_stick, .controls = {"left"}, .dead_zone = 0.2}}},
      {"Jump",
       ActionKind::button,
       {{BindingType::key, {"Space"}},
        {BindingType::mouse, {"Left"}},
        {BindingType::gamepad_button, {"a"}}}},
      {"Save", ActionKind::button, {{BindingType::key, {"S"}, {"Ctrl", "Shift"}}}},
      {"Zoom",
       ActionKind::axis,
       {{BindingType::axis, {"-", "="}},
        {.type = BindingType::gamepad_axis, .controls = {"righty"}, .invert = true}}},
  }};
  EXPECT_EQ(*load_bindings(text_file("every_type.bindings.json")), expected);
}

TEST(Release1, InputScriptGivesEveryValue) {
  std::vector expected(20, Input{.held = button::right});
  expected.push_back({.held = button::right | button::jump});
  expected.resize(31, {.stick = {0.5, 0}, .look = {2, 0}});
  expected.resize(41);
  EXPECT_EQ(*load_input_script(text_file("hop.inputs")), expected);
}

}  // namespace
}  // namespace surefoot::compatibility
