// The Level panel's list of layers, tiles, values and objects.
#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <variant>

#include "playground/draw/plane.hpp"
#include "playground/panels/widgets.hpp"
#include "playground/panels/workbench.hpp"
#include "playground/scenes/scene_2d.hpp"
#include "playground/session/setting_search.hpp"
#include "playground/shell/window.hpp"

namespace surefoot::playground {
namespace {

using detail::Confidence;
using detail::MapRow;
using detail::MapRows;
using detail::RowKind;
using detail::RowSetting;

constexpr ImU32 card_color = IM_COL32(14, 16, 32, 255);

ImU32 packed(Color color) {
  return IM_COL32(color.r, color.g, color.b, color.a);
}

std::string count_text(const MapRow& row) {
  return fmt::format("{} {}{}", row.count, row.of_objects ? "object" : "cell",
                     row.count == 1 ? "" : "s");
}

/// Draws one frame of the list, and gathers the edit that it asks for.
class RowList {
 public:
  explicit RowList(Workbench& bench) : bench_(bench), view_(bench.level), map_(*view_.map) {}

  std::optional<Result<std::string>> draw() {
    const bool any_questions = std::ranges::any_of(
        view_.questions, [&](std::size_t index) { return matches(map_.rows[index]); });
    if (any_questions) {
      const std::size_t left = count_doubts(map_);
      ui::heading(left == 0 ? "Every question is answered" : fmt::format("Not sure of {}", left));
      ImGui::PushID("questions");
      for (const std::size_t index : view_.questions) {
        if (matches(map_.rows[index])) draw_row(index, true);
      }
      ImGui::PopID();
    }
    ui::heading("Layers");
    bool any = false;
    for (std::size_t index = 0; index < map_.rows.size(); ++index) {
      const MapRow& row = map_.rows[index];
      const bool unfolded = row.kind == RowKind::layer || view_.open_layers.contains(row.layer_row);
      if (view_.filter.empty() ? !unfolded : !matches(row)) continue;
      draw_row(index, false);
      any = true;
    }
    if (!any) ui::wrapped("Nothing matches.", hue::quiet);
    if (reveal_) --view_.frames_to_reveal;
    return std::move(edit_);
  }

 private:
  bool matches(const MapRow& row) const {
    return view_.filter.empty() || spoken(row.layer + " " + row.label + " " + meaning_title(row))
                                           .find(spoken(view_.filter)) != std::string::npos;
  }

  /// The name of the row's widgets in the status file.
  static std::string widget_name(const MapRow& row) {
    return row.kind == RowKind::layer ? "row " + row.label : "row " + row.layer + "/" + row.label;
  }

  /// A row may be in both lists, and shows its choices in only one.
  bool holds_choices(std::size_t index, bool as_question) const {
    return !view_.questions.contains(index) || as_question == view_.choices_among_questions;
  }

  void draw_row(std::size_t index, bool as_question) {
    const MapRow& row = map_.rows[index];
    const bool leading =
        !view_.picked.empty() && view_.picked.back() == index && holds_choices(index, as_question);
    const float height = ui::em(2.25);
    if (!leading && !ImGui::IsRectVisible({1, height})) return ImGui::Dummy({1, height});

    ImGui::PushID(static_cast<int>(index));
    const Vec2 corner = ui::point(ImGui::GetCursorScreenPos());
    const Rect box{corner, corner + Vec2{ImGui::GetContentRegionAvail().x, height}};
    const bool folds = row.kind == RowKind::layer && !as_question;
    const bool clicked = ImGui::Selectable("##row", view_.is_picked(index), 0, {0, height});
    if (as_question || !ui::marks().contains(widget_name(row))) ui::mark(widget_name(row));
    if (ImGui::IsItemHovered()) view_.pointed = index;
    // The meaning's end of a layer's row picks it, and the rest unfolds it.
    const bool on_meaning = ImGui::GetIO().MousePos.x > box.max.x - ui::em(8);
    if (clicked && folds && !on_meaning) {
      if (view_.open_layers.erase(index) == 0) view_.open_layers.insert(index);
    } else if (clicked) {
      choose(index, as_question);
    }
    draw_face(row, box, as_question, folds && view_.open_layers.contains(index));
    if (leading) draw_choices(row, index);
    ImGui::PopID();
  }

