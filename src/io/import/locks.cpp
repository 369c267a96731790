#include "io/import/locks.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "io/import/doors.hpp"
#include "io/import/evidence.hpp"
#include "io/import/key_pools.hpp"
#include "io/import/surfaces.hpp"
#include "io/words.hpp"

namespace surefoot::io {
namespace {

bool is_switch(const Item& item) {
  return item.decision().meaning == Meaning::lever;
}

bool is_opener(const Item& item) {
  return item.decision().role == Role::key || is_switch(item);
}

bool is_passage(const Item& item) {
  return item.decision().meaning == Meaning::door || item.decision().meaning == Meaning::exit;
}

std::string noun_for(const Item& opener) {
  return is_switch(opener) ? "switch" : "key";
}

/// The flag that a rule or a property gives in so many words.
std::string written_flag(const Item& item) {
  std::string_view key = item.decision().meaning == Meaning::platform ? "moves_when" : "when";
  if (item.decision().role == Role::lock) key = "unless";
  if (is_opener(item)) key = "sets";
  if (const Json ruled = item.ruled(key)) return ruled.scalar_text();
  const Property* property = item.property(folded(key));
  const bool is_name = property != nullptr && !property->is_reference;
  return is_name ? std::string(trimmed(property->value)) : "";
}

/// Sorts both lists along the axis on which they are spread the wider.
void sort_along_level(std::vector<Item>& openers, std::vector<Item>& locks) {
  Rect all = openers.front().box();
  for (const std::vector<Item>* list : {&openers, &locks}) {
    for (const Item& item : *list) all = box_around(all, item.box());
  }
  const bool across = size_of(all).x >= size_of(all).y;
  const auto place = [&](const Item& item) { return across ? item.box().min.x : item.box().min.y; };
  std::ranges::stable_sort(openers, {}, place);
  std::ranges::stable_sort(locks, {}, place);
}

/// The one of `count` equal runs of the list that has this index.
std::span<const Item> run_of(std::span<const Item> items, std::size_t index, std::size_t count) {
  const std::size_t first = items.size() * index / count;
  return items.subspan(first, items.size() * (index + 1) / count - first);
}

class LockLinker {
 public:
  explicit LockLinker(SourceProject& project) : project_(project) {}

  void link() {
    for_each_in_project([&](const Item& item) { index(item); });
    std::vector<Item> unreferred;
    for_each_in_project([&](const Item& item) {
      if (link_by_reference(item) || !needs_opener(item)) return;
      unreferred.push_back(item);
    });
    std::vector<Item> free_openers = openers_;
    std::erase_if(free_openers, [](const Item& each) { return each.decision().flag != nullptr; });
    KeyPools pools(free_openers);
    for (const Item& lock : pools.add_locks(unreferred)) settle_unopened(lock);
    for (const KeyPool* pool : pools.used()) link_pool(*pool);
    for (const Item& opener : openers_) settle_opener(opener);
  }

 private:
  /// LDtk's ids hold for the whole project, and Tiled's for one map.
  using ObjectKey = std::pair<const SourceLevel*, std::string>;

  ObjectKey key_of(const Item& owner, const std::string& id) const {
    return {project_.is_ldtk ? nullptr : owner.level, id};
  }

  template <class Visit>
  void for_each_in_project(Visit&& visit) {
    for (SourceLevel& level : project_.levels) for_each_item(level, visit);
  }

  /// Calls `visit(property, id)` for each object that the item refers to.
  template <class Visit>
  static void for_each_reference(const Item& item, Visit&& visit) {
    if (item.object == nullptr) return;
    for (const Property& property : item.object->tags.properties) {
      if (!property.is_reference || property.value.empty() || property.value == "0") continue;
      visit(property, property.value);
      for (const std::string& id : property.items) visit(property, id);
    }
  }

  void index(const Item& item) {
    const Meaning meaning = item.decision().meaning;
    if (meaning == Meaning::goal || is_passage(item)) ++ways_out_[item.level];
    if (is_passage(item) && item.object != nullptr) {
      for (const Property& property : item.object->tags.properties) {
        const bool is_name = !property.is_reference;
        arrivals_.insert(is_name ? ObjectKey{nullptr, property.value}
                                 : key_of(item, property.value));
      }
    }
    if (!is_opener(item)) return;
    openers_.push_back(item);
    if (item.object != nullptr) by_id_.emplace(key_of(item, item.object->id), item);
    for_each_reference(item, [&](const Property& property, const std::string& id) {
      by_target_.emplace(key_of(item, id), std::pair{item, &property});
      targets_[item.object].insert(id);
    });
  }

