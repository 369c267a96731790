#include "io/import/build.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/text.hpp"
#include "io/import/doors.hpp"
#include "io/import/evidence.hpp"
#include "io/import/grid_edits.hpp"
#include "io/import/item_blocks.hpp"
#include "io/import/mechanisms.hpp"
#include "io/import/motion.hpp"
#include "io/import/structure.hpp"
#include "io/import/surfaces.hpp"
#include "io/import/tile_outlines.hpp"
#include "io/limits.hpp"
#include "io/native_level.hpp"
#include "io/words.hpp"

namespace surefoot::io {
namespace {

static_assert(static_cast<int>(Meaning::lever) - static_cast<int>(Meaning::pickup) ==
              static_cast<int>(MarkerKind::flag_switch));

bool is_marker(Meaning meaning) {
  return meaning >= Meaning::pickup && meaning <= Meaning::lever;
}

MarkerKind marker_kind_of(Meaning meaning) {
  return static_cast<MarkerKind>(static_cast<int>(meaning) - static_cast<int>(Meaning::pickup));
}

bool is_whole_cell(const Outline& outline) {
  const auto at_corner = [](Vec2 p) { return (p.x == 0 || p.x == 1) && (p.y == 0 || p.y == 1); };
  return outline.points.size() == 4 && !outline.open &&
         std::all_of(outline.points.begin(), outline.points.end(), at_corner);
}

/// What all the levels of a project share while they are built.
struct BuildContext {
  SourceProject& project;
  const RuleSet& rules;
  Doors doors{project, rules};
  TileOutlines outlines{project, rules};
  /// The level and the marker that each object became.
  std::map<const SourceObject*, std::pair<std::size_t, std::size_t>> markers{};
  std::size_t pieces = 0;
  std::size_t points = 0;
};

class LevelBuilder {
 public:
  LevelBuilder(BuildContext& context, std::size_t index)
      : context_(context),
        index_(index),
        source_(context.project.levels[index]),
        tile_(source_.tile_size()) {}

  BuiltLevel build() {
    built_ = {.source = &source_, .level = {.name = source_.name, .tile_size = tile_}};
    for (SourceLayer& layer : source_.layers) {
      mended_ = false;
      if (layer.art.cells) add_cells(layer);
      for (SourceObject& object : layer.objects) add_object({&source_, &layer, nullptr, &object});
      note_fitted_tiles(layer);
      if (mended_) {
        context_.project.warn(
            source_.file + ": in the layer " + in_quotes(layer.path) +
            ", a polygon crosses itself or has no area, so only its edges collide");
      }
    }
    for (const Rect& ladder : ladders_through_floors_) open_floor_over(ladder, level());
    for (const SourceLayer& layer : source_.layers) {
      if (!layer.visible || layer.art.tint.a == 0) continue;
      built_.art.emplace_back(layer.art).measure();
    }
    if (context_.project.is_ldtk) std::reverse(built_.art.begin(), built_.art.end());
    return std::move(built_);
  }

 private:
  Level& level() { return built_.level; }

  void note_fitted_tiles(SourceLayer& layer) {
    std::size_t count = 0;
    for_each_item(source_, layer, [&](const Item& item) {
      if (context_.outlines.fits_to_art(item))
        count += item.stamp != nullptr ? item.stamp->cells : 1;
    });
    if (count == 0) return;
    built_.notes.push_back("layer " + in_quotes(layer.path) + ", " + counted(count, "tile") +
                           ": cut to the picture (no collision shape, and much of it is empty)");
  }

  void count_pieces(std::size_t pieces, std::size_t points) {
    context_.pieces += pieces;
    context_.points += points;
    if (context_.pieces > max_shapes || context_.points > max_points) {
      fail(source_.file +
               ": the level is over the limit of 1 million shapes and markers, or 8 million points",
           ErrorCode::over_limit);
    }
  }

