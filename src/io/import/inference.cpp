#include "io/import/inference.hpp"

#include <algorithm>

#include "io/import/item_blocks.hpp"
#include "io/import/layer_inference.hpp"
#include "io/import/locks.hpp"
#include "io/import/structure.hpp"
#include "io/import/tile_doubts.hpp"
#include "io/words.hpp"

namespace surefoot::io {
namespace {

/// Comparing layers with each other is quadratic, and no real map has more that collide.
constexpr std::size_t most_layers_compared = 32;

/// The share of a layer's surface that collision must trace for the layer to be only its picture.
constexpr double least_cover = 0.55;

/// A layer is thick, as ground is and planks are not, if this share of its cells lie on others.
constexpr double thick_share = 0.4;

/// A box as a whole, and any other shape edge by edge, since the box around it is mostly air.
void add_boxes(const SourceObject& object, const SourceLayer& layer, std::vector<Rect>& boxes) {
  const std::vector<Vec2> points = outline_of(object, layer);
  if (object.points.empty()) boxes.push_back(box_around(points));
  for (std::size_t at = 0; at < object.points.size(); ++at) {
    if (at == 0 && object.form == ObjectForm::line) continue;
    boxes.push_back(box_around(std::array{points[at], at == 0 ? points.back() : points[at - 1]}));
  }
}

/// Settles what the layers of one level left unsure, by comparing them.
class LevelInference {
 public:
  LevelInference(SourceLevel& level, LayerInference& layers, SourceProject& project)
      : level_(&level), project_(&project) {
    for (SourceLayer& layer : level.layers) layers_.push_back(layers.infer(level, layer));
  }

  bool has_solid(bool count_platforms) const {
    return any_finding([&](const Finding& each) {
      return is_solid(each) && each.item.decision().role == Role::none &&
             (count_platforms || each.footing != Footing::platform_word);
    });
  }

  /// "Ground" is only a picture of the ground where a collision layer lies over it.
  void drop_covered_layers() {
    const Cover cover = firm_cover();
    std::size_t compared = 0;
    for (LayerFindings& layer : layers_) {
      const auto by_name = [&](const Finding& each) {
        return each.footing == Footing::layer_name ||
               (each.footing == Footing::platform_word && layer.evidence.sense == Sense::platform);
      };
      if (layer.layer->kind == LayerKind::objects) drop_traced_pictures(layer, cover);
      if (layer.layer->kind != LayerKind::tiles ||
          std::none_of(layer.findings.begin(), layer.findings.end(), by_name) ||
          ++compared > most_layers_compared) {
        continue;
      }
      std::vector<const SourceLayer*> others = cover.layers;
      std::erase(others, layer.layer);
      if (covered_share(*layer.layer, cover.boxes, others) < least_cover) continue;
      for (Finding& each : layer.findings) {
        if (by_name(each)) decide(each, Meaning::ignore, "another layer holds its collision");
      }
    }
  }

  /// With no word on what is solid, takes the layer that looks most like ground.
  void choose_ground(bool project_has_solid) {
    const bool solid_cells = any_finding([](const Finding& each) {
      return is_solid(each) && each.item.decision().role == Role::none &&
             each.item.stamp != nullptr && each.footing != Footing::platform_word;
    });
    LayerFindings* best = likeliest_ground(Footing::open);
    if (project_has_solid) {
      // A layer called "Main" is the ground if all that is solid so far is a few walls or planks.
      if (solid_cells || best == nullptr || !is_named_like_ground(*best) || project_->is_ldtk ||
          covered_share(*best->layer, firm_cover().boxes, {}) > 0.25) {
        return;
      }
    } else if (take_plain_shapes(best)) {
      return;
    }
    // The only tiles of a map are often left in a layer called "background".
    const bool is_backdrop = best == nullptr || walkable_cells(*best->layer, *level_) == 0;
    LayerFindings* art =
        project_has_solid || !is_backdrop ? nullptr : likeliest_ground(Footing::art_name);
    if (art != nullptr && walkable_cells(*art->layer, *level_) > 0) best = art;
    if (best == nullptr || (!project_has_solid && take_painted_floor(*best))) return;
    for (Finding& each : best->findings) {
      if (each.footing != Footing::open && each.footing != Footing::art_name) continue;
      decide(each, Meaning::solid,
             "nothing says what is solid, and this layer looks most like ground",
             Confidence::doubtful);
    }
  }