  std::vector<Item> referring_openers(const Item& item) const {
    std::vector<Item> found;
    if (item.object == nullptr) return found;
    const auto [first, last] = by_target_.equal_range(key_of(item, item.object->id));
    for (auto each = first; each != last; ++each) {
      found.push_back(each->second.first);
      each->second.second->used = true;
    }
    for_each_reference(item, [&](const Property& property, const std::string& id) {
      const auto opener = by_id_.find(key_of(item, id));
      if (opener == by_id_.end()) return;
      found.push_back(opener->second);
      property.used = true;
    });
    return found;
  }

  /// Whether it is a door that stands in the way: it leads nowhere, and no other leads to it.
  bool is_barrier(const Item& item) const {
    if (item.decision().meaning != Meaning::door || item.decision().rule != nullptr ||
        item.property("surefoot") != nullptr || item.property("toentry entry") != nullptr ||
        arrival_point(item)) {
      return false;
    }
    const Property* to_level = item.property(level_properties);
    bool leads_on = to_level != nullptr && !to_level->is_reference && !to_level->value.empty();
    for_each_reference(item, [&](const Property&, const std::string& id) {
      leads_on = leads_on || !by_id_.contains(key_of(item, id));
    });
    if (leads_on || item.object == nullptr) return !leads_on;
    const std::string& name = item.object->tags.name;
    return !arrivals_.contains(key_of(item, item.object->id)) &&
           (name.empty() || !arrivals_.contains({nullptr, name}));
  }

  void make_lock(Decision& decision) {
    decision.if_unlinked = decision.meaning;
    decision.meaning = Meaning::solid;
    decision.role = Role::lock;
    decision.confidence = Confidence::likely;
    decision.why = project_.keep(*decision.why + ", which something opens");
  }

  /// Whether it is a lock, or a locked goal or door, with no flag yet.
  bool needs_opener(const Item& item) {
    Decision& decision = item.decision();
    if (decision.meaning == Meaning::goal || is_passage(item)) {
      if (!says_locked(item) || !written_flag(item).empty()) return false;
      // The only door of a level without a goal will be its goal.
      if (!openers_.empty() && ways_out_[item.level] > 1 && is_barrier(item)) make_lock(decision);
      return true;
    }
    return decision.role == Role::lock && written_flag(item).empty();
  }

  bool link_by_reference(const Item& item) {
    Decision& decision = item.decision();
    const bool can_wait = decision.role == Role::lock || decision.meaning == Meaning::platform ||
                          decision.meaning == Meaning::goal || is_passage(item);
    if (!can_wait || !item.ruled("locked").flag(true)) return false;
    const std::vector<Item> openers = referring_openers(item);
    if (openers.empty()) return false;
    if (is_barrier(item) && written_flag(item).empty()) make_lock(decision);
    // Only switches that work the same things can share a flag.
    std::vector<Item> alike = openers;
    const SourceObject* first = openers[0].object;
    std::erase_if(alike, [&](const Item& each) {
      return each.object != first && targets_[each.object] != targets_[first];
    });
    const std::string written = written_flag(item);
    const std::string name =
        prefix_of(item.level) + noun_for(alike[0]) + " " + alike[0].object->id.substr(0, 8);
    const std::string* flag = shared_flag(alike, written.empty() ? name : written);
    if (written.empty()) decision.flag = flag;
    if (alike.size() < openers.size()) {
      doubt(decision, "several keys or switches refer to it, and only the first opens it");
    }
    return true;
  }

  std::string prefix_of(const SourceLevel* level) const {
    return level != nullptr && project_.levels.size() > 1 ? level->name + " " : "";
  }

  /// Gives the openers one flag between them, and returns it.
  const std::string* shared_flag(std::span<const Item> openers, const std::string& name) {
    const Item& first = openers.front();
    const std::string written = written_flag(first);
    const std::string* flag = first.decision().flag;
    if (flag == nullptr) flag = project_.keep(written.empty() ? name : written);
    for (const Item& opener : openers) {
      if (opener.decision().flag == nullptr) opener.decision().flag = flag;
    }
    return flag;
  }

