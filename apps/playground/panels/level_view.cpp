#include "playground/panels/level_view.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "surefoot/io/picture.hpp"

namespace surefoot::playground {
namespace {

struct MeaningText {
  std::string_view meaning;
  std::string_view title;
  std::string_view help;
  Color color;
};

const MeaningText* text_of(std::string_view meaning) {
  constexpr Color grey{120, 126, 150};
  constexpr Color violet{190, 150, 255};
  constexpr Color sand{214, 168, 110};
  static const MeaningText all[] = {
      {"", "mixed", "Its parts have different meanings", grey},
      {"ignore", "only drawn", "The character passes through it", grey},
      {"solid", "solid", "Ground, walls and ceilings", color_of(Kind::solid)},
      {"one_way", "one-way", "Stood on, and jumped through from below", color_of(Kind::one_way)},
      {"ladder", "ladder", "Climbed with up and down", color_of(Kind::ladder)},
      {"hazard", "hazard", "Touching it is death", color_of(Kind::hazard)},
      {"water", "water", "Swum in", color_of(Kind::water)},
      {"wind", "wind", "A drift, or the push of a fan", color_of(Kind::wind)},
      {"trigger", "trigger", "Only reports entering and leaving", color_of(Kind::trigger)},
      {"platform", "moving", "A platform that travels along a path", color_of(Kind::one_way)},
      {"crate", "crate", "A loose box", sand},
      {"pickup", "pickup", "Collected, and may refill or grant a move",
       color_of(MarkerKind::pickup)},
      {"goal", "goal", "Reaching it finishes the level", color_of(MarkerKind::goal)},
      {"checkpoint", "checkpoint", "Where the character returns after a death",
       color_of(MarkerKind::checkpoint)},
      {"door", "door", "Entered by pressing up", color_of(MarkerKind::door)},
      {"exit", "exit", "A door that is entered by touching it", color_of(MarkerKind::exit)},
      {"entry", "entry", "Where a door leads", color_of(MarkerKind::entry)},
      {"label", "label", "Text to show", color_of(MarkerKind::label)},
      {"spawn", "spawn", "Where the character starts", Color{255, 255, 255}},
      {"spring", "spring", "Throws whoever lands on it", Color{120, 240, 130}},
      {"key", "key", "Opens the locks that have the same flag", violet},
      {"lock", "lock", "Solid until a key or a switch sets its flag", violet},
      {"switch", "switch", "A lever or a pressure plate, which sets a flag", violet},
      {"crumbling", "crumbling", "Gives way soon after it is stood on", sand},
      {"breakable", "breakable", "Removed by a head bump, a dash or a landing", sand},
      {"enemy", "enemy", "A hazard that can be stomped", color_of(Kind::hazard)},
      {"item_block", "item block", "A solid block that holds an item", sand},
  };
  const auto found = std::ranges::find(all, meaning, &MeaningText::meaning);
  return found == std::end(all) ? nullptr : &*found;
}

/// For each of the old rows that the new map has too, its new index.
std::map<std::size_t, std::size_t> matching_rows(const detail::MapRows& old,
                                                 const detail::MapRows& latest) {
  std::map<std::pair<bool, detail::RuleMembers>, std::size_t> by_selector;
  const auto key_of = [](const detail::MapRow& row) {
    return std::pair{row.kind == detail::RowKind::layer, row.selector};
  };
  for (std::size_t row = 0; row < latest.rows.size(); ++row) {
    by_selector.emplace(key_of(latest.rows[row]), row);
  }
  std::map<std::size_t, std::size_t> matches;
  for (std::size_t row = 0; row < old.rows.size(); ++row) {
    const auto found = by_selector.find(key_of(old.rows[row]));
    if (found != by_selector.end()) matches[row] = found->second;
  }
  return matches;
}

template <class Rows>
void renumber(Rows& rows, const std::map<std::size_t, std::size_t>& matches) {
  Rows kept;
  for (const std::size_t row : rows) {
    if (matches.contains(row)) kept.insert(kept.end(), matches.at(row));
  }
  rows = std::move(kept);
}

}  // namespace

void LevelView::follow(const std::shared_ptr<const detail::MapRows>& latest) {
  if (latest == map) return;
  const bool same = map && latest && map->rules_file == latest->rules_file &&
                    std::ranges::equal(map->parts, latest->parts, {}, &detail::MapPart::name,
                                       &detail::MapPart::name);
  const auto matches = same ? matching_rows(*map, *latest) : std::map<std::size_t, std::size_t>{};
  renumber(questions, matches);
  renumber(open_layers, matches);
  renumber(picked, matches);
  map = latest;
  pointed.reset();
  if (!same) {
    filter.clear();
    picked_at.reset();
  }
  if (!map) return;
  std::map<std::size_t, std::size_t> rows_in_layer;
  for (std::size_t row = 0; row < map->rows.size(); ++row) {
    if (map->rows[row].confidence == detail::Confidence::doubtful) questions.insert(row);
    if (map->rows[row].layer_row != row) ++rows_in_layer[map->rows[row].layer_row];
  }
  if (same) return pick_split_row();
  constexpr std::size_t most_rows_unfolded_at_first = 6;
  for (const auto& [layer, rows] : rows_in_layer) {
    const bool matters = map->rows[layer].meaning != "ignore";
    if (matters && rows <= most_rows_unfolded_at_first) open_layers.insert(layer);
  }
}

void LevelView::pick_split_row() {
  if (!std::exchange(splitting, false) || !picked_at) return;
  for (const std::size_t row : detail::rows_at(*map, *picked_at)) {
    if (!map->rows[row].has_own_rule || map->rows[row].count != 1) continue;
    pick(row);
    return reveal(row);
  }
}

void LevelView::pick_up_to(std::size_t row) {
  if (picked.empty() || map->rows[picked.back()].layer_row != map->rows[row].layer_row) {
    return pick(row);
  }
  const std::size_t anchor = picked.back();
  for (std::size_t each = std::min(anchor, row); each <= std::max(anchor, row); ++each) {
    if (!is_picked(each) && map->rows[each].layer_row != each) picked.push_back(each);
  }
  std::erase(picked, row);
  pick(row, true);
}

void LevelView::pick(std::size_t row, bool add) {
  if (!add) picked.clear();
  if (std::erase(picked, row) == 0) picked.push_back(row);
  places_shown = 0;
  choices_among_questions = true;
  // Dear ImGui learns a list's new height a frame late, and cannot scroll past the old one.
  frames_to_reveal = 2;
}

void LevelView::reveal(std::size_t row) {
  filter.clear();
  if (!questions.contains(row)) open_layers.insert(map->rows[row].layer_row);
}

std::size_t LevelView::next_of(const std::vector<std::size_t>& rows) const {
  const auto last = picked.empty() ? rows.end() : std::ranges::find(rows, picked.back());
  return last == rows.end() || last + 1 == rows.end() ? rows.front() : *(last + 1);
}

bool LevelView::is_picked(std::size_t row) const {
  return std::ranges::count(picked, row) > 0;
}

std::size_t count_doubts(const detail::MapRows& map) {
  return static_cast<std::size_t>(
      std::ranges::count(map.rows, detail::Confidence::doubtful, &detail::MapRow::confidence));
}

std::string meaning_title(const detail::MapRow& row) {
  return row.is_route ? "route" : meaning_title(row.meaning);
}

std::string meaning_title(std::string_view meaning) {
  const MeaningText* text = text_of(meaning);
  std::string title(text == nullptr ? meaning : text->title);
  std::ranges::replace(title, '_', ' ');
  return title;
}

std::string_view meaning_help(std::string_view meaning) {
  const MeaningText* text = text_of(meaning);
  return text == nullptr ? "" : text->help;
}

Color meaning_color(std::string_view meaning) {
  const MeaningText* text = text_of(meaning);
  return text == nullptr ? Color{200, 200, 210} : text->color;
}

}  // namespace surefoot::playground
