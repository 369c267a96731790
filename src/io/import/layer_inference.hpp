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

  /// Leaves out the rules that keep guesses.
  LayerFindings infer(SourceLevel& level, SourceLayer& layer);
  /// Lets such a rule overrule what has been found, if it is the first to match.
  void apply_late_rule(Finding& finding);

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

  /// What a layer says to each of its items.
  struct LayerContext {
    bool is_described = false;  ///< By one of the manual's names, or the property "surefoot".
    Evidence with_hints{};
    Evidence without_hints{};
    Habits habits{};

    /// Whether hints have a say in what the item is.
    Hints hints_for(const Item& item) const;
    const Evidence& evidence(Hints hints) const {
      return hints == Hints::used ? with_hints : without_hints;
    }
  };

  Evidence layer_evidence(const SourceLayer& layer, Hints hints);
  Evidence item_evidence(const Item& item, Hints hints);
  Evidence tile_evidence(const Item& item, Hints hints);
  Habits habits_of(SourceLevel& level, SourceLayer& layer, const LayerContext& context);
  static std::optional<Verdict> by_own_evidence(const Evidence& own, const Evidence& layer);
  static Verdict by_layer(const Item& item, const Evidence& own, const Evidence& layer,
                          const Habits& habits);
  static Verdict by_default(const Item& item, const Evidence& own, const Habits& habits);
  static Verdict suited_to_form(const Item& item, Verdict verdict);
  Decision decide(const Item& item, const Evidence& own, const Evidence& layer,
                  const Habits& habits, Footing& footing);
  void weigh_hints(const Item& item, const LayerContext& context, Decision& decision);

  SourceProject& project_;
  RuleSet& rules_;
  std::map<std::pair<const SourceTile*, Hints>, Evidence> tile_evidence_;
};

}  // namespace surefoot::io
