#include "io/import/rows.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <tuple>

#include "base/text.hpp"
#include "io/formats.hpp"
#include "io/import/evidence.hpp"
#include "io/import/row_settings.hpp"
#include "io/ordered.hpp"
#include "io/words.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::detail {

struct RowPlaces {
  struct Grid {
    std::shared_ptr<const io::Cells> cells{};
    Vec2 origin{};
    Vec2 cell_size{};
    std::vector<std::size_t> row_of_stamp{};
  };

  struct Object {
    Rect area{};
    std::size_t row = 0;
    std::size_t part = 0;
    std::string id{};
    RuleMembers travel{};  ///< If it is only guessed, a rule must state it.
  };

  std::vector<Grid> grids{};
  std::vector<Object> objects{};
};

}  // namespace surefoot::detail

namespace surefoot::io {
namespace {

using detail::RowKind;

/// "coin 12" and "coin_3" are both "coin".
std::string name_stem(const std::string& name) {
  const std::string stem = name.substr(0, name.find_last_not_of("0123456789 _-.#") + 1);
  return stem.empty() ? name : stem;
}

enum class Grouping : std::uint8_t { by_tile, by_class, by_name, plain_shapes };

/// What the items of one row share.
using RowKey = std::tuple<Grouping, std::string, std::uint32_t>;

RowKey row_key(const Item& item) {
  if (item.object != nullptr && !item.class_name().empty()) {
    return {Grouping::by_class, lower_case(item.class_name()), 0};
  }
  if (item.object != nullptr && !item.object->tags.name.empty()) {
    return {Grouping::by_name, lower_case(name_stem(item.object->tags.name)), 0};
  }
  if (item.tile() == nullptr) return {Grouping::plain_shapes, "", 0};
  return {Grouping::by_tile, item.tile()->tileset, item.tile()->id};
}

std::string row_label(const Item& item, Grouping grouping) {
  if (grouping == Grouping::by_class) return item.class_name();
  if (grouping == Grouping::by_name) return name_stem(item.object->tags.name);
  if (grouping == Grouping::plain_shapes) return "nameless shapes";
  const SourceTile& tile = *item.tile();
  const std::string& name = tile.tags.class_name.empty() ? tile.image_name : tile.tags.class_name;
  return (item.layer->kind == LayerKind::values ? "value " : "tile ") + std::to_string(tile.id) +
         (name.empty() ? "" : " (" + name + ")");
}

/// One value, or a list of the distinct ones.
template <class Text>
std::string one_or_list(std::span<const Item> items, Text&& text_of) {
  std::set<std::string> texts;
  for (const Item& item : items) texts.insert(text_of(item));
  return texts.size() == 1 ? exact_name(*texts.begin()).text()
                           : json_array(texts, JsonLayout::one_line, exact_name).text();
}

std::optional<Sprite> picture_of(const Item& item) {
  if (item.tile() != nullptr && item.tile()->art.shown) return item.tile()->art.sprite;
  if (item.object == nullptr || item.object->piece < 0) return {};
  return item.layer->art.pieces[static_cast<std::size_t>(item.object->piece)].sprite;
}

class RowMaker {
 public:
  RowMaker(std::span<const PlacedLevel> levels, const RuleSet& rules, bool several_levels)
      : levels_(levels), rules_(rules), several_levels_(several_levels) {
    for (const Rule& rule : rules.rules) rule_keys_.push_back(selector_key(rule.json));
  }

  detail::MapRows make() {
    Ordered<std::string, std::vector<Item>> layers;
    for (const PlacedLevel& placed : levels_) {
      for_each_item(*placed.level, [&](const Item& item) {
        layers[lower_case(item.layer->path)].push_back(item);
      });
    }
    for (const auto& [name, items] : layers.entries()) add_layer(items);
    map_.places = find_places();
    return std::move(map_);
  }

 private:
  void add_layer(const std::vector<Item>& items) {
    Ordered<RowKey, std::vector<Item>> groups;
    groupings_.clear();
    tilesets_.clear();
    for (const Item& item : items) {
      const RowKey key = row_key(item);
      groups[key].push_back(item);
      groupings_.insert(std::get<Grouping>(key));
      if (std::get<Grouping>(key) == Grouping::by_tile) tilesets_.insert(item.tile()->tileset);
    }
    const std::size_t first = map_.rows.size();
    map_.rows.emplace_back();
    for (const auto& [key, members] : groups.entries()) {
      add_group(members, std::get<Grouping>(key), first);
    }
    summarise_layer(items, first);
  }

