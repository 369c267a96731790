#include "io/import/structure.hpp"

#include <algorithm>
#include <cmath>

namespace surefoot::io {
namespace {

/// Calls `visit(x, y)` for a few thousand cells spread over the layer, and gives the stride.
template <class Visit>
std::size_t sample_cells(const SourceLayer& layer, Visit&& visit) {
  // Odd, so that it does not keep step with the width of a map.
  const std::size_t stride = layer.art.cells->count() / 4096 * 2 + 1;
  std::size_t until_next = 1;
  layer.art.cells->for_each([&](int x, int y, std::uint32_t) {
    if (--until_next != 0) return;
    until_next = stride;
    visit(x, y);
  });
  return stride;
}

bool collides_at(const SourceLayer& layer, Vec2 point) {
  const Stamp* stamp = stamp_at(layer, point);
  return stamp != nullptr && stamp->decision.meaning != Meaning::ignore;
}

}  // namespace

const Stamp* stamp_at(const SourceLayer& layer, Vec2 point) {
  if (!layer.art.cells) return nullptr;
  const Vec2 local = point - layer.art.offset;
  const auto index = [](double cells) {
    return static_cast<int>(std::floor(std::clamp(cells, -1e8, 1e8)));
  };
  const std::uint32_t stamp = cell_at(layer, index(local.x / layer.art.cell_size.x),
                                      index(local.y / layer.art.cell_size.y));
  return stamp != 0 ? &layer.stamps[stamp] : nullptr;
}

bool has_solid_cell(const SourceLevel& level, Vec2 point) {
  // Keeps the cost for each object bounded. No real map has its ground beyond so many layers.
  constexpr std::size_t most_layers = 64;
  const std::span<const SourceLayer> layers(level.layers.data(),
                                            std::min(level.layers.size(), most_layers));
  return std::any_of(layers.begin(), layers.end(), [&](const SourceLayer& layer) {
    const Stamp* stamp = stamp_at(layer, point);
    return stamp != nullptr && stamp->decision.meaning == Meaning::solid &&
           (stamp->decision.role == Role::none || stamp->decision.role == Role::item_block);
  });
}

std::uint32_t cell_at(const SourceLayer& layer, int x, int y) {
  std::uint32_t found = 0;
  layer.art.cells->for_each_in({x, y, x, y}, [&](int, int, std::uint32_t value) { found = value; });
  return found;
}

double stacked_share(const SourceLayer& layer) {
  double sampled = 0;
  double stacked = 0;
  sample_cells(layer, [&](int x, int y) {
    ++sampled;
    if (cell_at(layer, x, y + 1) != 0) ++stacked;
  });
  return sampled > 0 ? stacked / sampled : 0;
}

std::size_t walkable_cells(const SourceLayer& layer, const SourceLevel& level) {
  const Vec2 cell = layer.art.cell_size;
  const Vec2 size = size_of(level.bounds);
  const auto filled = static_cast<double>(layer.art.cells->count());
  if (filled * cell.x * cell.y > 0.95 * size.x * size.y) return 0;
  std::size_t score = 0;
  const std::size_t stride = sample_cells(layer, [&](int x, int y) {
    if (cell_at(layer, x, y - 1) == 0) score += cell_at(layer, x + 1, y) != 0 ? 4 : 1;
  });
  return std::max<std::size_t>(score * stride, filled > 0 ? 1 : 0);
}

double covered_share(const SourceLayer& layer, std::span<const Rect> boxes,
                     std::span<const SourceLayer* const> others) {
  std::vector<Vec2> surface;
  const Vec2 cell = layer.art.cell_size;
  sample_cells(layer, [&](int x, int y) {
    if (cell_at(layer, x, y - 1) != 0) return;
    surface.push_back(layer.art.offset + Vec2{(x + 0.5) * cell.x, (y + 0.5) * cell.y});
  });
  double tested = 0;
  double covered = 0;
  for (std::size_t at = 0; at < surface.size(); at += surface.size() / 128 + 1) {
    const Vec2 middle = surface[at];
    // Grass and the like are often drawn a cell above what collides.
    const Rect near{middle - Vec2{0, 0.75 * cell.y}, middle + Vec2{0, cell.y}};
    if (std::any_of(boxes.begin(), boxes.end(), [&](const Rect& box) { return meet(box, near); }) ||
        std::any_of(others.begin(), others.end(), [&](const SourceLayer* other) {
          return collides_at(*other, middle) || collides_at(*other, near.max);
        })) {
      ++covered;
    } else if (middle.y - layer.art.offset.y == 0.5 * cell.y) {
      continue;  // Nobody need trace the outside of a ceiling along the map's top edge.
    }
    ++tested;
  }
  return tested > 0 ? covered / tested : 0;
}

std::set<const SourceTile*> floor_tiles_of_full_layer(const SourceLayer& layer,
                                                      const SourceLevel& level) {
  constexpr double most_solid_share = 0.6;
  if (layer.art.cells->count() == 0 || walkable_cells(layer, level) > 0) return {};
  const CellBox& box = layer.art.cells->box();
  std::vector<std::size_t> inside(layer.stamps.size());
  std::set<const SourceTile*> floor;
  layer.art.cells->for_each([&](int x, int y, std::uint32_t stamp) {
    if (y == box.bottom) floor.insert(layer.stamps[stamp].tile);
    if (x > box.left && x < box.right && y > box.top && y < box.bottom) ++inside[stamp];
  });
  const auto air = static_cast<std::size_t>(std::ranges::max_element(inside) - inside.begin());
  floor.erase(layer.stamps[air].tile);
  double solid = 0;
  for (const Stamp& stamp : layer.stamps) {
    if (floor.contains(stamp.tile)) solid += static_cast<double>(stamp.cells);
  }
  if (solid > most_solid_share * static_cast<double>(layer.art.cells->count())) floor.clear();
  return floor;
}

std::vector<int> rightward_leanings(const SourceLayer& layer) {
  std::vector<int> leanings(layer.stamps.size());
  Vec2 last{-1e9, 0};
  std::uint32_t last_stamp = 0;
  layer.art.cells->for_each([&](int x, int y, std::uint32_t stamp) {
    if (layer.stamps[stamp].decision.meaning == Meaning::ignore) return;
    if (last == Vec2{x - 1.0, y + 0.0}) {
      ++leanings[last_stamp];
      --leanings[stamp];
    }
    last = {x + 0.0, y + 0.0};
    last_stamp = stamp;
  });
  return leanings;
}

}  // namespace surefoot::io