  /// Unexplained tiles are no worry where the map keeps its collision in a place of its own.
  void settle_unexplained_layers() {
    const bool has_collision = any_finding([](const Finding& each) {
      const Decision& decision = each.item.decision();
      const bool is_shape = each.item.tile() == nullptr && decision.role == Role::none;
      return is_solid(each) && decision.confidence != Confidence::doubtful &&
             (is_shape || each.item.layer->kind == LayerKind::values ||
              read_layer_name(each.item.layer->tags.name).sense == Sense::collision);
    });
    for (LayerFindings& layer : layers_) {
      if (layer.layer->kind != LayerKind::tiles) continue;
      if (!has_collision && layer.evidence.sense != Sense::front &&
          layer.evidence.sense != Sense::material)
        continue;
      for (Finding& each : layer.findings) {
        if (each.footing == Footing::open) each.item.decision().confidence = Confidence::likely;
      }
    }
  }

  void settle_platforms(bool has_other_solid) {
    for (LayerFindings& layer : layers_) {
      std::optional<bool> thick_layer;
      for (Finding& each : layer.findings) {
        if (each.footing != Footing::platform_word) continue;
        const std::string why = *each.item.decision().why;
        const SourceObject* object = each.item.object;
        bool thick = false;
        if (object != nullptr) {
          thick =
              object->form != ObjectForm::line &&
              size_of(box_around(outline_of(*object, *layer.layer))).y > 2 * level_->tile_size();
        } else if (layer.evidence.sense == Sense::platform) {
          if (!thick_layer) thick_layer = stacked_share(*layer.layer) > thick_share;
          thick = *thick_layer;
        }
        if (!has_other_solid) {
          decide(each, Meaning::solid, why + ", and nothing else is solid");
        } else if (thick) {
          decide(each, Meaning::solid, why + ", and it is too thick to jump through");
        } else {
          decide(each, Meaning::one_way, why + ", beside other things that are solid",
                 Confidence::doubtful);
        }
      }
    }
  }

  /// Of the two marks in a layer such as "start and end", the left one is the start.
  void split_start_from_end() {
    for (LayerFindings& layer : layers_) {
      const auto is_one_mark = [](const Finding& each) {
        const Decision& decision = each.item.decision();
        return decision.by_layer && decision.meaning == Meaning::goal &&
               (each.item.stamp == nullptr || each.item.stamp->cells == 1);
      };
      std::vector<Finding>& marks = layer.findings;
      if (marks.size() != 2 || !std::ranges::all_of(marks, is_one_mark) ||
          !read_name(layer.layer->tags.name).has(Sense::spawn)) {
        continue;
      }
      Finding& start = marks[left_of(marks[0].item) <= left_of(marks[1].item) ? 0 : 1];
      decide(start, Meaning::spawn, *start.item.decision().why + ", and it is the left one of two",
             Confidence::doubtful);
    }
  }

  /// "Passthrough" means one-way for thin ledges, but a mass of such tiles is walked through.
  void drop_thick_passthrough() {
    for (LayerFindings& layer : layers_) {
      if (layer.layer->kind != LayerKind::tiles || layer.evidence.sense != Sense::one_way ||
          !folded(layer.layer->tags.name).starts_with("pass") ||
          stacked_share(*layer.layer) <= thick_share) {
        continue;
      }
      for (Finding& each : layer.findings) {
        const Decision& decision = each.item.decision();
        if (!decision.by_layer || decision.meaning != Meaning::one_way) continue;
        decide(each, Meaning::ignore, *decision.why + ", and it is too thick for ledges",
               Confidence::doubtful);
      }
    }
  }

  void apply_late_rules(LayerInference& inference) {
    for (LayerFindings& layer : layers_) {
      for (Finding& each : layer.findings) inference.apply_late_rule(each);
    }
  }