  void choose(std::size_t index, bool as_question) {
    const bool again = view_.picked == std::vector{index} && holds_choices(index, as_question);
    if (ImGui::GetIO().KeyShift && !as_question && view_.filter.empty()) {
      view_.pick_up_to(index);
    } else {
      view_.pick(index, again || ImGui::GetIO().KeyCtrl || ImGui::GetIO().KeyShift);
    }
    view_.choices_among_questions = as_question;
    if (!again && detail::row_areas(map_, index, bench_.session.flat()->view()).empty()) {
      show_next_place(index);
    }
  }

  /// Turns the camera to one of the row's cells or objects that is out of view.
  void show_next_place(std::size_t index) {
    constexpr double anywhere = 1e9;
    const Rect seen = bench_.session.flat()->view();
    const std::vector<Rect> areas =
        detail::row_areas(map_, index, around({}, {anywhere, anywhere}));
    for (std::size_t tried = 0; tried < areas.size(); ++tried) {
      const Rect& area = areas[view_.places_shown++ % areas.size()];
      if (meet(area, seen) && tried + 1 < areas.size()) continue;
      bench_.overlays.look_at = middle(area);
      view_.picked_at = middle(area);
      return;
    }
  }

  void draw_picture(const MapRow& row, const Rect& box) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(ui::point(box.min), ui::point(box.max), IM_COL32(62, 70, 104, 255), 2);
    const std::shared_ptr<const Image> image =
        row.picture ? bench_.session.flat()->image(row.picture->image) : nullptr;
    if (!image) {
      const bool tinted = row.picture && row.picture->image < 0;
      const Rect patch = grown(box, -ui::em(0.35));
      if (tinted) {
        list.AddRectFilled(ui::point(patch.min), ui::point(patch.max), packed(row.picture->tint));
      } else {
        list.AddRect(ui::point(patch.min), ui::point(patch.max), packed(meaning_color(row.meaning)),
                     0, 0, ui::em(0.1));
      }
      return;
    }
    view_.pictures.insert(image);
    const Rect& source = row.picture->source;
    const double longer = std::max({extent(source).x, extent(source).y, 1.0});
    const Rect fitted = around(middle(box), extent(source) * (extent(box).x / longer / 2));
    const auto share = [&](Vec2 pixel) {
      return ui::point(Vec2{pixel.x / image->width, pixel.y / image->height});
    };
    list.AddImage(bench_.window.texture(image), ui::point(fitted.min), ui::point(fitted.max),
                  share(source.min), share(source.max));
  }

  void draw_face(const MapRow& row, const Rect& box, bool as_question, bool unfolded) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const double side = extent(box).y - ui::em(0.25);
    const bool nested = row.kind != RowKind::layer && !as_question && view_.filter.empty();
    const Vec2 corner = box.min + Vec2{ui::em(nested ? 1.2 : 0.2), ui::em(0.125)};
    const Rect picture{corner, corner + Vec2{side, side}};
    double left = picture.max.x + ui::em(0.5);
    if (row.kind == RowKind::layer && !as_question) {
      ui::draw_arrow({corner.x + ui::em(0.4), middle(box).y}, unfolded, hue::text);
      left = corner.x + ui::em(1.1);
    } else {
      draw_picture(row, picture);
    }