  /// In units of the cell. A tile that is about the size of its cell counts as exactly that.
  std::vector<Outline> outlines_in_cell(const Item& item, int leaning) const {
    const Vec2 cell = item.layer->art.cell_size;
    Affine square = Affine::stretch({1 / cell.x, 1 / cell.y}) * item.stamp->square;
    std::vector<Outline> outlines = context_.outlines.of(item);
    if (outlines.empty()) {
      const Rule* rule = item.decision().rule;
      if (item.decision().says_slope && leaning != 0 && !(rule != nullptr && rule->outlines)) {
        return {{{{leaning > 0 ? 1.0 : 0.0, 0}, {1, 1}, {0, 1}}}};
      }
      const Outline box{corners(box_around(square))};
      Outline snapped = box;
      snap_to_edges(snapped, {0.25, 0.25});
      return {is_whole_cell(snapped) ? snapped : box};
    }
    for (Outline& outline : outlines) {
      outline.points = transformed(square, outline.points);
      snap_to_edges(outline, {std::max(0.02, 0.6 / cell.x), std::max(0.02, 0.6 / cell.y)});
    }
    return outlines;
  }

  void add_cells(SourceLayer& layer) {
    TileGrid pattern{.origin = layer.art.offset, .cell_size = layer.art.cell_size};
    std::vector<TileId> ids(layer.stamps.size());
    // Shapes that reach out of their cell cannot be part of a grid.
    std::vector<std::vector<Shape>> loose(layer.stamps.size());
    std::vector<int> leanings;
    bool any_loose = false;
    for (std::size_t number = 1; number < layer.stamps.size(); ++number) {
      Stamp& stamp = layer.stamps[number];
      const Item item{&source_, &layer, &stamp, nullptr};
      any_loose = any_loose || stamp.decision.meaning > Meaning::trigger;
      if (is_marker(stamp.decision.meaning)) count_pieces(stamp.cells, 0);
      if (!is_geometry(stamp.decision.meaning)) continue;
      if (stamp.decision.says_slope && leanings.empty()) leanings = rightward_leanings(layer);
      std::vector<Outline> outlines =
          outlines_in_cell(item, leanings.empty() ? 0 : leanings[number]);
      const std::vector<Shape> others = take_other_kinds(item, outlines, 1);
      if (!outlines.empty()) {
        const TileType type = tile_type(item, outlines, loose[number]);
        count(item, type.surface.kind);
        if (loose[number].empty()) ids[number] = id_of(type, pattern.types);
      }
      loose[number].insert(loose[number].end(), others.begin(), others.end());
      for (const Shape& shape : loose[number])
        count_pieces(stamp.cells, stamp.cells * shape.points.size());
      any_loose = any_loose || !loose[number].empty() || passes_through_floors(item);
    }
    for (TileGrid& grid : make_grids(*layer.art.cells, ids, pattern)) {
      if (context_.project.is_ldtk) clip_grid(grid, shifted(source_.bounds, layer.art.offset));
      level().grids.push_back(std::move(grid));
    }
    if (!any_loose) return;
    std::map<std::pair<int, Meaning>, std::size_t> markers_above;
    layer.art.cells->for_each([&](int x, int y, std::uint32_t number) {
      const Affine cell = Affine::shift(layer.art.offset) * Affine::stretch(layer.art.cell_size) *
                          Affine::shift({x + 0.0, y + 0.0});
      for (const Shape& shape : loose[number]) {
        level().shapes.push_back(
            {transformed(cell, shape.points), shape.surface, shape.open, shape.mechanism});
      }
      const Item item{&source_, &layer, &layer.stamps[number], nullptr};
      if (passes_through_floors(item)) ladders_through_floors_.push_back(box_around(cell));
      if (item.decision().meaning > Meaning::trigger) {
        add_cell_marker(item, cell.origin, markers_above, x);
      }
    });
    for (std::size_t number = 1; number < layer.stamps.size(); ++number) {
      const Meaning meaning = layer.stamps[number].decision.meaning;
      if (meaning == Meaning::pickup || meaning == Meaning::spawn)
        layer.art.stamps[number].shown = false;
    }
  }

  /// Enemies are not counted among the hazards.
  void count(const Item& item, Kind kind) {
    if (item.decision().role == Role::enemy) return;
    add_to_counts(built_.counts, kind, item.stamp != nullptr ? item.stamp->cells : 1);
  }

  /// Takes out the outlines that say they are of another kind than their tile, as the spikes on a
  /// half block do, and gives their shapes.
  std::vector<Shape> take_other_kinds(const Item& item, std::vector<Outline>& outlines,
                                      double tile_size) {
    std::vector<Shape> shapes;
    std::set<Kind> found;
    std::erase_if(outlines, [&](const Outline& outline) {
      const std::optional<Meaning> own = meaning_of_shape(item, outline);
      if (!own || *own == Meaning::ignore) return own.has_value();
      const Surface surface{.kind = kind_of(*own)};
      if (found.insert(surface.kind).second) count(item, surface.kind);
      for (Shape& shape : sound_shapes(outline, surface, tile_size, mended_)) {
        shapes.push_back(std::move(shape));
      }
      return true;
    });
    return shapes;
  }