  void choose_spawn() {
    std::vector<Finding*> candidates;
    for (LayerFindings& layer : layers_) {
      for (Finding& each : layer.findings) {
        if (each.item.decision().meaning == Meaning::spawn) candidates.push_back(&each);
      }
    }
    const auto best = std::max_element(candidates.begin(), candidates.end(), [](auto* a, auto* b) {
      return a->spawn_score < b->spawn_score;
    });
    for (Finding* other : candidates) {
      // Of several spawners, none is the player's.
      if (other == *best && (other->spawn_score > 0 || candidates.size() == 1)) continue;
      const bool named = other->item.object != nullptr && other->spawn_score >= 10;
      decide(*other, named ? Meaning::entry : Meaning::ignore,
             *other->item.decision().why +
                 ((*best)->spawn_score > 0 ? ", but another is the spawn" : ", one of several"));
    }
  }

 private:
  struct Cover {
    std::vector<Rect> boxes;
    std::vector<Rect> shapes;  ///< Those of the boxes that have no picture.
    std::vector<const SourceLayer*> layers;
  };

  static bool is_solid(const Finding& finding) {
    return finding.item.decision().meaning == Meaning::solid;
  }

  template <class Test>
  bool any_finding(Test&& test) const {
    return std::any_of(layers_.begin(), layers_.end(), [&](const LayerFindings& layer) {
      return std::any_of(layer.findings.begin(), layer.findings.end(), test);
    });
  }

  void decide(Finding& finding, Meaning meaning, std::string why,
              Confidence confidence = Confidence::likely) {
    finding.item.decision().meaning = meaning;
    finding.item.decision().confidence = confidence;
    finding.item.decision().why = project_->keep(std::move(why));
    finding.footing = Footing::firm;
  }

  /// The objects that collide, and the layers of cells that exist to collide.
  Cover firm_cover() const {
    Cover cover;
    for (const LayerFindings& layer : layers_) {
      const bool dedicated = layer.evidence.sense == Sense::collision || layer.evidence.stated ||
                             layer.layer->kind == LayerKind::values;
      if (layer.layer->art.cells && dedicated && cover.layers.size() < most_layers_compared) {
        cover.layers.push_back(layer.layer);
      }
      for (const SourceObject& object : layer.layer->objects) {
        const Meaning meaning = object.decision.meaning;
        if (meaning != Meaning::solid && meaning != Meaning::one_way) continue;
        add_boxes(object, *layer.layer, cover.boxes);
        if (object.tile == nullptr) add_boxes(object, *layer.layer, cover.shapes);
      }
    }
    return cover;
  }

  /// The same for a layer of tile objects, by a sample of their upper edges.
  void drop_traced_pictures(LayerFindings& layer, const Cover& cover) {
    constexpr std::size_t samples = 64;
    std::vector<Finding*> pictures;
    for (Finding& each : layer.findings) {
      if (each.footing == Footing::layer_name) pictures.push_back(&each);
    }
    double tested = 0;
    double traced = 0;
    for (std::size_t at = 0; at < pictures.size(); at += pictures.size() / samples + 1) {
      const Rect box = pictures[at]->item.box();
      const Rect top{{middle_of(box).x, box.min.y}, middle_of(box)};
      ++tested;
      if (std::ranges::any_of(cover.shapes, [&](const Rect& each) { return meet(each, top); })) {
        ++traced;
      }
    }
    if (traced < least_cover * tested) return;
    for (Finding* each : pictures)
      decide(*each, Meaning::ignore, "another layer holds its collision");
  }

  /// A foreground is more often drawn over the ground, unless it is the only thing with bulk.
  bool is_named_like_ground(const LayerFindings& layer) const {
    if (layer.evidence.sense != Sense::front) return layer.evidence.sense == Sense::main;
    const auto rivals = [&](const Finding& each) {
      const auto& cells = each.item.layer->art.cells;
      return is_solid(each) && (!cells || cells->count() >= layer.layer->art.cells->count());
    };
    return !any_finding(rivals) && stacked_share(*layer.layer) > thick_share;
  }

  LayerFindings* likeliest_ground(Footing among) {
    LayerFindings* best = nullptr;
    std::size_t best_score = 0;
    for (LayerFindings& layer : layers_) {
      if (!layer.layer->art.cells ||
          std::none_of(layer.findings.begin(), layer.findings.end(),
                       [&](const Finding& each) { return each.footing == among; })) {
        continue;
      }
      std::size_t score = walkable_cells(*layer.layer, *level_);
      if (layer.evidence.sense == Sense::main || layer.layer->kind == LayerKind::values)
        score *= 16;
      if (layer.evidence.sense == Sense::material) score *= 2;
      if (score > best_score || best == nullptr) best = &layer;
      best_score = std::max(best_score, score);
    }
    return best;
  }