  /// Items of one kind share a row, unless they were decided differently.
  void add_group(const std::vector<Item>& items, Grouping grouping, std::size_t layer_row) {
    using Difference = std::tuple<std::string_view, const Rule*, std::string, const SourceLevel*>;
    Ordered<Difference, std::vector<Item>> alike;
    const auto sort_items = [&](bool by_level) {
      alike = {};
      for (const Item& item : items) {
        const bool moves = item.object != nullptr && item.object->path;
        alike[{meaning_text(item.decision()), item.decision().rule,
               moves ? travel_text(*item.object->path) : (item.decision().is_route ? "route" : ""),
               by_level ? item.level : nullptr}]
            .push_back(item);
      }
    };
    sort_items(false);
    // Objects that a rule picks by id come before any rule for their kind, so the rest can keep it.
    const auto is_singled_out = [](const std::vector<Item>& members) {
      const Rule* rule = members[0].decision().rule;
      return rule != nullptr && !rule->objects.empty();
    };
    const auto shared_rows = std::ranges::count_if(
        alike.entries(), [&](const auto& entry) { return !is_singled_out(entry.second); });
    if (shared_rows > 1 && several_levels_) sort_items(true);
    for (const auto& [difference, members] : alike.entries()) {
      detail::MapRow row = row_of(members, grouping);
      row.layer_row = layer_row;
      if (grouping == Grouping::by_tile && tilesets_.size() > 1)
        row.label += " of " + members[0].tile()->tileset;
      select(row, members, grouping, shared_rows > 1 || is_singled_out(members));
      link_rule(row, members[0].decision().rule);
      if (members[0].decision().rule == nullptr) row.inherited = guessed_travel(members[0]);
      for (const Item& item : members) row_of_item_[&item.decision()] = map_.rows.size();
      map_.rows.push_back(std::move(row));
    }
  }

  static detail::MapRow row_of(const std::vector<Item>& items, Grouping grouping) {
    const auto confidence = [](const Item& item) { return item.decision().confidence; };
    const Item& least_sure = *std::ranges::min_element(items, {}, confidence);
    detail::MapRow row{.kind = least_sure.object != nullptr                  ? RowKind::objects
                               : least_sure.layer->kind == LayerKind::values ? RowKind::value
                                                                             : RowKind::tile,
                       .layer = least_sure.layer->path,
                       .label = row_label(items[0], grouping),
                       .meaning = std::string(meaning_text(least_sure.decision())),
                       .settings = settings_of(items[0]),
                       .confidence = confidence(least_sure),
                       .reason = *least_sure.decision().why,
                       .of_objects = least_sure.object != nullptr,
                       .is_route = least_sure.decision().is_route,
                       .picture = picture_of(items[0])};
    if (const std::string* doubt = least_sure.decision().doubt) row.reason += "; " + *doubt;
    for (const Item& item : items) row.count += item.stamp != nullptr ? item.stamp->cells : 1;
    return row;
  }

  void select(detail::MapRow& row, const std::vector<Item>& items, Grouping grouping,
              bool split) const {
    const Item& item = items[0];
    detail::RuleMembers& selector = row.selector;
    // Only their ids tell plain shapes from the tile objects beside them.
    const bool by_id =
        item.object != nullptr &&
        (split || (grouping == Grouping::plain_shapes && groupings_.contains(Grouping::by_tile)));
    if (several_levels_ && (split || by_id)) {
      selector.emplace_back("level",
                            one_or_list(items, [](auto& each) { return each.level->name; }));
    }
    selector.emplace_back("layer", exact_name(item.layer->path).text());
    if (by_id) {
      selector.emplace_back("object",
                            one_or_list(items, [](auto& each) { return each.object->id; }));
      if (split && items.size() == 1) row.label += " (" + item.object->id.substr(0, 8) + ")";
      return;
    }
    if (item.layer->kind == LayerKind::values) {
      selector.emplace_back("value", std::to_string(item.tile()->id));
      return;
    }
    if (grouping == Grouping::by_class || groupings_.contains(Grouping::by_class)) {
      selector.emplace_back("class", exact_name(item.class_name()).text());
    }
    if (grouping == Grouping::by_class) return;
    if (grouping == Grouping::by_tile) {
      selector.emplace_back("tileset", exact_name(item.tile()->tileset).text());
      selector.emplace_back("tile", std::to_string(item.tile()->id));
    }
    if (item.object != nullptr &&
        (grouping != Grouping::by_tile || groupings_.contains(Grouping::by_name))) {
      const auto name = [](const Item& each) { return each.object->tags.name; };
      selector.emplace_back("name", one_or_list(items, name));
    }
  }