  TileType tile_type(const Item& item, const std::vector<Outline>& outlines,
                     std::vector<Shape>& loose) {
    const Material material = material_of(item);
    TileType type{.surface = material.surface, .mechanism = material.mechanism};
    if (outlines.size() == 1 && is_whole_cell(outlines[0])) return type;
    bool inside = true;
    for (const Outline& outline : outlines) {
      const Rect box = box_around(outline.points);
      inside = inside && box.min.x >= 0 && box.min.y >= 0 && box.max.x <= 1 && box.max.y <= 1;
      for (Shape& shape : sound_shapes(outline, {.kind = type.surface.kind}, 1, mended_)) {
        shape.surface = type.surface;
        shape.mechanism = type.mechanism;
        loose.push_back(std::move(shape));
      }
    }
    if (!inside) return type;
    for (const Shape& shape : loose) {
      if (!shape.open) type.outlines.push_back(shape.points);
      for (std::size_t at = 1; shape.open && at < shape.points.size(); ++at) {
        const Shape edge{{shape.points[at - 1], shape.points[at]}};
        if (check_shape(edge, 1)) type.outlines.push_back(edge.points);
      }
    }
    loose.clear();
    return type;
  }

  TileId id_of(const TileType& type, std::vector<TileType>& types) const {
    auto same = std::find(types.begin(), types.end(), type);
    if (same == types.end()) {
      if (types.size() >= 8192) {
        fail(source_.file + ": a layer is over the limit of 8,192 different tile shapes",
             ErrorCode::over_limit);
      }
      same = types.insert(same, type);
    }
    return static_cast<TileId>(same - types.begin() + 1);
  }

  /// Cells of a goal or door that stand on each other are one, as a flag is with its pole.
  void add_cell_marker(const Item& item, Vec2 corner,
                       std::map<std::pair<int, Meaning>, std::size_t>& above, int column) {
    const Meaning meaning = item.decision().meaning;
    const Affine square = Affine::shift(corner) * item.stamp->square;
    const Rect area = box_around(square);
    if (meaning == Meaning::spawn) {
      if (!built_.spawn) built_.spawn = feet_of(area);
      return;
    }
    if (!is_marker(meaning)) return;
    const auto [upper, fresh] = above.try_emplace({column, meaning}, level().markers.size());
    if (!fresh && meaning != Meaning::pickup &&
        level().markers[upper->second].area.max.y >= area.min.y) {
      Marker& marker = level().markers[upper->second];
      marker.area = box_around(marker.area, area);
      add_to_counts(built_.counts, marker.kind);
      return;
    }
    upper->second = level().markers.size();
    if (meaning == Meaning::pickup) {
      ArtPiece& piece = item.layer->art.pieces.emplace_back(
          item.layer->art.stamps[item.stamp - item.layer->stamps.data()]);
      piece.place(Affine::shift(-item.layer->art.offset) * square);
      piece.sprite.marker = static_cast<int>(level().markers.size());
    }
    add_marker(item, area);
  }

  void add_marker(const Item& item, const Rect& area) {
    const Meaning meaning = item.decision().meaning;
    Marker marker{.kind = marker_kind_of(meaning), .area = area};
    const bool is_text = meaning == Meaning::label && item.object != nullptr;
    marker.name = is_text ? item.object->tags.name : context_.doors.marker_name(item);
    marker.needs_all_pickups = is_set(item, "needsallpickups");
    if (const Rule* rule = item.decision().rule) {
      marker.to_level = short_text(rule->json["to_level"]);
      marker.to_entry = short_text(rule->json["to_entry"]);
      marker.needs_all_pickups = rule->json["needs_all_pickups"].flag(marker.needs_all_pickups);
    }
    add_marker_mechanism(item, marker);
    // A door that leads nowhere opens onto itself.
    if (meaning == Meaning::door && marker.to_level.empty() && marker.to_entry.empty()) {
      marker.to_entry = marker.name;
    }
    if (item.object != nullptr) context_.markers[item.object] = {index_, level().markers.size()};
    add_to_counts(built_.counts, marker.kind);
    level().markers.push_back(std::move(marker));
  }

