#include "io/import/tile_doubts.hpp"

#include <algorithm>
#include <map>

#include "io/import/structure.hpp"

namespace surefoot::io {
namespace {

/// Looking at a cell's neighbours is slow beside reading it, so large layers are sampled.
constexpr std::size_t most_cells_studied = 20'000;
/// The share of a tile's cells that must be used in one way for that to be its habit.
constexpr double habit_share = 0.8;

/// How the cells of one tile lie among the others.
struct TileUse {
  double cells = 0;
  double floating = 0;  ///< With air above and below.
  double topmost = 0;   ///< With air above.
  /// By the tile beneath, the cells that have air above and stand on another tile.
  std::map<const SourceTile*, double> standing_on{};
};

using TileUses = std::map<const SourceTile*, TileUse>;

TileUses study(const SourceLayer& layer) {
  TileUses uses;
  const auto solid_at = [&](int x, int y) -> const SourceTile* {
    const Stamp& stamp = layer.stamps[cell_at(layer, x, y)];
    return stamp.decision.meaning == Meaning::solid ? stamp.tile : nullptr;
  };
  const CellBox& box = layer.art.cells->box();
  // Odd, so that it does not keep step with the width of a map.
  const std::size_t stride = layer.art.cells->count() / most_cells_studied * 2 + 1;
  std::size_t seen = 0;
  layer.art.cells->for_each([&](int x, int y, std::uint32_t number) {
    if (seen++ % stride != 0) return;
    const SourceTile* tile = layer.stamps[number].tile;
    TileUse& use = uses[tile];
    ++use.cells;
    if (y == 0 || solid_at(x, y - 1) != nullptr) return;
    ++use.topmost;
    const SourceTile* below = solid_at(x, y + 1);
    if (below == nullptr && y < box.bottom) ++use.floating;
    if (below != nullptr && below != tile) ++use.standing_on[below];
  });
  return uses;
}

const char* doubt_from_use(const TileUse& use, const TileUses& all) {
  if (use.cells == 0) return nullptr;
  if (use.floating > 1 && use.floating >= habit_share * use.cells) {
    return "it is used only for thin ledges, so it may be one-way";
  }
  // Grass stands on earth, which is never the surface. Spikes stand on grass, which usually is.
  double on_surface_tiles = 0;
  for (const auto& [below, cells] : use.standing_on) {
    const auto other = all.find(below);
    if (other != all.end() && other->second.topmost >= other->second.cells / 3) {
      on_surface_tiles += cells;
    }
  }
  if (on_surface_tiles < habit_share * use.cells) return nullptr;
  return "it only stands on top of the ground, so it may be a hazard or a decoration";
}

bool is_solid_by_layer(const Stamp& stamp) {
  const Decision& decision = stamp.decision;
  return stamp.tile != nullptr && decision.by_layer && decision.meaning == Meaning::solid &&
         decision.role == Role::none;
}

void doubt_layer(SourceLayer& layer, SourceProject& project) {
  const Stamp* commonest = nullptr;
  for (const Stamp& stamp : layer.stamps) {
    if (stamp.tile != nullptr && (commonest == nullptr || stamp.cells > commonest->cells)) {
      commonest = &stamp;
    }
  }
  const auto is_candidate = [&](const Stamp& stamp) {
    return is_solid_by_layer(stamp) && stamp.tile != commonest->tile && stamp.tile->shapes.empty();
  };
  if (std::ranges::none_of(layer.stamps, is_candidate)) return;
  TileUses uses = study(layer);
  for (Stamp& stamp : layer.stamps) {
    if (!is_candidate(stamp)) continue;
    const char* doubt = doubt_from_use(uses[stamp.tile], uses);
    if (doubt == nullptr && layer.kind == LayerKind::values) {
      doubt = "the layer has several values, and nothing says how they differ";
    }
    if (doubt == nullptr) continue;
    stamp.decision.confidence = Confidence::doubtful;
    stamp.decision.doubt = project.keep(doubt);
  }
}

}  // namespace

void doubt_unnamed_tiles(SourceProject& project) {
  for (SourceLevel& level : project.levels) {
    for (SourceLayer& layer : level.layers) {
      if (layer.art.cells) doubt_layer(layer, project);
    }
  }
}

}  // namespace surefoot::io
