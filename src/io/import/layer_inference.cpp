#include "io/import/layer_inference.hpp"

#include "io/import/mechanisms.hpp"
#include "io/import/motion.hpp"
#include "io/words.hpp"

namespace surefoot::io {
namespace {

bool is_solid_sense(Sense sense) {
  return sense == Sense::ground || sense == Sense::slope || sense == Sense::collision;
}

bool is_for_actors(Sense sense) {
  return sense == Sense::actor || sense == Sense::enemy;
}

constexpr std::string_view not_the_players =
    "it is in a layer of spawns, but its class is not the player's";
constexpr std::string_view nothing_says = "nothing says what it is";

bool has_shapes(const Item& item) {
  return item.tile() != nullptr && !item.tile()->shapes.empty();
}

bool leads_somewhere(const Item& item) {
  const Property* to =
      item.object != nullptr ? find_property(item.object->tags, level_properties) : nullptr;
  return to != nullptr && !to->value.empty() && !to->is_reference && !to_number(to->value) &&
         !to_flag(to->value);
}

/// The designer may have meant this as scenery or a zone, so the report draws their eye to it.
std::string doubt_from_image(const Item& item) {
  const SourceTile* tile = item.tile();
  const Sense sense = tile != nullptr ? read_name(tile->image_name).sense : Sense::none;
  if (sense != Sense::water && sense != Sense::hazard && sense != Sense::ladder) return {};
  return ", despite the image's name " + in_quotes(tile->image_name);
}

constexpr int ruled_spawn_score = 100;

bool has_documented_name(const Tags& tags) {
  return is_documented_name(tags.name) || is_documented_name(tags.class_name);
}

std::string rule_title(const Rule& rule, const RuleSet& rules) {
  return "rule " + std::to_string(&rule - rules.rules.data() + 1);
}

/// A class beats a name, which beats a layer; and to name the player beats "start" alone.
int spawn_score(const Item& item, const Evidence& own) {
  if (item.decision().rule != nullptr) return ruled_spawn_score;
  if (own.stated) return 50;
  if (own.sense == Sense::spawner) return 0;
  const bool itself = own.sense == Sense::spawn || own.sense == Sense::player;
  int score = itself ? 10 + (own.names_player ? 8 : 0) + (own.sense == Sense::spawn ? 4 : 0) : 1;
  if (item.object != nullptr && !itself && item.object->tags.name.empty()) score += 2;
  if (item.object != nullptr && item.object->form == ObjectForm::point) ++score;
  return score;
}

}  // namespace

Hints LayerInference::LayerContext::hints_for(const Item& item) const {
  const std::string& name = item.class_name();
  if (is_documented_name(name)) return Hints::unused;
  // A class overrides its layer, except where the layer is only drawn.
  const bool overrides = is_mechanism_name(name) && without_hints.sense != Sense::art;
  return is_described && !overrides ? Hints::unused : Hints::used;
}

Evidence LayerInference::layer_evidence(const SourceLayer& layer, Hints hints) {
  Evidence evidence = read_layer_evidence(layer.tags, "the layer's", project_, hints);
  for (auto group = layer.groups.rbegin(); group != layer.groups.rend(); ++group) {
    Evidence outer = read_layer_evidence(**group, "its group's", project_, hints);
    // "Background/Walls" is background, but "Level/Walls" is walls.
    const bool overrules =
        outer.sense == Sense::art && evidence.rank() <= 5 && evidence.sense != Sense::collision;
    if (overrules || (outer.rank() > 1 && evidence.rank() <= 1) ||
        (outer.stated && !evidence.stated)) {
      evidence = std::move(outer);
    }
  }
  if (!evidence.stated && evidence.sense != Sense::collision && layer.art.parallax != Vec2{1, 1}) {
    return {.why = "the layer scrolls with parallax", .stated = MeaningAndRole{}};
  }
  if (evidence.says_passable && evidence.rank() <= 5) evidence.sense = Sense::art;
  return evidence;
}

/// An object inherits its tile's class and properties, and overrides those that it has too.
Evidence LayerInference::item_evidence(const Item& item, Hints hints) {
  if (item.object == nullptr) return tile_evidence(item, hints);
  if (item.object->form == ObjectForm::text) return {};
  const Tags& tags = item.object->tags;
  Evidence own = read_evidence(tags, "the", project_, hints);
  if (item.tile() == nullptr) return own;
  Evidence inherited = tile_evidence(item, hints);
  if (tags.name.empty() && tags.class_name.empty() && tags.properties.empty()) return inherited;
  if (!own.is_hearsay && (own.rank() >= 7 || own.sense == Sense::art)) return own;
  Evidence merged = read_evidence(merged_tags(*item.object), "the", project_, hints);
  if (merged.sense != own.sense) merged.is_hearsay = true;
  if (merged.sense != own.sense && merged.sense == inherited.sense) merged.why = inherited.why;
  return merged;
}

Evidence LayerInference::tile_evidence(const Item& item, Hints hints) {
  const SourceTile* tile = item.tile();
  const auto [known, fresh] = tile_evidence_.try_emplace({tile, hints});
  if (fresh) {
    known->second = read_evidence(tile->tags, "the tile's", project_, hints);
    known->second.is_hearsay = true;
    if (item.layer->kind == LayerKind::values && !known->second.why.empty()) {
      const std::string& why = known->second.why;
      known->second.why =
          (why.starts_with("the tile's class") ? "the value's name " : "the value's group ") +
          why.substr(why.find('"'));
    }
  }
  return known->second;
}

LayerInference::Habits LayerInference::habits_of(SourceLevel& level, SourceLayer& layer,
                                                 const LayerContext& context) {
  Habits habits;
  double all = 0;
  double shaped = 0;
  double boxed = 0;
  for_each_item(level, layer, [&](const Item& item) {
    const Evidence own = item_evidence(item, context.hints_for(item));
    if (layer.kind != LayerKind::values && !own.says_passable &&
        (own.sense == Sense::collision || (own.sense == Sense::ground && own.by_property))) {
      habits.solids_are_marked = true;
    }
    if (item.tile() == nullptr) return;
    const double cells = item.stamp != nullptr ? static_cast<double>(item.stamp->cells) : 1;
    all += cells;
    if (!has_shapes(item)) return;
    shaped += cells;
    const std::vector<Vec2>& first = item.tile()->shapes[0].points;
    const Vec2 size = size_of(box_around(first));
    if (first.size() == 4 && size.x > 0.95 && size.y > 0.95) boxed += cells;
  });
  // Whoever draws a box around a whole tile does so because tiles without one do not collide.
  habits.solids_have_shapes = shaped > 0.6 * all || boxed > 0.25 * all;
  return habits;
}

std::optional<LayerInference::Verdict> LayerInference::by_own_evidence(const Evidence& own,
                                                                       const Evidence& layer) {
  if (own.stated) return Verdict{*own.stated, own.why};
  if (own.sense == Sense::actor) return Verdict{Meaning::ignore, own.why};
  if (layer.stated && (layer.stated->meaning == Meaning::ignore || own.rank() < 7)) {
    return Verdict{*layer.stated, layer.why};
  }
  const bool blocks = is_solid_sense(own.sense) || own.sense == Sense::platform ||
                      (own.sense >= Sense::item_block && own.sense <= Sense::crumbling);
  // The same tiles are used again as decoration. An object's own class still counts there.
  if (blocks && own.is_hearsay && (layer.sense == Sense::art || is_for_actors(layer.sense)))
    return {};
  if (own.says_passable && (blocks || own.rank() <= 2) && own.sense != Sense::one_way) {
    const bool layer_is_zone = layer.rank() == 10;
    if (!layer_is_zone) return Verdict{Meaning::ignore, own.why};
    return {};
  }
  // A "Spawn" among the enemies is theirs.
  if ((own.sense == Sense::spawn || own.sense == Sense::spawner) && !own.names_player &&
      (is_for_actors(layer.sense) || layer.sense == Sense::pickup)) {
    return {};
  }
  if (const std::optional<MeaningAndRole> plain = plain_meaning(own.sense)) {
    const bool layer_says_how = layer.sense >= Sense::breakable && layer.sense <= Sense::moving;
    if (plain->meaning == Meaning::one_way && layer_says_how) return {};
    // A creature that is drawn among the scenery is part of it.
    if (plain->role == Role::enemy && layer.sense == Sense::art) return {};
    return Verdict{*plain, own.why};
  }
  // In a layer of hazards or one-way platforms, "collides" says only that it is there.
  if (!blocks || layer.rank() >= 8) return {};
  if (own.sense != Sense::platform) return Verdict{Meaning::solid, own.why};
  if (own.says_two_way) return Verdict{Meaning::solid, own.why + ", which says it is not one-way"};
  return Verdict{Meaning::solid, own.why, Footing::platform_word};
}

LayerInference::Verdict LayerInference::by_layer(const Item& item, const Evidence& own,
                                                 const Evidence& layer, const Habits& habits) {
  if (layer.sense == Sense::actor) return {Meaning::ignore, layer.why};
  const bool is_text = item.object != nullptr && item.object->form == ObjectForm::text;
  if (is_text && !(layer.sense == Sense::art && layer.is_documented)) {
    return {Meaning::label, "it is text"};
  }
  if (layer.sense == Sense::art) {
    const bool is_final = layer.is_documented || layer.says_passable || item.object != nullptr;
    return {Meaning::ignore, layer.why, is_final ? Footing::firm : Footing::art_name};
  }
  const std::optional<MeaningAndRole> plain = plain_meaning(layer.sense);
  const bool blocks = is_solid_sense(layer.sense) || layer.sense == Sense::platform;
  if (own.sense == Sense::art && (item.layer->kind != LayerKind::tiles || !plain)) {
    // Except that a "tree" or a "cloud" in a collision layer was put there to collide.
    if (item.object == nullptr || !blocks) return {Meaning::ignore, own.why};
  }
  if ((!plain || plain->meaning == Meaning::spawn) && !blocks && leads_somewhere(item)) {
    return {Meaning::exit, "the property " + in_quotes(item.property(level_properties)->name) +
                               " names where it leads"};
  }
  const bool plain_shape = item.object != nullptr && item.tile() == nullptr &&
                           item.object->tags.name.empty() && item.class_name().empty();
  if (plain && plain->meaning == Meaning::spawn && layer.sense != Sense::player &&
      item.object != nullptr && !item.class_name().empty() && item.layer->objects.size() > 1) {
    return {Meaning::ignore, std::string(not_the_players)};
  }
  if (plain) return {*plain, layer.why};
  if (layer.sense == Sense::material && plain_shape) return {Meaning::solid, layer.why};
  if (!blocks) return by_default(item, own, habits);
  if (layer.sense == Sense::collision) return {Meaning::solid, layer.why};
  if (habits.solids_are_marked) {
    return {Meaning::ignore, "others in the layer are marked as solid, and these are not"};
  }
  if (habits.solids_have_shapes && item.tile() != nullptr && !has_shapes(item)) {
    return {Meaning::ignore, "the layer's other tiles have collision shapes, and these have none"};
  }
  const std::string why = layer.why + doubt_from_image(item);
  if (layer.sense == Sense::platform && !own.says_two_way && !layer.says_two_way) {
    return {Meaning::solid, why, Footing::platform_word};
  }
  const bool mere_name = item.layer->kind != LayerKind::values && item.tile() != nullptr &&
                         !layer.by_property && own.rank() == 0;
  return {Meaning::solid, why, mere_name ? Footing::layer_name : Footing::firm};
}

LayerInference::Verdict LayerInference::by_default(const Item& item, const Evidence& own,
                                                   const Habits& habits) {
  const SourceTile* tile = item.tile();
  if (item.layer->kind == LayerKind::values && own.sense == Sense::material) {
    return {Meaning::solid, own.why};
  }
  if (const std::optional<MeaningAndRole> implied = meaning_by_mechanism(item)) {
    return {*implied, "the properties of a mechanism"};
  }
  if (tile != nullptr && !tile->image_name.empty()) {
    const Sense sense = read_name(tile->image_name).sense;
    const bool tells =
        (sense >= Sense::pickup && sense <= Sense::ladder && sense != Sense::wind) ||
        sense == Sense::hazard ||
        (item.object != nullptr && (sense == Sense::player || sense == Sense::enemy));
    if (tells) {
      return {plain_meaning(sense).value_or(MeaningAndRole{}),
              "the image's name " + in_quotes(tile->image_name)};
    }
  }
  if (habits.solids_are_marked && item.stamp != nullptr) {
    return {Meaning::ignore, "others in the layer are marked as solid, and these are not"};
  }
  // A named object with a shape is more likely a creature than a wall.
  const bool anonymous =
      item.object == nullptr || (item.object->tags.name.empty() && item.class_name().empty());
  if (has_shapes(item) && anonymous) {
    return {Meaning::solid, "the tiles have collision shapes", Footing::layer_name};
  }
  const bool could_be_ground = item.object == nullptr || (anonymous && tile == nullptr);
  return {Meaning::ignore, std::string(nothing_says),
          could_be_ground ? Footing::open : Footing::firm};
}

/// A word means what the thing that bears it can be.
LayerInference::Verdict LayerInference::suited_to_form(const Item& item, Verdict verdict) {
  const Meaning meaning = verdict.meaning;
  const bool blocks = meaning == Meaning::solid || meaning == Meaning::one_way;
  if (item.stamp != nullptr) {
    if (meaning == Meaning::crate) verdict.meaning = Meaning::solid;
    if (meaning == Meaning::platform) {
      return {Meaning::solid, verdict.why + ", though cells stay where they are"};
    }
    return verdict;
  }
  if (verdict.role == Role::enemy) {
    constexpr double largest_enemy_tiles = 4;
    const Vec2 extent = size_of(item.box());
    const ObjectForm form = item.object->form;
    if (form == ObjectForm::line || form == ObjectForm::polygon ||
        std::max(extent.x, extent.y) > largest_enemy_tiles * item.level->tile_size()) {
      return {Meaning::ignore, verdict.why + ", but it has the shape of a route or a region"};
    }
  }
  // A "locked door" that leads somewhere is a way out, and is not in the way.
  if (verdict.role == Role::lock && leads_somewhere(item)) return {Meaning::door, verdict.why};
  if (verdict.role != Role::none) return verdict;
  if (blocks && has_motion(item))
    return {Meaning::platform, verdict.why + ", with properties of motion"};
  if (item.object->form == ObjectForm::point && (blocks || verdict.footing == Footing::open)) {
    return {Meaning::ignore, "a point has no extent"};
  }
  const Vec2 size = size_of(box_around(item.object->square));
  const Vec2 whole = size_of(item.level->bounds);
  if (item.object->form == ObjectForm::box && (blocks || verdict.footing == Footing::open) &&
      size.x >= 0.9 * whole.x && size.y >= 0.9 * whole.y) {
    return {Meaning::ignore, "it covers the whole map, as a camera's bounds do"};
  }
  return verdict;
}

Decision LayerInference::decide(const Item& item, const Evidence& own, const Evidence& layer,
                                const Habits& habits, Footing& footing) {
  Decision decision{
      .rule = rules_.find(item, false),
      .says_one_way = own.says_one_way || layer.says_one_way,
      .says_slope = own.sense == Sense::slope || (own.rank() == 0 && layer.sense == Sense::slope),
      .confidence = Confidence::certain};
  Verdict verdict{Meaning::ignore, "no rule covers it"};
  if (const Rule* rule = decision.rule) {
    verdict = {{rule->meaning, rule->role}, rule_title(*rule, rules_)};
  } else if (own.stated || rules_.guess) {
    std::optional<Verdict> by_itself = by_own_evidence(own, layer);
    if (item.layer->kind == LayerKind::auto_tiles && layer.sense == Sense::art) by_itself.reset();
    decision.by_layer = !by_itself;
    if (by_itself) {
      verdict = *std::move(by_itself);
    } else if (item.layer->kind == LayerKind::auto_tiles) {
      verdict = {Meaning::ignore, "an auto layer is only drawn, except for tiles with tags"};
    } else {
      verdict = by_layer(item, own, layer, habits);
    }
    if (!own.stated) verdict = suited_to_form(item, std::move(verdict));
    const Evidence& source = decision.by_layer ? layer : own;
    const bool as_written = verdict.why == source.why && (source.stated || source.is_documented);
    if (!as_written) decision.confidence = Confidence::likely;
    if (verdict.why == nothing_says || verdict.why == not_the_players ||
        verdict.why.find(", despite") != std::string::npos) {
      decision.confidence = Confidence::doubtful;
    } else if (item.object != nullptr && own.says_passable && !own.by_property && own.rank() == 0 &&
               !decision.by_layer && layer.sense != Sense::art) {
      decision.confidence = Confidence::doubtful;
      decision.doubt = project_.keep("that word also names things that the player meets");
    } else if (source.is_shaky && verdict.why == source.why) {
      decision.confidence = Confidence::doubtful;
      decision.doubt = project_.keep("its other words are not understood");
    }
  }
  decision.meaning = verdict.meaning;
  decision.role = verdict.role;
  decision.why = project_.keep(std::move(verdict.why));
  footing = verdict.footing;
  return decision;
}

/// Decides again with the hints the other way, to see what they add or would add.
void LayerInference::weigh_hints(const Item& item, const LayerContext& context,
                                 Decision& decision) {
  const auto decided_with = [&](Hints hints) {
    Footing ignored = Footing::firm;
    return decide(item, item_evidence(item, hints), context.evidence(hints), context.habits,
                  ignored);
  };
  if (decision.role == Role::lock || decision.meaning == Meaning::lever) {
    decision.if_unlinked = decided_with(Hints::unused).meaning;
  }
  if (!decision.is_described || !decision.by_layer || decision.meaning == Meaning::ignore) return;
  const Decision hinted = decided_with(Hints::used);
  const bool overruled = !hinted.by_layer && hinted.meaning != decision.meaning;
  const bool is_mechanism = hinted.role != Role::none && hinted.role != Role::item_block;
  if (!overruled && (!is_mechanism || hinted.role == decision.role)) return;
  decision.confidence = Confidence::doubtful;
  decision.doubt = project_.keep(*hinted.why + " suggests " + std::string(meaning_text(hinted)));
}

LayerFindings LayerInference::infer(SourceLevel& level, SourceLayer& layer) {
  LayerContext context;
  context.without_hints = layer_evidence(layer, Hints::unused);
  const Evidence& plain = context.without_hints;
  context.is_described = plain.is_documented || plain.stated || has_documented_name(layer.tags);
  context.with_hints = context.is_described ? plain : layer_evidence(layer, Hints::used);
  context.habits = habits_of(level, layer, context);
  LayerFindings result{.layer = &layer, .evidence = context.with_hints};
  for_each_item(level, layer, [&](const Item& item) {
    const Hints hints = context.hints_for(item);
    const Evidence own = item_evidence(item, hints);
    Footing footing = Footing::firm;
    Decision& decision = item.decision();
    decision = decide(item, own, context.evidence(hints), context.habits, footing);
    decision.is_described = hints == Hints::unused;
    if (decision.rule == nullptr) weigh_hints(item, context, decision);
    level.compares_layers = level.compares_layers || footing != Footing::firm;
    result.findings.push_back({item, footing, spawn_score(item, own)});
  });
  return result;
}

void LayerInference::apply_late_rule(Finding& finding) {
  const Rule* rule = rules_.find(finding.item, true);
  Decision& decision = finding.item.decision();
  if (rule == decision.rule) return;
  decision = {.meaning = rule->meaning,
              .why = project_.keep(rule_title(*rule, rules_)),
              .rule = rule,
              .says_one_way = decision.says_one_way,
              .says_slope = decision.says_slope,
              .confidence = Confidence::certain,
              .role = rule->role};
  finding = {finding.item, Footing::firm, ruled_spawn_score};
}

}  // namespace surefoot::io