    const bool doubtful = row.confidence == Confidence::doubtful;
    const std::string meaning = meaning_title(row) + (doubtful ? "?" : "");
    const Vec2 size = ui::point(ImGui::CalcTextSize(meaning.c_str()));
    const Vec2 words{box.max.x - size.x - ui::em(1.5), middle(box).y - size.y / 2};
    const Rect badge{words - Vec2{ui::em(1.2), ui::em(0.2)},
                     words + size + Vec2{ui::em(1.3), ui::em(0.2)}};
    list.AddRectFilled(ui::point(badge.min), ui::point(badge.max), hue::well, ui::em(0.3));
    list.AddCircleFilled(ui::point(Vec2{badge.min.x + ui::em(0.6), middle(box).y}), ui::em(0.28),
                         packed(meaning_color(row.meaning)));
    list.AddText(ui::point(words), doubtful ? hue::accent : hue::text, meaning.c_str());
    ui::draw_arrow({badge.max.x - ui::em(0.6), middle(box).y}, true, hue::quiet);

    std::string detail = count_text(row);
    if (row.kind != RowKind::layer && !nested) detail += " in " + row.layer;
    if (row.has_own_rule) detail += ", your rule";
    list.PushClipRect(ui::point(box.min), ui::point(Vec2{badge.min.x - ui::em(0.3), box.max.y}),
                      true);
    list.AddText(ui::point(Vec2{left, box.min.y + ui::em(0.1)}), hue::text, row.label.c_str());
    list.AddText(ImGui::GetFont(), ui::em(0.9), ui::point(Vec2{left, box.min.y + ui::em(1.2)}),
                 row.has_own_rule ? hue::good : hue::quiet, detail.c_str());
    list.PopClipRect();
  }

  /// Makes one edit to each of the picked rows in turn.
  void edit_picked(const std::function<Result<std::string>(const MapRows&, const MapRow&)>& edit) {
    MapRows edited = map_;
    for (const std::size_t index : view_.picked) {
      edit_ = edit(edited, map_.rows[index]);
      if (!*edit_) return;
      edited.rules_text = **edit_;
    }
  }

  void draw_meanings(const MapRow& row) {
    constexpr std::size_t columns = 4;
    const float gap = ui::em(0.25);
    const float width = (ImGui::GetContentRegionAvail().x - ui::em(0.5) + gap) / columns - gap;
    std::size_t drawn = 0;
    std::string_view explained = row.meaning;
    for (const std::string_view meaning : detail::row_meanings(row)) {
      if (drawn++ % columns != 0) ImGui::SameLine(0, gap);
      const bool chosen = ui::choice(meaning_title(meaning).c_str(), meaning == row.meaning, width);
      ui::mark(fmt::format("meaning {}", meaning));
      if (ImGui::IsItemHovered()) explained = meaning;
      if (!chosen) continue;
      edit_picked([&](const MapRows& map, const MapRow& each) {
        return detail::with_meaning(map, each, meaning);
      });
    }
    // A tooltip would cover the other meanings.
    ui::text(meaning_help(explained), hue::cool);
  }

  static bool draw_choice(const RowSetting& setting, std::string& chosen) {
    if (!ImGui::BeginCombo("##value", chosen.c_str(), ImGuiComboFlags_HeightLarge)) return false;
    const std::string before = chosen;
    for (const auto& [name, json] : setting.choices) {
      if (ImGui::Selectable(name.c_str(), name == before)) chosen = name;
      ui::mark("choice " + name);
    }
    ImGui::EndCombo();
    return chosen != before;
  }

  /// Returns the setting's new value, once the user has given one.
  std::optional<RowSetting> draw_setting(RowSetting setting) {
    ImGui::PushID(std::string(setting.key).c_str());
    ImGui::AlignTextToFramePadding();
    ui::text(setting.label);
    if (ImGui::GetItemRectSize().x > ImGui::GetContentRegionAvail().x - ui::em(8.5))
      ImGui::Dummy({});
    ImGui::SameLine(ImGui::GetWindowWidth() - ui::em(9));
    ImGui::SetNextItemWidth(-ui::em(0.5));
    bool changed = false;
    if (bool* on = std::get_if<bool>(&setting.value)) {
      changed = ImGui::Checkbox("##value", on);
    } else if (std::string* name = std::get_if<std::string>(&setting.value)) {
      changed = setting.choices.empty() ? ui::field("##value", *name) : draw_choice(setting, *name);
    } else if (double& number = std::get<double>(setting.value);
               const std::optional<Result<double>> typed = ui::number_field("##value", number)) {
      changed = *typed && **typed >= setting.least && **typed <= setting.most;
      if (changed) {
        number = **typed;
      } else {
        edit_ = Error{ErrorCode::invalid, fmt::format("{} must be a number from {:g} to {:g}",
                                                      setting.label, setting.least, setting.most)};
      }
    }
    ui::mark(fmt::format("setting {}", setting.key));
    ImGui::PopID();
    return changed ? std::optional(setting) : std::nullopt;
  }