  /// Where the likeliest layer is a backdrop or a few scattered props, looks for a layer that
  /// paints both the air and the ground.
  bool take_painted_floor(const LayerFindings& likeliest) {
    // Each cell of a floor scores 4, and one that stands alone scores 1.
    constexpr std::size_t least_score_per_cell = 3;
    const std::size_t score = walkable_cells(*likeliest.layer, *level_);
    const bool is_scattered = score < least_score_per_cell * likeliest.layer->art.cells->count() &&
                              stacked_share(*likeliest.layer) < thick_share;
    if (score > 0 && !is_scattered) return false;
    for (LayerFindings& layer : layers_) {
      if (layer.layer->kind != LayerKind::tiles || layer.findings.empty() ||
          layer.findings[0].footing != Footing::open) {
        continue;
      }
      const std::set<const SourceTile*> floor = floor_tiles_of_full_layer(*layer.layer, *level_);
      for (Finding& each : layer.findings) {
        if (each.footing != Footing::open || !floor.contains(each.item.tile())) continue;
        decide(each, Meaning::solid,
               "nothing says what is solid, and this tile lines the bottom of the map",
               Confidence::doubtful);
      }
      if (!floor.empty()) return true;
    }
    return false;
  }

  /// The left edge of an object, or of a stamp's only cell.
  static double left_of(const Item& item) {
    if (item.object != nullptr) return item.box().min.x;
    double left = 0;
    item.layer->art.cells->for_each([&](int x, int, std::uint32_t number) {
      if (&item.layer->stamps[number] == item.stamp) left = x * item.layer->art.cell_size.x;
    });
    return left;
  }

  /// Nameless shapes are the collision if they trace the tiles, or if there are no tiles.
  bool take_plain_shapes(const LayerFindings* tiles) {
    std::vector<Finding*> shapes;
    std::vector<Rect> boxes;
    for (LayerFindings& layer : layers_) {
      for (Finding& each : layer.findings) {
        if (each.footing != Footing::open || each.item.object == nullptr) continue;
        shapes.push_back(&each);
        add_boxes(*each.item.object, *layer.layer, boxes);
      }
    }
    if (shapes.empty() || (tiles != nullptr && walkable_cells(*tiles->layer, *level_) > 0 &&
                           covered_share(*tiles->layer, boxes, {}) < 0.5)) {
      return false;
    }
    for (Finding* each : shapes) {
      decide(*each, Meaning::solid, "nothing says what is solid, and these are plain shapes",
             Confidence::doubtful);
    }
    return true;
  }

  SourceLevel* level_;
  SourceProject* project_;
  std::vector<LayerFindings> layers_;
};

}  // namespace

void infer_meanings(SourceProject& project, RuleSet& rules) {
  rules.fit_to(project);
  for (SourceLevel& level : project.levels) level.project = &project;
  LayerInference layers(project, rules);
  std::vector<LevelInference> levels;
  levels.reserve(project.levels.size());
  for (SourceLevel& level : project.levels) levels.emplace_back(level, layers, project);
  // An LDtk project's layers mean the same in every level, even in one that leaves some empty.
  const auto anywhere = [&](bool count_platforms) {
    return project.is_ldtk && std::any_of(levels.begin(), levels.end(), [&](const auto& level) {
             return level.has_solid(count_platforms);
           });
  };
  const bool any_solid = anywhere(true);
  const bool any_but_platforms = anywhere(false);
  const bool has_late_rules = std::ranges::any_of(rules.rules, &Rule::keeps_guesses);
  for (LevelInference& level : levels) {
    level.drop_covered_layers();
    level.choose_ground(any_solid || level.has_solid(true));
    level.settle_platforms(any_but_platforms || level.has_solid(false));
    level.drop_thick_passthrough();
    level.split_start_from_end();
    level.settle_unexplained_layers();
    if (has_late_rules) level.apply_late_rules(layers);
    level.choose_spawn();
  }
  for (SourceLevel& level : project.levels) find_item_blocks(level);
  link_locks(project);
  doubt_unnamed_tiles(project);
  for (const Rule& rule : rules.rules) {
    if (rule.used) continue;
    project.warn(rule.json.place() + ": this rule matches nothing that earlier rules have left");
  }
}

}  // namespace surefoot::io
