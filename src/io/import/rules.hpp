#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/formats.hpp"
#include "io/import/source_map.hpp"
#include "surefoot/game/level.hpp"

namespace surefoot::io {

/// A stamp or an object, and where it is.
struct Item {
  SourceLevel* level = nullptr;
  SourceLayer* layer = nullptr;
  Stamp* stamp = nullptr;
  SourceObject* object = nullptr;

  const SourceTile* tile() const { return stamp != nullptr ? stamp->tile : object->tile; }
  Decision& decision() const { return stamp != nullptr ? stamp->decision : object->decision; }
  /// An object's own class, or else its tile's.
  const std::string& class_name() const;
  /// Its name, its class and the name of its own image.
  std::string own_names() const;
  std::string all_names() const { return own_names() + " " + layer->tags.name; }
  /// As with its class, for the first property among the space-separated, folded `names`; then
  /// its layer's.
  const Property* property(std::string_view names) const;
  /// An object's first property whose name has several words, and ends in one of these.
  const Property* property_ending_in(std::string_view words) const;
  std::optional<double> number(std::string_view names) const;
  /// The same, with a warning if the property is there but is not a number in this range.
  std::optional<double> number(std::string_view names, double least, double most) const;
  /// Its file, layer and id, for a message.
  std::string place() const;
  /// Warns that the property's value is not used, and says what was expected.
  void warn_of(const Property& unusable, const std::string& expected) const;
  /// The value of a key in its rule, which may be missing.
  Json ruled(std::string_view key) const;
  /// The box around an object, in its level.
  Rect box() const { return box_around(outline_of(*object, *layer)); }
};

template <class Visit>
void for_each_item(SourceLevel& level, SourceLayer& layer, Visit&& visit) {
  for (Stamp& stamp : layer.stamps) {
    if (stamp.tile != nullptr) visit(Item{&level, &layer, &stamp, nullptr});
  }
  for (SourceObject& object : layer.objects) visit(Item{&level, &layer, nullptr, &object});
}

template <class Visit>
void for_each_item(SourceLevel& level, Visit&& visit) {
  for (SourceLayer& layer : level.layers) for_each_item(level, layer, visit);
}

/// One entry of a rules file. It applies where every list that is not empty has a match.
struct Rule {
  /// In lower case, with * for any text. A control character stands for a real star.
  using Patterns = std::vector<std::string>;

  Json json{};
  Patterns levels{};
  Patterns layers{};
  Patterns classes{};
  Patterns names{};
  Patterns properties{};
  Patterns tilesets{};
  Patterns values{};
  std::vector<std::string> objects{};  ///< Sorted.
  std::vector<std::pair<double, double>> tiles{};

  Meaning meaning = Meaning::ignore;
  std::optional<std::vector<Outline>> outlines{};
  std::optional<Path> path{};
  Role role = Role::none;
  /// It is applied after the guesses about everything else have been made without it.
  bool keeps_guesses = false;
  bool used = false;

  /// Whether it selects by nothing but levels and layers.
  bool covers_whole_layers() const;
  /// Whether it has any of the keys or meanings of version 2.
  bool has_mechanism() const;
};

/// A name as the value of a selector, in which a * matches only itself.
JsonValue exact_name(const std::string& name);

bool is_selector_key(std::string_view key);

/// Text that is the same for two rules if their selectors are.
std::string selector_key(Json rule);

struct RuleSet {
  std::filesystem::path file{};  ///< It need not exist.
  std::string text{};
  std::unique_ptr<JsonDocument> document{};
  std::vector<Rule> rules{};
  /// Whether what no rule covers is inferred, rather than ignored.
  bool guess = true;
  /// Whether a tile without shapes may take an outline from its picture.
  bool fit_to_art = true;

  /// Fails on settings that do not suit the project's levels.
  void fit_to(const SourceProject& project) const;
  /// The first rule that applies, or null. Those that keep guesses count only with `late`.
  const Rule* find(const Item& item, bool late);
  /// The lowest version of the format that holds these rules.
  int version_needed() const;
  /// A key such as "spawn" or "tile_size", from the level's own entry or else the top.
  Json setting(const SourceLevel& level, std::string_view name) const;
};

/// `file` names the text in errors.
RuleSet parse_rules(std::string text, const std::string& file);

}  // namespace surefoot::io
