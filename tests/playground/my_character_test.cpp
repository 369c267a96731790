#include "playground/session/my_character.hpp"

#include <algorithm>

#include "playground/desk.hpp"
#include "playground/panels/widgets.hpp"
#include "surefoot/io/tuning_file.hpp"
#include "surefoot/motor/presets.hpp"

namespace surefoot::playground {
namespace {

using CharacterForm = Desk;

const CharacterNumber& number_for(std::string_view setting) {
  return *std::ranges::find(character_numbers(), setting, &CharacterNumber::setting);
}

constexpr std::string_view flat_level =
    R"({"format": "surefoot-level", "version": 1, "rows": ["....", "P...", "####"]})";

TEST_F(CharacterForm, NumbersInFramesBecomePixelsAndSeconds) {
  TuningEditor editor = *TuningEditor::open({}, 2, {});
  const FormUnits units{.tile_size = 16, .frames = true};
  for (const CharacterMove& move : character_moves()) ASSERT_TRUE(set_move(editor, move, false));
  ASSERT_TRUE(set_form_value(editor, number_for("run.speed"), units, 1.5));
  ASSERT_TRUE(set_form_value(editor, number_for("jump.speed"), units, -5));
  ASSERT_TRUE(set_form_value(editor, number_for("fall.gravity"), units, 0.25));
  EXPECT_EQ(editor.tuning().tile_size, 16);
  EXPECT_DOUBLE_EQ(editor.tuning().run.speed, 90);
  EXPECT_DOUBLE_EQ(editor.tuning().jump.speed.value_or(0), 300);
  EXPECT_DOUBLE_EQ(editor.tuning().fall.gravity.value_or(0), 900);
  const FormValue rise = form_value(editor.tuning(), number_for("jump.time_to_apex"), units, 0);
  EXPECT_TRUE(rise.derived);
  EXPECT_DOUBLE_EQ(rise.value.value_or(0), 5 / 0.25);
  EXPECT_EQ(rise.unit, "frames");
}

TEST_F(CharacterForm, EachTickTurnsItsOwnMoveOnAndOffInEveryPreset) {
  for (const Preset& each : presets()) {
    if (each.tuning().dimensions != 2) continue;
    for (const CharacterMove& move : character_moves()) {
      SCOPED_TRACE(std::string(each.name) + ", " + move.label);
      TuningEditor editor(each.tuning());
      const bool was_on = move.is_on(editor.tuning());
      ASSERT_TRUE(set_move(editor, move, !was_on)) << editor.remark().text;
      for (const CharacterMove& other : character_moves()) {
        EXPECT_EQ(other.is_on(editor.tuning()), other.is_on(each.tuning()) != (&other == &move));
      }
      ASSERT_TRUE(editor.commit());
      ASSERT_TRUE(set_move(editor, move, was_on));
      if (was_on) {
        EXPECT_EQ(differences(editor.tuning(), each.tuning()).size(), 0U);
      }
    }
  }
}

TEST_F(CharacterForm, ItIsSavedBesideTheMapAndFoundAgainUnlessAnotherTuningIsNamed) {
  const Source source{.level = {.file = save("maps/a.json", flat_level)}};
  const std::filesystem::path drafts = folder / "drafts";
  const std::unique_ptr<Session> first = *Session::make(source, {}, drafts);
  ASSERT_TRUE(set_form_value(first->editor(), number_for("run.speed"), {}, 7));
  ASSERT_TRUE(first->save_character());
  EXPECT_EQ(load_tuning(folder / "maps/my-character.tuning.json")->run.speed, 7);

  EXPECT_EQ((*Session::make(source, {}, drafts))->editor().tuning().run.speed, 7);
  EXPECT_TRUE((*Session::make(source, {.preset = "nimble"}, drafts))->editor().tuning() ==
              *preset("nimble"));
  const std::unique_ptr<Session> from_room = session_in("grove");
  ASSERT_TRUE(from_room->open_file(path_from_text(save("maps/b.json", flat_level))));
  EXPECT_EQ(from_room->editor().tuning().run.speed, 7);
  ASSERT_TRUE(from_room->open_room(**find_room("grove")));
  EXPECT_TRUE(from_room->editor().tuning() == *preset("nimble"));
}

TEST_F(CharacterForm, ARescalingIsToldWithItsFactor) {
  EXPECT_EQ(rescaling_text(rescaled({}, 16), 16), "");
  EXPECT_EQ(rescaling_text(rescaled({}, 16), 24),
            "The tuning is for tiles of 16 px and this map's are 24 px, so its lengths and speeds "
            "are multiplied by 1.5.");
}

TEST(TypedNumbers, TakeACommaAndTheUnitButNothingElse) {
  EXPECT_EQ(*ui::parse_number(" 3,5 "), 3.5);
  EXPECT_EQ(*ui::parse_number("56 px", "px"), 56);
  for (const char* text : {"", "fast", "5 6", "3 tiles", "1.2.3", "1e999"}) {
    EXPECT_FALSE(ui::parse_number(text, "px")) << text;
  }
}

}  // namespace
}  // namespace surefoot::playground