  /// The name, or the name with a number if another flag has it.
  std::string unused_flag(const std::string& name) {
    const std::size_t uses = ++flag_uses_[name];
    return uses == 1 ? name : name + " (" + std::to_string(uses) + ")";
  }

  void link_pool(const KeyPool& pool) {
    std::vector<Item> openers = pool.openers;
    std::vector<Item> locks = pool.locks;
    const auto is_taken = [](const Item& each) { return each.decision().flag != nullptr; };
    if (!std::ranges::all_of(openers, is_taken)) std::erase_if(openers, is_taken);
    const bool is_ambiguous = openers.size() > 1 && locks.size() > 1 && pool.label.colour.empty() &&
                              pool.label.words.empty();
    const auto is_placed = [&](const Item& each) {
      return each.object != nullptr && each.level == pool.level;
    };
    // Any key opens any lock, but each switch has a gate of its own.
    const bool in_order = is_ambiguous && is_switch(openers[0]) &&
                          std::ranges::all_of(openers, is_placed) &&
                          std::ranges::all_of(locks, is_placed);
    if (in_order) sort_along_level(openers, locks);
    const std::size_t runs = in_order ? std::min(openers.size(), locks.size()) : 1;
    const std::string name = prefix_of(pool.level) + pool.label.flag_name(noun_for(openers[0]));
    for (std::size_t run = 0; run < runs; ++run) {
      const std::string* flag = shared_flag(run_of(openers, run, runs), unused_flag(name));
      for (const Item& lock : run_of(locks, run, runs)) {
        lock.decision().flag = flag;
        if (!is_ambiguous) continue;
        doubt(lock.decision(), in_order ? "nothing says which switch opens it, so they go in order"
                                        : "nothing says which key or switch opens it, so any does");
      }
    }
  }

  void settle_unopened(const Item& lock) {
    Decision& decision = lock.decision();
    if (decision.role != Role::lock) {
      project_.warn(lock.place() + ": it is locked, but no key or switch opens it, so it is open");
      doubt(decision, "it is locked, but no key or switch opens it");
    } else if (decision.confidence == Confidence::certain) {
      decision.flag = project_.keep(pairing_label(lock).flag_name("key"));
    } else {
      give_up(decision, ", but no key or switch opens it");
    }
  }

  void settle_opener(const Item& opener) {
    Decision& decision = opener.decision();
    if (decision.flag != nullptr || !written_flag(opener).empty()) return;
    if (decision.confidence == Confidence::certain) {
      decision.flag = project_.keep(pairing_label(opener).flag_name(noun_for(opener)));
    } else if (decision.role == Role::key) {
      decision.role = Role::none;
    } else {
      give_up(decision, ", but nothing says what it opens");
    }
  }

  void doubt(Decision& decision, const char* text) {
    if (decision.rule != nullptr) return;
    decision.confidence = Confidence::doubtful;
    decision.doubt = project_.keep(text);
  }

  void give_up(Decision& decision, const char* reason) {
    decision.meaning = decision.if_unlinked;
    decision.role = Role::none;
    decision.confidence = Confidence::doubtful;
    decision.why = project_.keep(*decision.why + reason);
  }

  SourceProject& project_;
  std::vector<Item> openers_;
  std::map<ObjectKey, Item> by_id_;
  std::multimap<ObjectKey, std::pair<Item, const Property*>> by_target_;
  std::map<const SourceObject*, std::set<std::string>> targets_;  ///< The ids that each refers to.
  /// The ids and names that doors give as their destinations. A name has no level.
  std::set<ObjectKey> arrivals_;
  std::map<const SourceLevel*, std::size_t> ways_out_;  ///< Goals, doors and exits.
  std::map<std::string, std::size_t> flag_uses_;
};

}  // namespace

bool says_locked(const Item& item) {
  return item.ruled("locked").flag(
      is_set(item, "locked islocked needkey needskey requireskey keyrequired") ||
      (!item.decision().is_described &&
       std::ranges::count(split_words(item.own_names()), "locked") > 0));
}

void link_locks(SourceProject& project) {
  LockLinker(project).link();
}

}  // namespace surefoot::io