  /// A new rule goes just before the one that covers the row now, so that it shadows no other.
  void link_rule(detail::MapRow& row, const Rule* rule) const {
    row.rule_index = rules_.rules.size();
    if (rule == nullptr) return;
    row.rule_index = static_cast<std::size_t>(rule - rules_.rules.data());
    std::string text;
    for (const auto& [key, value] : row.selector) text += json_quoted(key) + ":" + value + ",";
    row.has_own_rule =
        selector_key(JsonDocument("{" + text + "}", "").root()) == rule_keys_[row.rule_index];
    for (const Json member : rule->json.members()) {
      if (is_selector_key(member.key()) || member.key() == "is" || member.key() == "why") continue;
      row.inherited.emplace_back(member.key(), copied_json(member).text());
    }
  }

  void summarise_layer(const std::vector<Item>& items, std::size_t index) {
    const std::span<detail::MapRow> rows = std::span(map_.rows).subspan(index + 1);
    const detail::MapRow& largest = *std::ranges::max_element(rows, {}, &detail::MapRow::count);
    detail::MapRow layer{.layer_row = index,
                         .layer = largest.layer,
                         .label = largest.layer,
                         .meaning = largest.meaning,
                         .settings = largest.settings,
                         .confidence = largest.confidence,
                         .reason = largest.reason,
                         .of_objects = largest.of_objects,
                         .picture = largest.picture,
                         .selector = {{"layer", exact_name(largest.layer).text()}}};
    for (const detail::MapRow& row : rows) {
      layer.count += row.count;
      if (row.meaning == largest.meaning) continue;
      layer.meaning.clear();
      layer.settings.clear();
      if (largest.confidence != Confidence::doubtful)
        layer.reason = "its parts have different meanings";
    }
    const Rule* widest = nullptr;
    for (const Item& item : items) {
      const Rule* rule = item.decision().rule;
      if (rule != nullptr && rule->covers_whole_layers() && (widest == nullptr || rule < widest)) {
        widest = rule;
      }
    }
    link_rule(layer, widest);
    // One guess about a layer of many tiles is one doubt, and belongs to the layer's row.
    constexpr std::size_t most_tiles_doubted_alike = 6;
    const bool has_many_tiles =
        largest.kind == RowKind::tile &&
        (rows.size() > most_tiles_doubted_alike || layer.meaning == "ignore");
    const auto layer_reason = [&](const detail::MapRow& row) {
      return row.reason == largest.reason;
    };
    if (has_many_tiles && layer.confidence == Confidence::doubtful) {
      for (detail::MapRow& row : rows) {
        if (layer_reason(row)) row.confidence = Confidence::likely;
      }
    } else if (layer.confidence == Confidence::doubtful) {
      layer.confidence = Confidence::likely;
    }
    map_.rows[index] = std::move(layer);
  }

  std::shared_ptr<const detail::RowPlaces> find_places() const {
    auto places = std::make_shared<detail::RowPlaces>();
    for (std::size_t part = 0; part < levels_.size(); ++part) {
      const auto& [level, shift] = levels_[part];
      for (SourceLayer& layer : level->layers) {
        for (SourceObject& object : layer.objects) {
          const Item item{level, &layer, nullptr, &object};
          places->objects.push_back({shifted(item.box(), shift), row_of_item_.at(&object.decision),
                                     part, object.id, guessed_travel(item)});
        }
        if (!layer.art.cells) continue;
        detail::RowPlaces::Grid grid{layer.art.cells, layer.art.offset + shift,
                                     layer.art.cell_size};
        for (const Stamp& stamp : layer.stamps) {
          grid.row_of_stamp.push_back(stamp.tile != nullptr ? row_of_item_.at(&stamp.decision) : 0);
        }
        places->grids.push_back(std::move(grid));
      }
    }
    return places;
  }

