#pragma once

#include <map>
#include <vector>

#include "io/import/evidence.hpp"
#include "io/import/rules.hpp"

namespace surefoot::io {

/// How sure a decision is. The unsure ones are settled once the whole level has been seen.
enum class Footing : std::uint8_t {
  firm,
  layer_name,     ///< Solid for its layer's name alone, which a collision layer may overrule.
  platform_word,  ///< One-way if something else is solid.
  art_name,       ///< Ignored for its layer's name, unless nothing else can be the ground.
  open,           ///< Ignored for want of evidence, but may become solid if nothing else is.
};

struct Finding {
  Item item{};
  Footing footing = Footing::firm;
  int spawn_score = 0;
};

struct LayerFindings {
  SourceLayer* layer = nullptr;
  Evidence evidence{};
  std::vector<Finding> findings{};
};

/// Decides what each item of a layer is, as far as the layer alone can tell.
class LayerInference {
 public:
  LayerInference(SourceProject& project, RuleSet& rules) : project_(project), rules_(rules) {}

  LayerFindings infer(SourceLevel& level, SourceLayer& layer);

 private:
  struct Verdict {
    Verdict(MeaningAndRole what, std::string reason)
        : meaning(what.meaning), role(what.role), why(std::move(reason)) {}
    Verdict(Meaning what, std::string reason, Footing how_firm = Footing::firm)
        : meaning(what), why(std::move(reason)), footing(how_firm) {}

    Meaning meaning = Meaning::ignore;
    Role role = Role::none;
    std::string why{};
    Footing footing = Footing::firm;
  };

  /// What the layer's other items imply for one that is not marked.
  struct Habits {
    bool solids_are_marked = false;
    bool solids_have_shapes = false;
  };

  Evidence layer_evidence(const SourceLayer& layer);
  Evidence item_evidence(const Item& item);
  Evidence tile_evidence(const Item& item);
  Habits habits_of(SourceLevel& level, SourceLayer& layer);
  static std::optional<Verdict> by_own_evidence(const Evidence& own, const Evidence& layer);
  static Verdict by_layer(const Item& item, const Evidence& own, const Evidence& layer,
                          const Habits& habits);
  static Verdict by_default(const Item& item, const Evidence& own, const Habits& habits);
  static Verdict suited_to_form(const Item& item, Verdict verdict);
  Decision decide(const Item& item, const Evidence& own, const Evidence& layer,
                  const Habits& habits, Footing& footing);

  SourceProject& project_;
  RuleSet& rules_;
  std::map<const SourceTile*, Evidence> tile_evidence_;
};

}  // namespace surefoot::io
