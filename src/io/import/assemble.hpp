#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "io/import/build.hpp"

namespace surefoot::io {

/// Makes playable levels out of built ones: each alone, or joined with its neighbours.
class Assembler {
 public:
  /// Without `reuse`, each level's content is moved out, and can be asked for only once.
  Assembler(SourceProject& project, const RuleSet& rules, bool reuse);

  /// The region that holds the spawn.
  LoadedLevel start();
  /// One level by its name, "World/name" or id; or with "+" after that, its whole region.
  LoadedLevel named(std::string_view name, const std::string& file);
  std::vector<LoadedLevel> each_alone();
  /// The next region that can be played by itself and is in nothing that was made so far.
  std::optional<LoadedLevel> next_stage();
  std::string unique_name(std::size_t level) const;

 private:
  void find_regions();
  std::string region_name(std::size_t level) const;
  std::optional<std::size_t> find(std::string_view name) const;
  bool has_spawn(std::size_t level) const;
  LoadedLevel region_of(std::size_t first);
  /// The first of `members` has the spawn. With `in_world`, each stands at its world position.
  LoadedLevel assemble(std::span<const std::size_t> members, bool in_world);
  void settle_spawn(std::size_t first, Vec2 shift, LoadedLevel& loaded) const;
  void aim_doors(std::span<const std::size_t> members, Level& level) const;

  SourceProject& project_;
  const RuleSet& rules_;
  bool reuse_;
  std::vector<BuiltLevel> built_;
  std::vector<bool> assembled_;
  /// For each level, the one that stands for all those which can be walked to from it.
  std::vector<std::size_t> region_;
  std::map<std::string, std::size_t> name_uses_;
};

}  // namespace surefoot::io
