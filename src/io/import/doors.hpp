#pragma once

#include <map>
#include <set>
#include <string>

#include "io/import/rules.hpp"

namespace surefoot::io {

/// The place in its own level that a door or exit leads to, if a field of one LDtk point gives it.
std::optional<Vec2> arrival_point(const Item& door);

/// Where the doors and exits of a project lead.
class Doors {
 public:
  struct Destination {
    std::size_t level = 0;
    const SourceObject* entry = nullptr;  ///< Null means the level's spawn.
  };

  /// Changes decisions: what a door leads to becomes an entry if it was ignored, and a way out of
  /// the project becomes a goal, as does a level's only door if it leads nowhere.
  Doors(SourceProject& project, const RuleSet& rules);

  std::optional<Destination> destination(const SourceObject* door) const;

  /// A name for a marker of the item, which no other in the project has.
  std::string marker_name(const Item& item);

 private:
  std::optional<Destination> resolve(const Item& door) const;
  void make_lone_door_the_goal(SourceLevel& level, const std::set<const SourceObject*>& entries);
  std::size_t index_of(const Item& item) const;

  SourceProject& project_;
  std::map<std::string, std::size_t> levels_by_name_;
  /// By level and id, or by level and name. LDtk's ids hold for the whole project.
  std::map<std::pair<std::size_t, std::string_view>, Item> by_id_;
  std::map<std::pair<std::size_t, std::string_view>, Item> by_name_;
  std::map<const SourceObject*, Destination> destinations_;
  std::map<std::string, std::size_t> name_uses_;
};

}  // namespace surefoot::io
