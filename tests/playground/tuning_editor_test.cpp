#include <algorithm>
#include <sstream>

#include "playground/desk.hpp"
#include "playground/session/setting_search.hpp"
#include "surefoot/io/tuning_file.hpp"
#include "surefoot/motor/presets.hpp"

namespace surefoot::playground {
namespace {

class Editor : public Desk {
 protected:
  TuningEditor open(const app::TuningOptions& options) const {
    return *TuningEditor::open(options, 2, folder / "drafts");
  }
  static void change(TuningEditor& editor, std::string_view name, double value) {
    ASSERT_TRUE(editor.set(**find_setting(name), value));
    ASSERT_TRUE(editor.commit());
  }
};

TEST_F(Editor, ADragIsOneStepToUndo) {
  TuningEditor editor = open({});
  const Tuning before = editor.tuning();
  for (const double speed : {11, 12}) ASSERT_TRUE(editor.set(**find_setting("run.speed"), speed));
  change(editor, "run.speed", 13);
  EXPECT_TRUE(editor.previous() == before);
  ASSERT_TRUE(editor.undo());
  EXPECT_TRUE(editor.tuning() == before);
  EXPECT_FALSE(editor.can_undo());
  ASSERT_TRUE(editor.redo());
  EXPECT_EQ(editor.tuning().run.speed, 13);
}

TEST_F(Editor, AnImpossibleValueChangesNothing) {
  TuningEditor editor = open({});
  const Status refused = editor.set(**find_setting("jump.min_height"), 50);
  ASSERT_FALSE(refused);
  EXPECT_NE(refused.error().message.find("jump.min_height"), std::string::npos);
  EXPECT_FALSE(editor.unsaved());
}

TEST_F(Editor, ResettingOneOfAPairBringsBackTheOther) {
  TuningEditor editor = open({.preset = "lantern"});
  change(editor, "jump.height", 100);
  ASSERT_TRUE(editor.reset(**find_setting("jump.height")));
  EXPECT_TRUE(editor.tuning() == *preset("lantern"));
}

TEST_F(Editor, UnsavedChangesComeBackUnderSetOptionsButSetOptionsDoNot) {
  TuningEditor first = open({.sets = {"dash.speed=1"}});
  change(first, "run.speed", 12);
  change(first, "jump.height", 4);

  TuningEditor second = open({.sets = {"jump.height=5"}});
  EXPECT_EQ(second.tuning().run.speed, 12);
  EXPECT_EQ(second.tuning().jump.height, 5);
  EXPECT_EQ(second.tuning().dash.speed, preset("nimble")->dash.speed);
  EXPECT_FALSE(open({.preset = "lantern"}).unsaved());

  second.revert();
  ASSERT_TRUE(second.commit());
  EXPECT_FALSE(open({}).unsaved());
}

TEST_F(Editor, AReloadMergesTheFileWithUnsavedChanges) {
  TuningEditor editor = open({.file = save("t.json", R"({"extends": "nimble"})")});
  change(editor, "run.speed", 12);
  change(editor, "dash.speed", 20);
  save("t.json", R"({"extends": "nimble", "dash": {"speed": 30}})");
  ASSERT_TRUE(editor.reload());
  EXPECT_EQ(editor.tuning().run.speed, 12);
  EXPECT_EQ(editor.tuning().dash.speed, 30);
  ASSERT_TRUE(editor.undo());
  EXPECT_EQ(editor.tuning().dash.speed, 20);
}

TEST_F(Editor, SavingItsOwnFileKeepsTheCommentsAndWhatItExtends) {
  save("base.json", R"({"extends": "nimble", "dash.speed": 20})");
  const std::string file = save("t.json", R"(// Mine.
{"extends": "base.json", "run.speed": 6, /* Low. */ "jump": {"height": 3}})");
  TuningEditor editor = open({.file = file});
  change(editor, "run.speed", 7);
  change(editor, "jump.speed", 20);
  change(editor, "air_jump.count", 1);
  ASSERT_TRUE(editor.save(path_from_text(file)));
  EXPECT_EQ(*read_file(file), R"(// Mine.
{"extends": "base.json", "run.speed": 7, /* Low. */ "jump": {"speed": 20}, "air_jump": {"count": 1}})");
  change(editor, "tile_size", 16);
  ASSERT_TRUE(editor.save(path_from_text(file)));
  EXPECT_EQ(*read_file(file), R"(// Mine.
{"extends": "base.json", "run.speed": 112, /* Low. */ "jump": {"speed": 320}, "air_jump": {"count": 1}, "tile_size": 16})");
  EXPECT_EQ(editor.files().size(), 2U);
  EXPECT_FALSE(read_file(file + ".bak"));
}

TEST_F(Editor, SavingKeepsACopyOfTextThatItWouldLose) {
  const std::string by_hand = "// floaty\n{\"extends\": \"glider\"}";
  const std::string file = save("t.json", by_hand);
  TuningEditor editor = open({.preset = "glider"});
  for (const double speed : {7, 8}) {
    change(editor, "run.speed", speed);
    ASSERT_TRUE(editor.save(path_from_text(file)));
  }
  EXPECT_FALSE(editor.unsaved());
  EXPECT_TRUE(*load_tuning(file) == editor.tuning());
  EXPECT_EQ(*read_file(file + ".bak"), by_hand);
  EXPECT_LT(read_file(file)->size(), 200U) << "it lists only what differs from the preset";
}

TEST_F(Editor, ALowJumpTakesTheTappedJumpDownWithIt) {
  TuningEditor editor = open({});
  change(editor, "jump.height", 0.9);
  EXPECT_EQ(editor.tuning().jump.height, 0.9);
  // The preset's tapped jump is a third of its full one.
  EXPECT_NEAR(*editor.tuning().jump.min_height, 0.3, 1e-12);
  EXPECT_EQ(editor.remark().text, "To suit it, jump.min_height is now 0.3.");
  ASSERT_TRUE(editor.undo());
  EXPECT_TRUE(editor.tuning() == *preset("nimble"));
  EXPECT_EQ(editor.remark().text, "");
}

TEST_F(Editor, ADragDownAndBackLeavesTheTappedJumpAlone) {
  TuningEditor editor = open({});
  for (const double height : {0.5, 0.0, 4.0}) {
    ASSERT_TRUE(editor.set(**find_setting("jump.height"), height)) << height;
  }
  EXPECT_EQ(editor.tuning().jump.min_height, 1.1);
  EXPECT_EQ(editor.tuning().jump.time_to_apex, 0.38);
}

TEST_F(Editor, ARefusalIsForgottenOnUndo) {
  TuningEditor editor = open({});
  ASSERT_FALSE(editor.set(**find_setting("jump.min_height"), 50));
  EXPECT_TRUE(editor.remark().refused);
  ASSERT_TRUE(editor.undo());
  EXPECT_EQ(editor.remark().text, "");
}

TEST_F(Editor, AnotherUnitIsNoChange) {
  TuningEditor first = open({});
  change(first, "tile_size", 18);
  change(first, "tile_size", 10);
  EXPECT_EQ(differences(first.tuning(), first.preset_tuning()).size(), 0U);
  EXPECT_FALSE(first.unsaved());

  TuningEditor second = open({});
  EXPECT_EQ(second.restored(), 0U);
  EXPECT_FALSE(second.unsaved());
  EXPECT_EQ(second.tuning().run.speed, 100);
  change(second, "run.speed", 120);
  EXPECT_EQ(open({}).restored(), 1U);

  const std::filesystem::path file = folder / "pixels.json";
  ASSERT_TRUE(second.save(file));
  EXPECT_EQ(read_file(file)->find("jump"), std::string::npos) << *read_file(file);
  const TuningEditor third = open({.file = path_text(file)});
  EXPECT_EQ(third.preset_name(), "nimble");
  EXPECT_EQ(differences(third.tuning(), third.preset_tuning()).size(), 1U);
}

TEST(SettingSearch, EverydayWordsLeadToTheirSettings) {
  const std::pair<const char*, const char*> cases[] = {
      {"double jump", "air_jump.count"},    {"Double-Jump", "air_jump.count"},
      {"doublejump", "air_jump.count"},     {"hitbox", "body.width"},
      {"variable jump", "jump.min_height"}, {"terminal vel", "fall.max_speed"},
      {"friction", "ground.braking"},       {"jump height", "jump.height"},
      {"wall jump", "wall_jump.up_speed"},  {"ladder speed", "ladder.speed"}};
  for (const auto& [words, name] : cases) {
    const std::vector<const Setting*> found = find_settings(words);
    ASSERT_FALSE(found.empty()) << words;
    EXPECT_EQ(found.front()->name, name) << words;
  }
  EXPECT_TRUE(find_settings("xylophone").empty());
}

TEST(SettingSearch, TheTableNamesOnlySettingsThatExist) {
  for (const EverydayWords& entry : everyday_words()) {
    std::istringstream names{std::string(entry.settings)};
    for (std::string name; names >> name;) {
      EXPECT_TRUE(std::ranges::any_of(settings(), [&](const Setting& setting) {
        return name.ends_with('.') ? setting.name.starts_with(name) : setting.name == name;
      })) << name;
    }
  }
}

}  // namespace
}  // namespace surefoot::playground
