#include "io/import/evidence.hpp"

#include <algorithm>
#include <span>

#include "io/words.hpp"

namespace surefoot::io {
namespace {

Evidence from_name(const NameSense& name, std::string why) {
  if (name.sense == Sense::passable) return {.why = std::move(why), .says_passable = true};
  if (name.sense == Sense::none) return {};
  return {.sense = name.sense,
          .why = std::move(why),
          .names_player = name.has(Sense::player),
          .says_one_way = name.has(Sense::one_way),
          .is_shaky = name.qualified && name.sense >= Sense::crate && name.sense <= Sense::hazard};
}

/// Whether a property of this name holds what kind of thing its owner is.
bool holds_a_kind(std::string_view name) {
  constexpr std::array<std::string_view, 18> endings{
      "type",     "kind", "tag",      "class",     "category",   "collision",
      "collider", "body", "behavior", "behaviour", "variant",    "material",
      "role",     "name", "terrain",  "surface",   "collisions", "platform"};
  return std::any_of(endings.begin(), endings.end(),
                     [&](std::string_view ending) { return name.ends_with(ending); });
}

Evidence from_kind(std::string_view value, std::string why, Hints hints) {
  const std::string word = folded(value);
  if (word == "static" || word == "full") return {.sense = Sense::collision, .why = std::move(why)};
  if (word == "dynamic") return {.sense = Sense::crate, .why = std::move(why)};
  if (word == "top") return {.sense = Sense::one_way, .why = std::move(why), .says_one_way = true};
  const NameSense name = read_name(value, hints);
  return name.sense == Sense::main || name.sense == Sense::front ? Evidence{}
                                                                 : from_name(name, std::move(why));
}

Evidence from_property(const Property& property, std::string_view owner,
                       const SourceProject& project, Hints hints) {
  // "nez:isOneWayPlatform" and "game.solid" start with a namespace.
  const std::string_view name =
      std::string_view(property.name).substr(property.name.find_last_of(":.") + 1);
  const std::string word = folded(name);
  const std::string why =
      std::string(owner) + " property " +
      in_quotes(property.name + (property.value.empty() ? "" : "=") + property.value);
  const bool is_flag = !property.is_reference && to_flag(property.value).has_value();
  bool on = to_flag(property.value).value_or(false);
  NameSense sense = read_name(name, hints);
  if (word == "floating" || word == "cloud") sense = read_name("one way");
  if (word == "istrigger" || word == "trigger") sense = read_name("sensor");
  if (word == "dynamic") sense = read_name("crate");
  // Prefixes such as "ge_collide" are common, but "dropsCoin" is not about what a thing is.
  const bool about_itself =
      sense.fully_known() || sense.sense == Sense::collision || sense.sense == Sense::one_way;
  const bool counts = about_itself && sense.sense > Sense::material && sense.sense != Sense::entry;
  if (property.value.empty() && !project.is_ldtk &&
      !project.valued_properties.contains(property.name)) {
    // An empty "key" or "exit" is more likely a field that was left blank.
    on = sense.sense <= Sense::collision ||
         (sense.sense >= Sense::spring && sense.sense <= Sense::hazard &&
          sense.sense != Sense::wind);
  }
  // "key = 1" is an id, and "health = 1" and "bounce = 1" are amounts.
  const bool is_amount = (sense.sense >= Sense::pickup && sense.sense <= Sense::spring) &&
                         to_number(property.value) &&
                         read_name(name, Hints::unused).sense != Sense::pickup;
  if (is_amount) return {};
  if (is_flag && counts) {
    if (on) return from_name(sense, why);
    if (sense.sense == Sense::one_way) return {.says_two_way = true};
    if (sense.sense == Sense::passable && word.find("passable") != std::string::npos) {
      return {.sense = Sense::collision, .why = why};
    }
    const bool whole = sense.sense == Sense::collision && !sense.has(Sense::filler);
    if (whole || word == "issolid") return {.why = why, .says_passable = true};
    return {};
  }
  if (counts && sense.sense == Sense::hazard && to_number(property.value).value_or(0) > 0) {
    return from_name(sense, why);
  }
  if (counts && sense.sense == Sense::slope && folded(property.value) != "none") {
    return from_name(sense, why);
  }
  if (is_flag || property.is_reference || !holds_a_kind(word)) return {};
  if (sense.sense == Sense::collision && folded(property.value) == "none") {
    return {.why = why, .says_passable = true};
  }
  return from_kind(property.value, why, hints);
}

bool is_on(const Property* property) {
  return property != nullptr && to_flag(property->value).value_or(false);
}

std::optional<MeaningAndRole> stated_meaning(const Property& property, SourceProject& project) {
  const std::string word = folded(property.value);
  for (std::size_t index = 0; index < meaning_names.size(); ++index) {
    if (folded(meaning_names[index]) == word) return named_meaning(index);
  }
  if (!word.empty()) {
    project.warn("the property \"surefoot\" has the unknown value " + in_quotes(property.value) +
                 suggestion(property.value, meaning_names));
  }
  return {};
}

/// Whether a free-text name may add to a class. It may say which kind of platform or whose spawn
/// this is, but a Solid named "lava bridge" is solid.
bool name_refines(Sense by_class, Sense by_name) {
  switch (by_class) {
    case Sense::ground:
    case Sense::collision:
    case Sense::platform:
      return by_name == Sense::slope || (by_name >= Sense::item_block && by_name <= Sense::moving);
    case Sense::slope:
      return by_name == Sense::one_way;
    case Sense::art:
      return false;
    default:
      return true;
  }
}

Evidence read_tags(const Tags& tags, std::string_view owner, SourceProject& project, Hints hints,
                   NameSense (*read)(std::string_view, Hints)) {
  const auto named = [&](const char* what, const std::string& text) {
    if (text.empty()) return Evidence{};
    Evidence found = from_name(read(text, hints), std::string(owner) + what + in_quotes(text));
    found.is_documented = is_documented_name(text);
    return found;
  };
  Evidence evidence = named(" class ", tags.class_name);
  const Sense by_class = evidence.sense;
  const bool class_is_documented = evidence.is_documented;
  for (const Property& property : tags.properties) {
    Evidence next;
    if (folded(property.name) == "surefoot") {
      property.used = true;
      next.stated = stated_meaning(property, project);
      if (next.stated) next.why = std::string(owner) + " property \"surefoot\"";
    } else {
      next = from_property(property, owner, project, hints);
      next.by_property = true;
    }
    // A player is not an enemy for having a camera that follows it.
    if (next.sense >= Sense::enemy && evidence.rank() == 10) continue;
    if (next.rank() > 0 || next.says_passable || next.says_two_way) property.used = true;
    evidence = combined(std::move(evidence), std::move(next));
  }
  if (is_on(find_property(tags, "collideup collidesup collidetop collidestop")) &&
      !is_on(find_property(tags, "collidedown collidesdown collidebottom collidesbottom"))) {
    evidence = combined({.sense = Sense::one_way,
                         .why = std::string(owner) + " properties let only its top collide"},
                        std::move(evidence));
  }
  // A name is free text, so it counts only where a class or a property has not said what this is.
  if (evidence.rank() < 8) {
    Evidence by_name = named(" name ", tags.name);
    by_name.is_hearsay = true;
    const bool class_is_unknown =
        !tags.class_name.empty() && !read_name(tags.class_name).fully_known();
    if (by_class == Sense::none && class_is_unknown && by_name.sense < Sense::art)
      by_name.is_shaky = true;
    // A documented class is final, except that a name may say whose spawn it is.
    const bool says_whose = by_name.names_player || by_name.sense >= Sense::enemy;
    const bool is_final = class_is_documented && !(by_class == Sense::spawn && says_whose);
    if (!is_final && name_refines(by_class, by_name.sense)) {
      evidence = combined(std::move(evidence), std::move(by_name));
    }
  }
  // A key is still a pickup.
  if (evidence.sense == Sense::pickup && read(tags.name, hints).sense == Sense::key) {
    evidence.sense = Sense::key;
    evidence.is_documented = false;
  }
  const auto about_actors = [&](const Property& each) {
    const Sense sense = read_name(each.name, hints).sense;
    return sense == Sense::actor || sense == Sense::enemy;
  };
  if ((evidence.sense == Sense::spawn || evidence.sense == Sense::spawner) &&
      !evidence.names_player &&
      std::any_of(tags.properties.begin(), tags.properties.end(), about_actors)) {
    evidence.sense = Sense::actor;
    evidence.why += ", with properties of an enemy";
  }
  return evidence;
}

}  // namespace

MeaningAndRole named_meaning(std::size_t index) {
  constexpr auto last = static_cast<std::size_t>(Meaning::spawn);
  if (index <= last) return {static_cast<Meaning>(index)};
  const auto role = static_cast<Role>(index - last);
  if (role == Role::key) return {Meaning::pickup, role};
  return {role == Role::enemy ? Meaning::hazard : Meaning::solid, role};
}

std::string_view meaning_text(const Decision& decision) {
  if (decision.role == Role::none) return meaning_names[static_cast<std::size_t>(decision.meaning)];
  return meaning_names[static_cast<std::size_t>(Meaning::spawn) +
                       static_cast<std::size_t>(decision.role)];
}

int Evidence::rank() const {
  if (stated) return 20;
  switch (sense) {
    case Sense::none:
      return 0;
    case Sense::front:
    case Sense::main:
    case Sense::material:
      return 1;
    case Sense::art:
      return 2;
    case Sense::ground:
      return 3;
    case Sense::collision:
      return 4;
    case Sense::platform:
      return 5;
    case Sense::slope:
      return 6;
    case Sense::spawn:
      return names_player ? 10 : 7;
    case Sense::one_way:
      return 8;
    case Sense::spawner:
      return 7;
    case Sense::breakable:
    case Sense::crumbling:
    case Sense::moving:
      return 9;
    case Sense::enemy:
    case Sense::actor:
      return 11;
    default:
      return 10;
  }
}

Evidence combined(Evidence first, Evidence second) {
  if (second.rank() > first.rank() || (first.why.empty() && second.rank() == first.rank())) {
    std::swap(first, second);
  }
  first.by_property = first.by_property || (second.by_property && second.sense == first.sense);
  first.names_player = first.names_player || second.names_player;
  first.says_one_way = first.says_one_way || second.says_one_way;
  first.says_two_way = first.says_two_way || second.says_two_way;
  if (second.says_passable && !first.says_passable && first.rank() <= 5) first.why = second.why;
  first.says_passable = first.says_passable || second.says_passable;
  return first;
}

Evidence read_evidence(const Tags& tags, std::string_view owner, SourceProject& project,
                       Hints hints) {
  return read_tags(tags, owner, project, hints, read_name);
}

Evidence read_layer_evidence(const Tags& tags, std::string_view owner, SourceProject& project,
                             Hints hints) {
  return read_tags(tags, owner, project, hints, read_layer_name);
}

bool is_mechanism_name(std::string_view name) {
  const std::string word = folded(name);
  const auto roles = std::span(meaning_names).subspan(static_cast<std::size_t>(Meaning::spawn) + 1);
  return word == "switch" ||
         std::ranges::any_of(roles, [&](std::string_view role) { return folded(role) == word; });
}

std::optional<MeaningAndRole> plain_meaning(Sense sense) {
  constexpr std::array<std::pair<Sense, MeaningAndRole>, 24> plain{{
      {Sense::player, {Meaning::spawn}},
      {Sense::spawn, {Meaning::spawn}},
      {Sense::spawner, {Meaning::spawn}},
      {Sense::crate, {Meaning::crate}},
      {Sense::goal, {Meaning::goal}},
      {Sense::door, {Meaning::door}},
      {Sense::exit, {Meaning::exit}},
      {Sense::pickup, {Meaning::pickup}},
      {Sense::key, {Meaning::pickup, Role::key}},
      {Sense::lock, {Meaning::solid, Role::lock}},
      {Sense::lever, {Meaning::lever}},
      {Sense::spring, {Meaning::solid, Role::spring}},
      {Sense::wind, {Meaning::wind}},
      {Sense::water, {Meaning::water}},
      {Sense::ladder, {Meaning::ladder}},
      {Sense::checkpoint, {Meaning::checkpoint}},
      {Sense::item_block, {Meaning::solid, Role::item_block}},
      {Sense::one_way, {Meaning::one_way}},
      {Sense::breakable, {Meaning::solid, Role::breakable}},
      {Sense::crumbling, {Meaning::solid, Role::crumbling}},
      {Sense::moving, {Meaning::platform}},
      {Sense::hazard, {Meaning::hazard}},
      {Sense::entry, {Meaning::entry}},
      {Sense::enemy, {Meaning::hazard, Role::enemy}},
  }};
  for (const auto& [known, meaning] : plain) {
    if (known == sense) return meaning;
  }
  return {};
}

}  // namespace surefoot::io