  /// A point stands for something about a tile in size.
  Rect area_of(const Item& item) const {
    Rect area = box_around(outline_of(*item.object, *item.layer));
    const Meaning meaning = item.decision().meaning;
    const bool stands = meaning > Meaning::pickup && meaning != Meaning::lever;
    if (area.min.x == area.max.x) {
      const double half = (meaning == Meaning::platform ? 1.5 : 0.5) * tile_;
      area = {area.min - Vec2{half, 0}, area.max + Vec2{half, 0}};
    }
    if (area.min.y == area.max.y) {
      area.min.y -= (stands ? 2 : 0.5) * tile_;
      area.max.y += stands ? 0 : 0.5 * tile_;
    }
    return area;
  }

  std::vector<Shape> shapes_of(const Item& item, const Material& material) {
    const SourceObject& object = *item.object;
    const Surface& surface = material.surface;
    std::vector<Outline> outlines = context_.outlines.of(item);
    const Affine square = Affine::shift(item.layer->art.offset) * object.square;
    for (Outline& outline : outlines) outline.points = transformed(square, outline.points);
    if (outlines.empty() || !object.points.empty()) {
      outlines = {{outline_of(object, *item.layer), object.form == ObjectForm::line}};
      const Vec2 size = size_of(box_around(outlines[0].points));
      const bool needs_inside = surface.kind == Kind::ladder || surface.kind == Kind::water;
      const bool is_mechanism = item.decision().role != Role::none;
      if (size == Vec2{} && is_mechanism) {
        // A point marks where it stands.
        const Vec2 feet = outlines[0].points[0];
        outlines = {{corners({feet - Vec2{tile_ / 2, tile_}, feet + Vec2{tile_ / 2, 0}})}};
      } else if (size == Vec2{} || (needs_inside && (size.x == 0 || size.y == 0))) {
        outlines = {{corners(area_of(item))}};
      }
    }
    std::vector<Shape> shapes = take_other_kinds(item, outlines, tile_);
    for (Outline& outline : outlines) {
      count_pieces(1, outline.points.size());
      for (Shape& shape : sound_shapes(std::move(outline), surface, tile_, mended_)) {
        shape.mechanism = material.mechanism;
        shapes.push_back(std::move(shape));
      }
    }
    return shapes;
  }

  template <class Change>
  static void change_sprites(const Item& item, Change&& change) {
    for (int at = 0; item.object->piece >= 0 && at < item.object->piece_count; ++at) {
      change(item.layer->art.pieces[item.object->piece + at]);
    }
  }

  void add_object(const Item& item) {
    const Meaning meaning = item.decision().meaning;
    const auto next = [](const auto& list) { return static_cast<int>(list.size()); };
    const Role role = item.decision().role;
    const bool may_move =
        meaning == Meaning::hazard || (is_geometry(meaning) && role != Role::none);
    const bool ruled_path = item.ruled("path").size() > 0;
    if (meaning == Meaning::platform || (may_move && (ruled_path || has_motion(item)))) {
      add_platform(item);
    } else if (role == Role::item_block && is_inside_solid_cells(source_, item.box())) {
      return;  // The cell is the block.
    } else if (is_geometry(meaning)) {
      const Material material = material_of(item);
      for (Shape& shape : shapes_of(item, material)) level().shapes.push_back(std::move(shape));
      count(item, material.surface.kind);
      if (passes_through_floors(item)) ladders_through_floors_.push_back(item.box());
    } else if (meaning == Meaning::crate) {
      change_sprites(item, [&](ArtPiece& piece) { piece.sprite.crate = next(level().crates); });
      const Rule* rule = item.decision().rule;
      const double mass = std::clamp(item.number("mass", 0, 1e9).value_or(1), 1e-3, 1e6);
      level().crates.push_back(
          {area_of(item), rule != nullptr ? rule->json["mass"].number(mass) : mass});
      level().crates.back().pushable = item.ruled("pushable").flag(is_set(item, "pushable"));
      ++built_.counts.crate;
    } else if (meaning == Meaning::spawn) {
      change_sprites(item, [](ArtPiece& piece) { piece.shown = false; });
      built_.spawn = feet_of(area_of(item));
      built_.spawn_height = size_of(area_of(item)).y;
    } else if (is_marker(meaning)) {
      change_sprites(item, [&](ArtPiece& piece) { piece.sprite.marker = next(level().markers); });
      add_marker(item, area_of(item));
    }
  }

