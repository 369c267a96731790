#include "playground/desk.hpp"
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

TEST_F(Editor, SavingKeepsACopyOfTextThatItWouldLose) {
  const std::string by_hand = "// floaty\n{\"extends\": \"glider\"}";
  const std::string file = save("t.json", by_hand);
  TuningEditor editor = open({.file = file});
  for (const double speed : {7, 8}) {
    change(editor, "run.speed", speed);
    ASSERT_TRUE(editor.save(path_from_text(file)));
  }
  EXPECT_FALSE(editor.unsaved());
  EXPECT_TRUE(*load_tuning(file) == editor.tuning());
  EXPECT_EQ(*read_file(file + ".bak"), by_hand);
  EXPECT_LT(read_file(file)->size(), 200U) << "it lists only what differs from the preset";
}

}  // namespace
}  // namespace surefoot::playground
