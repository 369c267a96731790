#include "io/import/doors.hpp"

#include "io/import/evidence.hpp"
#include "io/words.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::io {
namespace {

constexpr std::string_view entry_properties =
    "toentry entry targetdoor targetspawn spawnpoint spawn destination target to";

bool is_way_out(const Item& item) {
  return item.decision().meaning == Meaning::door || item.decision().meaning == Meaning::exit;
}

/// "../maps/Cave.tmx" and "cave" are the same level.
std::string level_key(std::string_view name) {
  return folded(path_text(Sources::literal({}, name).stem()));
}

}  // namespace

std::optional<Vec2> arrival_point(const Item& door) {
  if (door.object == nullptr || !is_way_out(door)) return {};
  const Property* to = find_property(door.object->tags, "destination dest target to exit arrival");
  if (to == nullptr || to->points.size() != 1) return {};
  return to->points[0] + door.layer->art.offset;
}

Doors::Doors(SourceProject& project, const RuleSet& rules) : project_(project) {
  std::vector<Item> doors;
  for (SourceLevel& level : project.levels) {
    for_each_item(level, [&](const Item& item) {
      if (is_way_out(item)) doors.push_back(item);
    });
  }
  if (doors.empty()) return;
  for (std::size_t index = 0; index < project.levels.size(); ++index) {
    levels_by_name_.emplace(level_key(project.levels[index].name), index);
    for_each_item(project.levels[index], [&](const Item& item) {
      if (item.object == nullptr) return;
      by_id_.try_emplace({project.is_ldtk ? 0 : index, item.object->id}, item);
      if (!item.object->tags.name.empty())
        by_name_.try_emplace({index, item.object->tags.name}, item);
    });
  }
  for (const Item& door : doors) {
    Decision& decision = door.decision();
    if (decision.rule != nullptr && decision.rule->json["to_level"]) continue;
    if (const std::optional<Destination> found = door.object ? resolve(door) : std::nullopt) {
      destinations_[door.object] = *found;
      continue;
    }
    if (door.ruled("to_entry") || arrival_point(door)) continue;
    const Property* elsewhere = door.property(level_properties);
    if (decision.meaning == Meaning::exit || (elsewhere != nullptr && !elsewhere->value.empty())) {
      decision.meaning = Meaning::goal;
      decision.why = project.keep(*decision.why + ", and it leads out of what is loaded");
    }
  }
  std::set<const SourceObject*> entries;
  for (const auto& [door, destination] : destinations_) entries.insert(destination.entry);
  for (SourceLevel& level : project.levels) {
    if (!rules.setting(level, "goal")) make_lone_door_the_goal(level, entries);
  }
}

void Doors::make_lone_door_the_goal(SourceLevel& level,
                                    const std::set<const SourceObject*>& entries) {
  std::vector<Item> doors;
  std::optional<Rect> start;
  bool has_spawn = false;
  bool has_way_on = false;
  for_each_item(level, [&](const Item& item) {
    const Meaning meaning = item.decision().meaning;
    has_spawn = has_spawn || meaning == Meaning::spawn;
    if (meaning == Meaning::spawn && item.object != nullptr) start = item.box();
    if (meaning == Meaning::door && !entries.contains(item.object)) doors.push_back(item);
    has_way_on =
        has_way_on || meaning == Meaning::goal || destinations_.contains(item.object) ||
        arrival_point(item) ||
        (is_way_out(item) && (item.decision().rule != nullptr || item.property("surefoot")));
  });
  if (has_way_on || (!has_spawn && project_.levels.size() > 1)) return;
  // A door beside the spawn is the one that the player came in by.
  const Vec2 reach = level.cell_size * 2;
  const auto is_entrance = [&](const Item& door) {
    return start && door.object != nullptr &&
           meet(door.box(), {start->min - reach, start->max + reach});
  };
  if (doors.size() > 1) std::erase_if(doors, is_entrance);
  // One door may be drawn with several cells.
  constexpr std::size_t most_cells_of_a_door = 6;
  std::size_t size = 0;
  for (const Item& door : doors)
    size += door.stamp != nullptr ? door.stamp->cells : most_cells_of_a_door;
  if (size > most_cells_of_a_door) return;
  for (const Item& door : doors) {
    Decision& decision = door.decision();
    decision.meaning = Meaning::goal;
    decision.confidence = Confidence::likely;
    decision.why = project_.keep(*decision.why + ", the only door, which leads nowhere");
  }
}

std::size_t Doors::index_of(const Item& item) const {
  return static_cast<std::size_t>(item.level - project_.levels.data());
}

std::optional<Doors::Destination> Doors::resolve(const Item& door) const {
  const auto arrive_at = [&](const Item& entry) {
    Decision& decision = entry.decision();
    if (decision.meaning == Meaning::ignore) {
      decision.meaning = Meaning::entry;
      decision.confidence = Confidence::likely;
      decision.why = project_.keep("a door leads to it");
    }
    const bool has_marker =
        decision.meaning >= Meaning::pickup && decision.meaning != Meaning::spawn;
    return Destination{index_of(entry), has_marker ? entry.object : nullptr};
  };
  std::size_t level = index_of(door);
  for (const Property& property : door.object->tags.properties) {
    if (!property.is_reference) continue;
    const auto entry = by_id_.find({project_.is_ldtk ? 0 : level, property.value});
    if (entry == by_id_.end()) continue;
    // A locked door may refer to its key.
    const Decision& other = entry->second.decision();
    if (other.role != Role::key && other.meaning != Meaning::lever) return arrive_at(entry->second);
  }
  const Property* to_level = door.property(level_properties);
  const auto named =
      to_level ? levels_by_name_.find(level_key(to_level->value)) : levels_by_name_.end();
  if (named != levels_by_name_.end()) level = named->second;
  const Property* to_entry = door.property(entry_properties);
  if (to_entry != nullptr &&
      (named != levels_by_name_.end() || to_level == nullptr || to_level == to_entry)) {
    const auto entry = by_name_.find({level, to_entry->value});
    if (entry != by_name_.end()) return arrive_at(entry->second);
  }
  if (level == index_of(door)) return {};
  return Destination{level, nullptr};
}

std::optional<Doors::Destination> Doors::destination(const SourceObject* door) const {
  const auto found = destinations_.find(door);
  return found == destinations_.end() ? std::nullopt : std::optional(found->second);
}

std::string Doors::marker_name(const Item& item) {
  const bool own = item.object != nullptr && !item.object->tags.name.empty();
  std::string base = own ? item.object->tags.name : item.class_name();
  if (base.empty()) base = meaning_names[static_cast<std::size_t>(item.decision().meaning)];
  std::string name = base;
  if (!own || name_uses_[base] != 0) {
    do {
      name = base + std::to_string(++name_uses_[base]);
    } while (name_uses_.contains(name));
  }
  ++name_uses_[name];
  return name;
}

}  // namespace surefoot::io
