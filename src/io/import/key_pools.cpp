#include "io/import/key_pools.hpp"

#include <algorithm>

#include "io/import/vocabulary.hpp"
#include "io/words.hpp"

namespace surefoot::io {
namespace {

/// Where a map has both, a gate or a "switch wall" waits for a switch, and other locks for a key.
bool prefers_switches(const Item& lock) {
  const std::string names = lock.all_names();
  const NameSense sense = read_name(names);
  return !sense.has(Sense::key) &&
         (sense.has(Sense::lever) || folded(names).find("gate") != std::string::npos);
}

}  // namespace

std::string PairingLabel::flag_name(const std::string& noun) const {
  return (colour.empty() ? noun : colour) + (words.empty() ? "" : " " + words);
}

PairingLabel pairing_label(const Item& item) {
  const Property* shared = item.property(
      "color colour keycolor keycolour keyid lockid doorid switchid gateid channel key link id");
  if (shared == nullptr) shared = item.property_ending_in("id");
  if (shared != nullptr && !shared->is_reference && !shared->value.empty() &&
      (to_number(shared->value) || !to_flag(shared->value))) {
    PairingLabel label{std::string(colour_in(shared->value)), distinguishing_words(shared->value)};
    if (label.colour.empty() && label.words.empty()) label.words = folded(shared->value);
    return label;
  }
  // The first name that has such words gives them, so that "key2" of class "Key2" is not "22".
  const std::string own_name = item.object != nullptr ? item.object->tags.name : "";
  std::string words = distinguishing_words(own_name);
  if (words.empty()) words = distinguishing_words(item.class_name());
  if (own_name.empty() && item.class_name().empty()) {
    words = distinguishing_words(item.layer->tags.name);
  }
  return {std::string(colour_in(item.all_names())), words};
}

KeyPools::PoolKey KeyPools::key_of(Match match, const SourceLevel* level, bool of_switches,
                                   const PairingLabel& label) {
  return {match,
          level == nullptr,
          level,
          of_switches,
          match == Match::anything ? "" : label.colour,
          match == Match::whole_label ? label.words : ""};
}

KeyPools::KeyPools(const std::vector<Item>& openers) {
  for (const Item& opener : openers) {
    const PairingLabel label = pairing_label(opener);
    const bool is_switch = opener.decision().meaning == Meaning::lever;
    for (const Match match : {Match::whole_label, Match::colour, Match::anything}) {
      for (const SourceLevel* level : {opener.level, static_cast<SourceLevel*>(nullptr)}) {
        const PoolKey key = key_of(match, level, is_switch, label);
        KeyPool& pool = pools_[key];
        pool.openers.push_back(opener);
        pool.level = level;
        pool.label = {std::get<4>(key), std::get<5>(key)};
      }
    }
  }
}

bool KeyPools::add_to(Match match, const PairingLabel& label, const Item& lock) {
  const bool switches_first = prefers_switches(lock);
  for (const SourceLevel* level : {lock.level, static_cast<SourceLevel*>(nullptr)}) {
    for (const bool of_switches : {switches_first, !switches_first}) {
      const auto pool = pools_.find(key_of(match, level, of_switches, label));
      if (pool == pools_.end()) continue;
      pool->second.locks.push_back(lock);
      return true;
    }
  }
  return false;
}

std::vector<Item> KeyPools::add_locks(const std::vector<Item>& locks) {
  std::vector<Item> rest;
  bool words_pair_them = false;
  for (const Item& lock : locks) {
    const PairingLabel label = pairing_label(lock);
    const bool matched = add_to(Match::whole_label, label, lock);
    words_pair_them = words_pair_them || (matched && !label.words.empty());
    if (!matched) rest.push_back(lock);
  }
  std::erase_if(rest, [&](const Item& lock) {
    const PairingLabel label = pairing_label(lock);
    const bool has_colour = !label.colour.empty();
    // Where "key1" opens "lock1", it does not open "lock2" too.
    const bool takes_any = !has_colour && (label.words.empty() || !words_pair_them);
    return (has_colour && add_to(Match::colour, label, lock)) ||
           add_to(Match::whole_label, {"", label.words}, lock) ||
           add_to(Match::whole_label, {}, lock) || (takes_any && add_to(Match::anything, {}, lock));
  });
  return rest;
}

std::vector<const KeyPool*> KeyPools::used() const {
  std::vector<const KeyPool*> found;
  for (const auto& [key, pool] : pools_) {
    if (!pool.locks.empty()) found.push_back(&pool);
  }
  return found;
}

}  // namespace surefoot::io