  std::span<const PlacedLevel> levels_;
  const RuleSet& rules_;
  bool several_levels_;
  std::vector<std::string> rule_keys_;
  std::set<Grouping> groupings_;         ///< Those of the layer in hand.
  std::set<std::string_view> tilesets_;  ///< Likewise.
  std::map<const Decision*, std::size_t> row_of_item_;
  detail::MapRows map_;
};

/// A point or a level line is given a size, so that it can be seen and clicked.
Rect clickable_box(const Rect& area) {
  constexpr Vec2 least_half_size{3, 3};
  return box_around(area, {middle_of(area) - least_half_size, middle_of(area) + least_half_size});
}

/// Calls `visit(box, row)` for each object and cell that meets the view.
template <class Visit>
void visit_places(const detail::MapRows& map, const Rect& view, Visit&& visit) {
  if (!map.places) return;
  for (const detail::RowPlaces::Object& object : map.places->objects) {
    if (const Rect box = clickable_box(object.area); meet(box, view)) visit(box, object.row);
  }
  const auto index = [](double cells) {
    constexpr double past_every_cell = 1e8;
    return static_cast<int>(std::floor(std::clamp(cells, -past_every_cell, past_every_cell)));
  };
  for (const detail::RowPlaces::Grid& grid : map.places->grids) {
    const Rect local = shifted(view, -grid.origin);
    const Vec2 size = grid.cell_size;
    const CellBox cells{index(local.min.x / size.x), index(local.min.y / size.y),
                        index(local.max.x / size.x), index(local.max.y / size.y)};
    grid.cells->for_each_in(cells, [&](int x, int y, std::uint32_t stamp) {
      const Vec2 corner = grid.origin + Vec2{x * size.x, y * size.y};
      visit(Rect{corner, corner + size}, grid.row_of_stamp[stamp]);
    });
  }
}

}  // namespace

detail::MapRows make_rows(std::span<const PlacedLevel> levels, const RuleSet& rules,
                          const Edges& edges, bool file_has_several_levels) {
  detail::MapRows map = RowMaker(levels, rules, file_has_several_levels).make();
  const std::array sides{edges.left, edges.right, edges.top, edges.bottom};
  for (std::size_t side = 0; side < sides.size(); ++side) {
    const auto edge = static_cast<std::size_t>(sides[side]);
    if (edge > 0) map.edges[side] = detail::edge_names[edge - 1];
  }
  map.rules_file = rules.file;
  map.rules_text = rules.text;
  map.file_has_several_levels = file_has_several_levels;
  for (const auto& [level, shift] : levels) {
    map.parts.push_back({level->name, shifted(level->bounds, shift), shift});
    map.compares_layers = map.compares_layers || level->compares_layers;
    map.spawn_is_ruled = map.spawn_is_ruled || rules.setting(*level, "spawn");
    map.goal_is_ruled = map.goal_is_ruled || rules.setting(*level, "goal");
  }
  return map;
}

std::vector<MapObject> list_objects(std::span<const PlacedLevel> levels) {
  std::vector<MapObject> objects;
  for (const PlacedLevel& placed : levels) {
    for_each_item(*placed.level, [&](const Item& item) {
      if (item.object == nullptr) return;
      MapObject& object = objects.emplace_back(MapObject{
          .id = item.object->id,
          .layer = item.layer->path,
          .class_name = item.class_name(),
          .name = item.object->tags.name,
          .area = shifted(box_around(outline_of(*item.object, *item.layer)), placed.shift),
          .meaning = std::string(meaning_text(item.decision()))});
      for (const Property& property : merged_tags(*item.object).properties) {
        std::string value = property.value;
        for (std::size_t at = 1; at < property.items.size(); ++at)
          value += " " + property.items[at];
        for (const Vec2 point : property.points) {
          const Vec2 at = point + item.layer->art.offset + placed.shift;
          value += (value.empty() ? "" : " ") + detail::number_text(at.x) + "," +
                   detail::number_text(at.y);
        }
        object.properties.emplace_back(property.name, std::move(value));
      }
    });
  }
  return objects;
}

}  // namespace surefoot::io

namespace surefoot::detail {

std::vector<Rect> row_areas(const MapRows& map, std::size_t row, const Rect& view) {
  std::vector<Rect> areas;
  io::visit_places(map, view, [&](const Rect& box, std::size_t owner) {
    if (owner == row || map.rows[owner].layer_row == row) areas.push_back(box);
  });
  return areas;
}

std::vector<std::size_t> rows_at(const MapRows& map, Vec2 point) {
  std::vector<std::size_t> rows;
  io::visit_places(map, {point, point}, [&](const Rect&, std::size_t row) {
    if (std::ranges::find(rows, row) == rows.end()) rows.push_back(row);
  });
  std::stable_partition(rows.begin(), rows.end(),
                        [&](std::size_t row) { return map.rows[row].meaning != "ignore"; });
  return rows;
}

std::optional<MapRow> single_object(const MapRows& map, std::size_t row, Vec2 point) {
  if (!map.places) return {};
  for (const RowPlaces::Object& object : map.places->objects) {
    const bool is_there = io::meet(io::clickable_box(object.area), {point, point});
    if (object.row != row || !is_there || object.id.empty()) continue;
    MapRow single = map.rows[row];
    single.count = 1;
    single.has_own_rule = false;
    single.selector = {{"layer", io::exact_name(single.layer).text()},
                       {"object", json_quoted(object.id)}};
    if (map.file_has_several_levels) {
      single.selector.emplace(single.selector.begin(), "level",
                              io::exact_name(map.parts[object.part].name).text());
    }
    if (!object.travel.empty()) single.inherited = object.travel;
    return single;
  }
  return {};
}

}  // namespace surefoot::detail
