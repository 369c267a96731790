#include "io/import/locks.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "io/import/evidence.hpp"
#include "io/import/surfaces.hpp"
#include "io/words.hpp"

namespace surefoot::io {
namespace {

bool is_opener(const Item& item) {
  return item.decision().role == Role::key || item.decision().meaning == Meaning::lever;
}

/// The flag that a rule or a property gives in so many words.
std::string written_flag(const Item& item) {
  const std::string_view key = is_opener(item) ? "sets" : "unless";
  if (const Json ruled = item.ruled(key)) return ruled.scalar_text();
  const Property* property = item.property(key);
  return property != nullptr ? std::string(trimmed(property->value)) : "";
}

/// What tells it from other keys or locks, such as "red".
std::string pairing_label(const Item& item) {
  const Property* shared = item.property(
      "color colour keycolor keycolour keyid lockid doorid switchid gateid channel key link id");
  if (shared != nullptr && !shared->is_reference && !shared->value.empty() &&
      (to_number(shared->value) || !to_flag(shared->value))) {
    return folded(shared->value);
  }
  const std::string names =
      (item.object != nullptr ? item.object->tags.name : "") + " " + item.class_name() + " " +
      (item.tile() != nullptr ? item.tile()->image_name : "") + " " + item.layer->tags.name;
  return std::string(colour_in(names));
}

class LockLinker {
 public:
  explicit LockLinker(SourceProject& project) : project_(project) {}

  void link() {
    for (SourceLevel& level : project_.levels) {
      for_each_item(level, [&](const Item& item) {
        if (is_opener(item)) openers_.push_back(item);
      });
    }
    index_openers();
    for (SourceLevel& level : project_.levels) {
      for_each_item(level, [&](const Item& item) {
        if (is_locked_door(item)) {
          item.decision().meaning = Meaning::solid;
          item.decision().role = Role::lock;
          item.decision().confidence = Confidence::likely;
          item.decision().why = project_.keep(*item.decision().why + ", which something opens");
        }
        if (item.decision().role == Role::lock) link_lock(item);
      });
    }
    for (const Item& opener : openers_) settle_opener(opener);
  }

 private:
  /// LDtk's ids hold for the whole project, and Tiled's for one map.
  using ObjectKey = std::pair<const SourceLevel*, std::string>;

  ObjectKey key_of(const Item& owner, const std::string& id) const {
    return {project_.is_ldtk ? nullptr : owner.level, id};
  }

  template <class Visit>
  static void for_each_reference(const Item& item, Visit&& visit) {
    if (item.object == nullptr) return;
    for (const Property& property : item.object->tags.properties) {
      if (!property.is_reference) continue;
      property.used = true;
      visit(property.value);
      for (const std::string& id : property.items) visit(id);
    }
  }

  void index_openers() {
    for (const Item& opener : openers_) {
      if (opener.object != nullptr) by_id_.emplace(key_of(opener, opener.object->id), opener);
      for_each_reference(
          opener, [&](const std::string& id) { by_target_.emplace(key_of(opener, id), opener); });
      const std::string label = pairing_label(opener);
      by_label_[{opener.level, label}].push_back(opener);
      by_label_[{nullptr, label}].push_back(opener);
    }
  }

  std::vector<Item> referring_openers(const Item& lock) const {
    std::vector<Item> found;
    if (lock.object == nullptr) return found;
    const auto [first, last] = by_target_.equal_range(key_of(lock, lock.object->id));
    for (auto each = first; each != last; ++each) found.push_back(each->second);
    for_each_reference(lock, [&](const std::string& id) {
      const auto opener = by_id_.find(key_of(lock, id));
      if (opener != by_id_.end()) found.push_back(opener->second);
    });
    return found;
  }

  /// A door that a switch refers to, or that says it is locked, stands in the way, and leads
  /// nowhere.
  bool is_locked_door(const Item& item) const {
    const Decision& decision = item.decision();
    return decision.meaning == Meaning::door && decision.rule == nullptr &&
           item.property("surefoot") == nullptr && item.property(level_properties) == nullptr &&
           (!referring_openers(item).empty() ||
            (!openers_.empty() &&
             is_set(item, "locked islocked needkey needskey requireskey keyrequired")));
  }

  /// Gives the openers one flag between them, and returns it.
  const std::string* shared_flag(const std::vector<Item>& openers, const std::string& name) {
    const Item& first = openers.front();
    const std::string written = written_flag(first);
    const std::string* flag = first.decision().flag;
    if (flag == nullptr) flag = project_.keep(written.empty() ? name : written);
    for (const Item& opener : openers) {
      if (opener.decision().flag == nullptr) opener.decision().flag = flag;
    }
    return flag;
  }

  void link_lock(const Item& lock) {
    Decision& decision = lock.decision();
    if (!written_flag(lock).empty()) return;
    const std::string prefix = project_.levels.size() > 1 ? lock.level->name + " " : "";
    if (const std::vector<Item> openers = referring_openers(lock); !openers.empty()) {
      decision.flag = shared_flag(openers, prefix + "switch " + openers[0].object->id.substr(0, 8));
      return;
    }
    // Those of its own level come first, and those of its colour before those of none.
    const std::string label = pairing_label(lock);
    for (const std::string& wanted : {label, std::string()}) {
      for (const SourceLevel* home : {lock.level, static_cast<SourceLevel*>(nullptr)}) {
        const auto group = by_label_.find({home, wanted});
        if (group == by_label_.end()) continue;
        const std::string*& flag = group_flags_[group->first];
        if (flag == nullptr) {
          flag = shared_flag(group->second,
                             (home != nullptr ? prefix : "") + (wanted.empty() ? "key" : wanted));
        }
        decision.flag = flag;
        return;
      }
    }
    if (label.empty() && !openers_.empty()) {
      if (any_opener_flag_ == nullptr) any_opener_flag_ = shared_flag(openers_, "key");
      decision.flag = any_opener_flag_;
    } else if (decision.confidence == Confidence::certain) {
      decision.flag = project_.keep(label.empty() ? "key" : label);
    } else {
      give_up(decision, ", but no key or switch opens it");
    }
  }

  void settle_opener(const Item& opener) {
    Decision& decision = opener.decision();
    if (decision.flag != nullptr || !written_flag(opener).empty()) return;
    if (decision.confidence == Confidence::certain) {
      const std::string label = pairing_label(opener);
      decision.flag = project_.keep(label.empty() ? "key" : label);
    } else if (decision.role == Role::key) {
      decision.role = Role::none;
    } else {
      give_up(decision, ", but nothing says what it opens");
    }
  }

  void give_up(Decision& decision, const char* reason) {
    decision.meaning = Meaning::ignore;
    decision.role = Role::none;
    decision.confidence = Confidence::doubtful;
    decision.why = project_.keep(*decision.why + reason);
  }

  SourceProject& project_;
  std::vector<Item> openers_;
  std::map<ObjectKey, Item> by_id_;
  std::multimap<ObjectKey, Item> by_target_;
  /// By level and label. A null level stands for the whole project.
  std::map<ObjectKey, std::vector<Item>> by_label_;
  std::map<ObjectKey, const std::string*> group_flags_;
  const std::string* any_opener_flag_ = nullptr;
};

}  // namespace

void link_locks(SourceProject& project) {
  LockLinker(project).link();
}

}  // namespace surefoot::io
