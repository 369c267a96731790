#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "io/import/source_map.hpp"
#include "io/import/vocabulary.hpp"

namespace surefoot::io {

/// As rules files and the property "surefoot" write them: each `Meaning`, and then each `Role`.
inline constexpr std::array<std::string_view, 26> meaning_names{
    "ignore",  "solid",     "one_way",   "ladder",     "water", "wind",       "hazard",
    "trigger", "platform",  "crate",     "pickup",     "goal",  "checkpoint", "door",
    "exit",    "entry",     "label",     "switch",     "spawn", "spring",     "key",
    "lock",    "crumbling", "breakable", "item_block", "enemy"};

struct MeaningAndRole {
  Meaning meaning = Meaning::ignore;
  Role role = Role::none;
};

/// What the name at this index of `meaning_names` stands for.
MeaningAndRole named_meaning(std::size_t index);

std::string_view meaning_text(const Decision& decision);

/// The names of the properties that say where a door leads.
inline constexpr std::string_view level_properties =
    "tolevel to map level nextlevel nextmap targetlevel targetmap destination target scene room";

/// What a thing's name, class and properties say about it, taken together.
struct Evidence {
  Sense sense = Sense::none;
  std::string why{};
  /// From the property "surefoot", which leaves nothing to guess.
  std::optional<MeaningAndRole> stated{};
  bool by_property = false;
  /// From a free-text name or from the tile, which say less than an object's own class.
  bool is_hearsay = false;
  bool names_player = false;
  bool says_one_way = false;
  bool says_two_way = false;  ///< As "oneWay = false" does.
  bool says_passable = false;
  bool is_documented = false;  ///< From one of the manual's names.
  bool is_shaky = false;       ///< From a word that others around it may overrule.

  /// How far it overrules other evidence. 0 says nothing.
  int rank() const;
};

/// `owner` starts each reason, as in "the layer's". A mistaken "surefoot" property is warned of.
Evidence read_evidence(const Tags& tags, std::string_view owner, SourceProject& project,
                       Hints hints = Hints::used);

/// The same for a layer or a group of layers.
Evidence read_layer_evidence(const Tags& tags, std::string_view owner, SourceProject& project,
                             Hints hints);

/// Whether it is the manual's name for a mechanism, such as "Spring".
bool is_mechanism_name(std::string_view name);

/// The stronger of the two, and `first` if they are equal.
Evidence combined(Evidence first, Evidence second);

/// The meaning of a sense that leaves no doubt about it.
std::optional<MeaningAndRole> plain_meaning(Sense sense);

}  // namespace surefoot::io