  void add_platform(const Item& item) {
    if (!motions_) motions_.emplace(source_);
    const SourceObject& object = *item.object;
    const bool is_hazard = item.decision().meaning == Meaning::hazard;
    const Material material = material_of(item);
    std::vector<Shape> shapes;
    if (object.form == ObjectForm::line && !is_hazard && !has_motion(item)) {
      // A line among other platforms is the route of one. Alone, it has a plank put on it.
      const std::vector<SourceObject>& others = item.layer->objects;
      const auto is_body = [](const SourceObject& each) {
        return each.decision.meaning == Meaning::platform && each.form != ObjectForm::line;
      };
      if (std::any_of(others.begin(),
                      others.begin() + std::min<std::ptrdiff_t>(std::ssize(others), 1000), is_body))
        return;
      const Vec2 start = object.points[0] + item.layer->art.offset;
      shapes = {{corners({start - Vec2{1.5 * tile_, 0}, start + Vec2{1.5 * tile_, 0.5 * tile_}}),
                 material.surface, false, material.mechanism}};
    } else {
      shapes = shapes_of(item, material);
    }
    if (shapes.empty()) return;
    Rect box = box_around(shapes[0].points);
    for (const Shape& shape : shapes) box = box_around(box, box_around(shape.points));
    Motion motion = motions_->find(item, box);
    item.object->path = std::make_shared<const Path>(motion.path);
    count_pieces(0, shapes.size() * motion.path.waypoints.size());
    for (Waypoint& stop : motion.path.waypoints) stop.at = stop.at + Vec3{box.min.x, box.min.y, 0};
    change_sprites(item, [&](ArtPiece& piece) {
      piece.sprite.platform = static_cast<int>(level().platforms.size());
    });
    for (Shape& shape : shapes) {
      shape.points = transformed(Affine::shift(-box.min), shape.points);
      level().platforms.push_back({std::move(shape), motion.path, moves_when_of(item)});
    }
    if (is_hazard) {
      count(item, Kind::hazard);
    } else {
      ++built_.counts.platform;
    }
    Decision& decision = item.decision();
    decision.travel_is_guessed = motion.is_guessed;
    if (motion.is_guessed || (motion.why.empty() && decision.rule == nullptr)) {
      decision.confidence = Confidence::doubtful;
      decision.doubt = context_.project.keep("nothing says how far it travels");
    }
    const std::string subject =
        "layer " + in_quotes(item.layer->path) + ", object " + object.id + ": ";
    built_.notes.push_back(
        motion.why.empty()
            ? subject + "nothing says where it goes, so it stays still; a rule can give it a path"
            : subject + "moves at " + detail::brief_text(motion.path.speed) +
                  " pixels a second, by " + motion.why);
  }

  BuildContext& context_;
  std::size_t index_;
  SourceLevel& source_;
  double tile_;
  BuiltLevel built_;
  std::optional<MotionFinder> motions_;
  std::vector<Rect> ladders_through_floors_;
  bool mended_ = false;
};

}  // namespace

std::vector<BuiltLevel> build_levels(SourceProject& project, const RuleSet& rules) {
  BuildContext context{project, rules};
  std::vector<BuiltLevel> levels;
  for (std::size_t index = 0; index < project.levels.size(); ++index) {
    BuiltLevel& built = levels.emplace_back(LevelBuilder(context, index).build());
    built.level.tile_size = rules.setting(*built.source, "tile_size").number(built.level.tile_size);
    if (const Json limit = rules.setting(*built.source, "fall_limit"))
      built.level.fall_limit = limit.number();
    if (const Json goal = rules.setting(*built.source, "goal")) {
      built.level.markers.push_back({.kind = MarkerKind::goal,
                                     .name = "goal",
                                     .area = read_corners(goal, built.level.tile_size)});
      ++built.counts.goal;
    }
  }
  for (const auto& [object, place] : context.markers) {
    const std::optional<Doors::Destination> destination = context.doors.destination(object);
    if (!destination) continue;
    const auto entry = context.markers.find(destination->entry);
    BuiltLevel& built = levels[place.first];
    built.door_levels[place.second] = destination->level;
    built.level.markers[place.second].to_entry =
        entry == context.markers.end()
            ? ""
            : levels[entry->second.first].level.markers[entry->second.second].name;
  }
  return levels;
}

}  // namespace surefoot::io
