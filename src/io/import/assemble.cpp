#include "io/import/assemble.hpp"

#include <algorithm>
#include <numeric>

#include "base/text.hpp"
#include "io/import/guesses.hpp"
#include "io/import/mechanisms.hpp"
#include "io/import/rows.hpp"
#include "io/import/spawn.hpp"
#include "io/words.hpp"

namespace surefoot::io {
namespace {

/// Levels that share an edge, or overlap, on the same floor of the same world.
bool are_neighbours(const SourceLevel& a, const SourceLevel& b) {
  const Rect first = shifted(a.bounds, a.position);
  const Rect second = shifted(b.bounds, b.position);
  if (!meet(first, second) || a.depth != b.depth || a.world != b.world) return false;
  // Levels that were never laid out all lie on top of each other.
  if (a.position == b.position || a.stands_alone || b.stands_alone) return false;
  return (first.min.x < second.max.x && second.min.x < first.max.x) ||
         (first.min.y < second.max.y && second.min.y < first.max.y);
}

void add_counts(LevelCounts& total, const LevelCounts& more) {
  for (const auto member :
       {&LevelCounts::solid, &LevelCounts::one_way, &LevelCounts::ladder, &LevelCounts::hazard,
        &LevelCounts::water, &LevelCounts::platform, &LevelCounts::pickup, &LevelCounts::goal,
        &LevelCounts::door, &LevelCounts::checkpoint, &LevelCounts::crate}) {
    total.*member += more.*member;
  }
}

/// `before` is the joined level without the one that the art belongs to.
void add_art(std::vector<ArtLayer>& art, Vec2 shift, const Level& before,
             detail::ArtLayers& joined) {
  const auto renumber = [](int& index, std::size_t first) {
    if (index >= 0) index += static_cast<int>(first);
  };
  for (ArtLayer& layer : art) {
    layer.offset = layer.offset + shift;
    layer.parallax_origin = layer.parallax_origin + shift;
    for (ArtPiece& piece : layer.pieces) {
      renumber(piece.sprite.marker, before.markers.size());
      renumber(piece.sprite.platform, before.platforms.size());
      renumber(piece.sprite.crate, before.crates.size());
    }
    joined.back_to_front.push_back(std::move(layer));
  }
}

void add_geometry(Level& part, Vec2 shift, Level& joined) {
  for (TileGrid& grid : part.grids) {
    grid.origin = grid.origin + shift;
    joined.grids.push_back(std::move(grid));
  }
  for (Shape& shape : part.shapes) {
    for (Vec2& point : shape.points) point = point + shift;
    joined.shapes.push_back(std::move(shape));
  }
  for (Platform& platform : part.platforms) {
    for (Waypoint& stop : platform.path.waypoints) stop.at = stop.at + Vec3{shift.x, shift.y, 0};
    joined.platforms.push_back(std::move(platform));
  }
  for (Marker& marker : part.markers) {
    marker.area = shifted(marker.area, shift);
    joined.markers.push_back(marker);
  }
  for (Crate crate : part.crates) {
    crate.area = shifted(crate.area, shift);
    joined.crates.push_back(crate);
  }
  if (part.fall_limit) {
    joined.fall_limit = std::max(*part.fall_limit + shift.y, joined.fall_limit.value_or(-1e300));
  }
}

}  // namespace

Assembler::Assembler(SourceProject& project, const RuleSet& rules, bool reuse)
    : project_(project),
      rules_(rules),
      reuse_(reuse),
      built_(build_levels(project, rules)),
      assembled_(built_.size()) {
  for (const SourceLevel& level : project.levels) ++name_uses_[folded(level.name)];
  find_regions();
}

bool Assembler::has_spawn(std::size_t level) const {
  return built_[level].spawn || rules_.setting(project_.levels[level], "spawn");
}

void Assembler::find_regions() {
  const std::size_t count = built_.size();
  // Two levels that each have a start and a goal are stages, wherever they were put.
  const auto is_stage = [&](std::size_t level) {
    return built_[level].spawn && built_[level].counts.goal > 0;
  };
  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::stable_partition(order.begin(), order.end(),
                        [&](std::size_t level) { return has_spawn(level); });
  region_.assign(count, count);
  for (const std::size_t first : order) {
    if (region_[first] != count) continue;
    region_[first] = first;
    for (std::vector<std::size_t> open{first}; !open.empty();) {
      const SourceLevel& here = project_.levels[open.back()];
      open.pop_back();
      for (std::size_t other = 0; other < count; ++other) {
        if (region_[other] != count || !are_neighbours(here, project_.levels[other])) continue;
        if (is_stage(first) && is_stage(other)) continue;
        region_[other] = first;
        open.push_back(other);
      }
    }
  }
}

std::string Assembler::unique_name(std::size_t level) const {
  const SourceLevel& source = project_.levels[level];
  if (name_uses_.at(folded(source.name)) == 1) return source.name;
  if (!source.world.empty()) return source.world + "/" + source.name;
  return source.id.empty() ? source.name : source.id;
}

std::string Assembler::region_name(std::size_t level) const {
  const bool alone = std::count(region_.begin(), region_.end(), region_[level]) == 1;
  return unique_name(level) + (alone ? "" : "+");
}

std::optional<std::size_t> Assembler::find(std::string_view name) const {
  for (const bool exact : {true, false}) {
    const auto is = [&](const std::string& text) {
      return !text.empty() && (exact ? text == name : folded(text) == folded(name));
    };
    for (std::size_t index = 0; index < project_.levels.size(); ++index) {
      const SourceLevel& level = project_.levels[index];
      if (is(level.name) || is(level.id) || is(level.world + "/" + level.name)) return index;
    }
  }
  return {};
}

LoadedLevel Assembler::start() {
  // A spawn in the rules counts for more than a mark in the map.
  std::size_t first = 0;
  int best = 0;
  for (std::size_t level = 0; level < built_.size(); ++level) {
    const int claim = rules_.setting(project_.levels[level], "spawn") ? 2
                      : built_[level].spawn                           ? 1
                                                                      : 0;
    if (claim > best) first = level;
    best = std::max(best, claim);
  }
  return region_of(first);
}

LoadedLevel Assembler::region_of(std::size_t first) {
  std::vector<std::size_t> members{first};
  for (std::size_t level = 0; level < built_.size(); ++level) {
    if (level != first && region_[level] == region_[first]) members.push_back(level);
  }
  return assemble(members, members.size() > 1);
}

LoadedLevel Assembler::named(std::string_view name, const std::string& file) {
  const bool joined = name.ends_with('+');
  const std::optional<std::size_t> level = find(name.substr(0, name.size() - (joined ? 1 : 0)));
  if (!level) {
    std::vector<std::string_view> names;
    names.reserve(built_.size());
    for (const SourceLevel& each : project_.levels) names.push_back(each.name);
    fail(file + ": there is no level " + in_quotes(name) + suggestion(name, names),
         ErrorCode::not_found);
  }
  return joined ? region_of(*level) : assemble({&*level, 1}, false);
}

std::vector<LoadedLevel> Assembler::each_alone() {
  std::vector<LoadedLevel> levels;
  for (std::size_t level = 0; level < built_.size(); ++level)
    levels.push_back(assemble({&level, 1}, false));
  return levels;
}

std::optional<LoadedLevel> Assembler::next_stage() {
  for (std::size_t level = 0; level < built_.size(); ++level) {
    const bool is_stage = has_spawn(level) || built_[level].counts.goal > 0;
    if (is_stage && !assembled_[level]) return region_of(region_[level]);
  }
  return {};
}

LoadedLevel Assembler::assemble(std::span<const std::size_t> members, bool in_world) {
  LoadedLevel loaded;
  const std::size_t first = members[0];
  loaded.level.name = in_world ? region_name(first) : unique_name(first);
  loaded.level.tile_size = built_[first].level.tile_size;
  const auto art = std::make_shared<detail::ArtLayers>();
  std::vector<SourceLevel*> sources;
  std::vector<PlacedLevel> placed;
  std::vector<std::string> notes;
  for (const std::size_t member : members) {
    std::optional<BuiltLevel> copy;
    BuiltLevel& part = reuse_ ? copy.emplace(built_[member]) : built_[member];
    assembled_[member] = true;
    const SourceLevel& source = *sources.emplace_back(part.source);
    const Vec2 shift = in_world ? source.position : Vec2{};
    placed.push_back({part.source, shift});
    const Rect bounds = shifted(source.bounds, shift);
    loaded.bounds = member == first ? bounds : box_around(loaded.bounds, bounds);
    add_art(part.art, shift, loaded.level, *art);
    add_geometry(part.level, shift, loaded.level);
    add_counts(loaded.counts, part.counts);
    notes.insert(notes.end(), part.notes.begin(), part.notes.end());
    const std::string prefix = in_world ? source.name + "/" : "";
    for (const SourceLayer& layer : source.layers) {
      if (layer.art.cells) loaded.layers.push_back({prefix + layer.path, layer.art.cells->count()});
      if (layer.kind != LayerKind::objects) continue;
      loaded.object_layers.push_back({prefix + layer.path, layer.objects.size()});
    }
  }
  if (!in_world) loaded.world_position = project_.levels[first].position;
  loaded.art = {project_.images, project_.levels[first].background, art};
  loaded.guesses = describe_decisions(sources);
  loaded.guesses.insert(loaded.guesses.end(), notes.begin(), notes.end());
  loaded.objects = list_objects(placed);
  Edges& edges = loaded.level.edges;
  // The level with the spawn has the last word.
  for (auto source = sources.rbegin(); source != sources.rend(); ++source)
    add_edges(**source, rules_, edges);
  if (edges != Edges{}) edges.area = loaded.bounds;
  loaded.map =
      std::make_shared<const detail::MapRows>(make_rows(placed, rules_, edges, built_.size() > 1));
  aim_doors(members, loaded.level);
  settle_spawn(first, in_world ? project_.levels[first].position : Vec2{}, loaded);
  if (std::optional<std::string> unused = describe_unused_properties(sources)) {
    loaded.guesses.push_back(*std::move(unused));
  }
  return loaded;
}

void Assembler::aim_doors(std::span<const std::size_t> members, Level& level) const {
  std::size_t first_marker = 0;
  for (const std::size_t member : members) {
    for (const auto& [index, target] : built_[member].door_levels) {
      const bool here = std::find(members.begin(), members.end(), target) != members.end();
      Marker& door = level.markers[first_marker + index];
      // With no entry it leads to that level's own spawn, so the region must start there.
      if (door.to_entry.empty() && target != members[0]) {
        door.to_level = region_name(target);
      } else if (!here) {
        door.to_level = region_name(region_[target]);
      }
    }
    first_marker += built_[member].level.markers.size();
  }
}

void Assembler::settle_spawn(std::size_t first, Vec2 shift, LoadedLevel& loaded) const {
  const SourceLevel& source = project_.levels[first];
  const Rect bounds = shifted(source.bounds, shift);
  loaded.level.spawn = middle_of(bounds);
  const Result<World> world = make_world(loaded.level, 60);
  if (!world) fail(source.file + ": " + world.error().message, world.error().code);
  if (const Json ruled = rules_.setting(source, "spawn")) {
    loaded.level.spawn = ruled.vec2() + shift;
    if (!is_within_limit(loaded.level.spawn, loaded.level.tile_size)) {
      ruled.fail(past_coordinate_limit, ErrorCode::over_limit);
    }
    return;
  }
  if (const double tiles = built_[first].spawn_height / loaded.level.tile_size; tiles > 3) {
    loaded.guesses.push_back(
        "scale: the player is drawn " + detail::brief_text(tiles) +
        " tiles high, and presets about 1.5; \"tile_size\" in a rules file makes them larger");
  }
  std::optional<Vec2> mark = built_[first].spawn;
  if (mark) *mark = *mark + shift;
  const SpawnChoice choice = choose_spawn(loaded.level, *world, bounds, mark);
  loaded.level.spawn = choice.feet;
  loaded.spawn_guessed = choice.guessed;
  if (!choice.note.empty()) loaded.guesses.push_back(choice.note);
}

}  // namespace surefoot::io
