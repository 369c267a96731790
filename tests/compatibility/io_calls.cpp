#include "compatibility/yard.hpp"
#include "surefoot/io/bindings.hpp"
#include "surefoot/io/files.hpp"
#include "surefoot/io/input_script.hpp"
#include "surefoot/io/level3d_file.hpp"
#include "surefoot/io/level_file.hpp"
#include "surefoot/io/picture.hpp"
#include "surefoot/io/tuning_file.hpp"
#include "surefoot/motor/settings.hpp"

namespace surefoot::compatibility {
namespace {

std::filesystem::path stored_file(const char* name) {
  return path_from_text(SUREFOOT_SOURCE_DIR "/tests/compatibility/release1") / name;
}

TEST(Release1, StoredTuningsOpenWhole) {
  const Tuning every = *load_tuning(stored_file("every_setting.tuning.json"));
  EXPECT_TRUE(every.jump.height == 3.3 && every.wall.hold == WallHold::grab && !every.fall.gravity);
  EXPECT_TRUE(*parse_tuning(format_tuning(every)) == every);
  const Tuning changes = *load_tuning(stored_file("changes.tuning.json"));
  EXPECT_TRUE(changes.run.speed == 400 && changes.jump.speed == 860 && !changes.fall.max_speed);
  EXPECT_TRUE(*parse_tuning(*format_tuning_changes(changes, "lantern")) == changes);
}

TEST(Release1, StoredLevelsOpenWhole) {
  const std::filesystem::path file = stored_file("everything.level.json");
  EXPECT_EQ(*detect_level_format(file), LevelFormat::native);
  const Level level = load_level(file)->level;
  EXPECT_TRUE(!level.grids.empty() && !level.shapes.empty() && !level.platforms.empty() &&
              !level.markers.empty() && !level.crates.empty());
  EXPECT_EQ(parse_level(*format_level(level))->level, level);

  LoadReport report;
  const LoadedLevel map =
      load_levels(stored_file("map.tmj"), {.rules = stored_file("icy.rules.json")}, &report)->at(0);
  EXPECT_EQ(load_project(stored_file("map.tmj"))->at(0).level.name, "map");
  EXPECT_EQ(map.counts.one_way, 3U);
  EXPECT_EQ(map.level.spawn, (Vec2{20, 16}));
  int sprites = 0;
  visit_sprites(map.art, {.area = {{900, 900}, {901, 901}}}, [&](const Sprite&) { ++sprites; });
  EXPECT_EQ(sprites, 0);

  const Level3d course = load_level3d(stored_file("room.level3d.json"))->level;
  EXPECT_TRUE(course.boxes.at(1).mass == 20 &&
              course.platforms.at(0).spin_degrees_per_second == 30);
  EXPECT_EQ(parse_level3d(*read_file(stored_file("room.level3d.json")))->level.boxes, course.boxes);
}

TEST(Release1, StoredBindingsAndScriptsOpenWhole) {
  const Bindings every = *load_bindings(stored_file("every_type.bindings.json"));
  EXPECT_EQ(*parse_bindings(format_bindings(every)), every);
  EXPECT_GT(every.actions.size(), 2U);
  const ControlReader space = [](Device, std::string_view name) {
    return name == "Space" ? 1.0 : 0.0;
  };
  EXPECT_EQ(read_input(default_bindings("nimble"), space).held, button::jump);
  EXPECT_EQ(read_action(default_bindings("nimble"), "jump", space).x, 1);
  EXPECT_FALSE(control_names(Device::key).empty());
  const std::vector<Input> script = *load_input_script(stored_file("hop.inputs"));
  EXPECT_EQ(script.size(), 41U);
  EXPECT_EQ(*parse_input_script(format_input_script(script)), script);
}

TEST(Release1, PicturesAndFiles) {
  Picture picture({{0, 0}, {10, 10}}, {0, 0, 0}, 100, 100);
  const Color color = color_of(Kind::water);
  const std::vector<Vec2> triangle{{5, 5}, {9, 5}, {9, 9}};
  picture.draw_art({});
  picture.draw_collision(yard(), 0.5);
  picture.fill_polygon(triangle, color);
  picture.fill_circle({5, 5}, 3, color);
  picture.draw_box({{5, 5}, {6, 6}}, color);
  picture.draw_line({5, 5}, {6, 6}, color);
  picture.draw_path(triangle, color);
  picture.draw_text({5, 9}, "text", color);
  picture.fill_box({{0, 0}, {2, 2}}, {1, 2, 3});
  picture.add_legend();
  picture.add_caption("caption");
  EXPECT_EQ(picture.pixels_per_unit(), 10);

  const std::filesystem::path file = std::filesystem::path(::testing::TempDir()) / "release1.png";
  EXPECT_TRUE(write_file(file, "old") && save_png(file, picture.image()) && picture.save(file));
  EXPECT_EQ(load_image(file)->pixels.at(0), (Color{1, 2, 3}));
  std::filesystem::remove(file);
  EXPECT_EQ(json_quoted(path_text("a\"b")), R"("a\"b")");
}

}  // namespace
}  // namespace surefoot::compatibility
