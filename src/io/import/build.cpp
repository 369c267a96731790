#include "io/import/build.hpp"

#include <algorithm>
#include <set>

#include "io/import/grid_edits.hpp"
#include "io/import/level_builder.hpp"
#include "io/import/mechanisms.hpp"
#include "io/limits.hpp"
#include "io/native_level.hpp"
#include "io/words.hpp"

namespace surefoot::io {
namespace {

static_assert(static_cast<int>(Meaning::lever) - static_cast<int>(Meaning::pickup) ==
              static_cast<int>(MarkerKind::flag_switch));

MarkerKind marker_kind_of(Meaning meaning) {
  return static_cast<MarkerKind>(static_cast<int>(meaning) - static_cast<int>(Meaning::pickup));
}

}  // namespace

BuiltLevel LevelBuilder::build() {
  built_ = {.source = &source_, .level = {.name = source_.name, .tile_size = tile_}};
  for (SourceLayer& layer : source_.layers) {
    mended_ = false;
    if (layer.art.cells) add_cells(layer);
    for (SourceObject& object : layer.objects) add_object({&source_, &layer, nullptr, &object});
    note_fitted_tiles(layer);
    if (mended_) {
      context_.project.warn(source_.file + ": in the layer " + in_quotes(layer.path) +
                            ", a polygon crosses itself or has no area, so only its edges collide");
    }
  }
  for (const Rect& ladder : ladders_through_floors_) open_floor_over(ladder, level());
  for (const SourceLayer& layer : source_.layers) {
    if (!layer.visible || layer.art.tint.a == 0) continue;
    built_.art.emplace_back(layer.art).measure();
  }
  if (context_.project.is_ldtk) std::reverse(built_.art.begin(), built_.art.end());
  return std::move(built_);
}

void LevelBuilder::note_fitted_tiles(SourceLayer& layer) {
  std::size_t count = 0;
  for_each_item(source_, layer, [&](const Item& item) {
    if (context_.outlines.fits_to_art(item)) count += item.stamp != nullptr ? item.stamp->cells : 1;
  });
  if (count == 0) return;
  built_.notes.push_back("layer " + in_quotes(layer.path) + ", " + counted(count, "tile") +
                         ": cut to the picture (no collision shape, and much of it is empty)");
}

void LevelBuilder::count_pieces(std::size_t pieces, std::size_t points) {
  context_.pieces += pieces;
  context_.points += points;
  if (context_.pieces > max_shapes || context_.points > max_points) {
    fail(source_.file +
             ": the level is over the limit of 1 million shapes and markers, or 8 million points",
         ErrorCode::over_limit);
  }
}

void LevelBuilder::count(const Item& item, Kind kind) {
  if (item.decision().role == Role::enemy) return;
  add_to_counts(built_.counts, kind, item.stamp != nullptr ? item.stamp->cells : 1);
}

std::vector<Shape> LevelBuilder::take_other_kinds(const Item& item, std::vector<Outline>& outlines,
                                                  double tile_size) {
  std::vector<Shape> shapes;
  std::set<Kind> found;
  std::erase_if(outlines, [&](const Outline& outline) {
    const std::optional<Meaning> own = meaning_of_shape(item, outline);
    if (!own || *own == Meaning::ignore) return own.has_value();
    const Surface surface{.kind = kind_of(*own)};
    if (found.insert(surface.kind).second) count(item, surface.kind);
    for (Shape& shape : sound_shapes(outline, surface, tile_size, mended_)) {
      shapes.push_back(std::move(shape));
    }
    return true;
  });
  return shapes;
}

void LevelBuilder::add_marker(const Item& item, const Rect& area) {
  const Meaning meaning = item.decision().meaning;
  Marker marker{.kind = marker_kind_of(meaning), .area = area};
  const bool is_text = meaning == Meaning::label && item.object != nullptr;
  marker.name = is_text ? item.object->tags.name : context_.doors.marker_name(item);
  marker.needs_all_pickups = is_set(item, "needsallpickups");
  if (const Rule* rule = item.decision().rule) {
    marker.to_level = short_text(rule->json["to_level"]);
    marker.to_entry = short_text(rule->json["to_entry"]);
    marker.needs_all_pickups = rule->json["needs_all_pickups"].flag(marker.needs_all_pickups);
  }
  add_marker_mechanism(item, marker);
  const std::optional<Vec2> arrival =
      marker.to_level.empty() && marker.to_entry.empty() ? arrival_point(item) : std::nullopt;
  const std::string arrival_name = marker.name + " arrival";
  if (arrival) marker.to_entry = arrival_name;
  // A door that leads nowhere opens onto itself.
  if (meaning == Meaning::door && marker.to_level.empty() && marker.to_entry.empty()) {
    marker.to_entry = marker.name;
  }
  if (item.object != nullptr) context_.markers[item.object] = {index_, level().markers.size()};
  add_to_counts(built_.counts, marker.kind);
  level().markers.push_back(std::move(marker));
  if (!arrival) return;
  const Vec2 half = item.layer->art.cell_size * 0.5;
  level().markers.push_back({.kind = MarkerKind::entry,
                             .name = arrival_name,
                             .area = {*arrival - half, *arrival + half}});
}

std::vector<BuiltLevel> build_levels(SourceProject& project, const RuleSet& rules) {
  BuildContext context{project, rules};
  std::vector<BuiltLevel> levels;
  for (std::size_t index = 0; index < project.levels.size(); ++index) {
    BuiltLevel& built = levels.emplace_back(LevelBuilder(context, index).build());
    built.level.tile_size = rules.setting(*built.source, "tile_size").number(built.level.tile_size);
    if (const Json limit = rules.setting(*built.source, "fall_limit"))
      built.level.fall_limit = limit.number();
    if (const Json goal = rules.setting(*built.source, "goal")) {
      built.level.markers.push_back({.kind = MarkerKind::goal,
                                     .name = "goal",
                                     .area = read_corners(goal, built.level.tile_size)});
      ++built.counts.goal;
    }
  }
  for (const auto& [object, place] : context.markers) {
    const std::optional<Doors::Destination> destination = context.doors.destination(object);
    if (!destination) continue;
    const auto entry = context.markers.find(destination->entry);
    BuiltLevel& built = levels[place.first];
    built.door_levels[place.second] = destination->level;
    built.level.markers[place.second].to_entry =
        entry == context.markers.end()
            ? ""
            : levels[entry->second.first].level.markers[entry->second.second].name;
  }
  return levels;
}

}  // namespace surefoot::io