  /// Gives the object that was clicked or found a rule, and so a row, of its own.
  void draw_only_this_one(const MapRow& row, std::size_t index) {
    if (row.kind != RowKind::objects || row.count < 2 || view_.picked.size() > 1) return;
    const std::optional<MapRow> single =
        view_.picked_at ? detail::single_object(map_, index, *view_.picked_at) : std::nullopt;
    ui::beside("Only this one");
    const char* help = single ? "Gives the outlined object a row of its own"
                              : "First click one of them on the level, or press Find";
    if (!ui::button("Only this one", single.has_value(), help) || !single) return;
    edit_ = detail::with_meaning(map_, *single, single->meaning);
    view_.splitting = true;
  }

  void draw_choices(const MapRow& row, std::size_t index) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.ChannelsSplit(2);
    list.ChannelsSetCurrent(1);
    const Vec2 corner = ui::point(ImGui::GetCursorScreenPos());
    const double right = corner.x + ImGui::GetContentRegionAvail().x;
    ImGui::Indent(ui::em(0.5));
    ImGui::Spacing();
    const std::size_t count = view_.picked.size();
    ui::wrapped(count > 1 ? fmt::format("These {} rows are:", count) : "Why: " + row.reason,
                hue::quiet);
    draw_meanings(row);
    for (const RowSetting& setting : row.settings) {
      const std::optional<RowSetting> changed = draw_setting(setting);
      if (!changed) continue;
      edit_picked([&](const MapRows& map, const MapRow& each) -> Result<std::string> {
        if (each.meaning != row.meaning) return map.rules_text;
        return detail::with_setting(map, each, *changed);
      });
    }
    if (ui::button("Find", row.count > 0, "Shows the next place where it is")) {
      show_next_place(index);
    }
    ImGui::SameLine();
    if (ui::button("Back to the guess", row.has_own_rule, "Removes your rule for it")) {
      edit_picked([](const MapRows& map, const MapRow& each) -> Result<std::string> {
        return each.has_own_rule ? detail::without_rule(map, each) : map.rules_text;
      });
    }
    draw_only_this_one(row, index);
    ImGui::Spacing();
    ImGui::Unindent(ui::em(0.5));
    const double bottom = ImGui::GetCursorScreenPos().y - ImGui::GetStyle().ItemSpacing.y;
    list.ChannelsSetCurrent(0);
    list.AddRectFilled(ui::point(corner), ui::point(Vec2{right, bottom}), card_color, ui::em(0.3));
    list.ChannelsMerge();
    if (reveal_) scroll_into_view(corner.y - ui::em(2.7), bottom);
  }

  /// If not all of it fits, its top shows.
  static void scroll_into_view(double top, double bottom) {
    const double window_top = ImGui::GetWindowPos().y;
    const double hidden_below = std::max(bottom - window_top - ImGui::GetWindowHeight(), 0.0);
    const double shift = std::min(hidden_below, top - window_top);
    ImGui::SetScrollY(ImGui::GetScrollY() + static_cast<float>(shift));
  }

  Workbench& bench_;
  LevelView& view_;
  const MapRows& map_;
  const bool reveal_ = view_.frames_to_reveal > 0;
  std::optional<Result<std::string>> edit_;
};

}  // namespace

std::optional<Result<std::string>> draw_level_rows(Workbench& bench) {
  return RowList(bench).draw();
}

}  // namespace surefoot::playground
