#include "io/import/item_blocks.hpp"

#include <algorithm>

#include "io/import/structure.hpp"
#include "io/import/vocabulary.hpp"
#include "io/words.hpp"

namespace surefoot::io {
namespace {

bool is_layer_of_blocks(const SourceLayer& layer) {
  const std::vector<std::string> words = split_words(layer.tags.name);
  return read_layer_name(layer.tags.name).sense == Sense::ground &&
         std::ranges::any_of(words, [](const std::string& word) {
           return word.starts_with("block") || word.starts_with("brick");
         });
}

}  // namespace

bool is_inside_solid_cells(const SourceLevel& level, const Rect& box) {
  // A box that was drawn by hand may stick out of its cell a little.
  constexpr double slack = 0.2;
  const Vec2 inset = size_of(box) * slack;
  return std::ranges::all_of(corners({box.min + inset, box.max - inset}),
                             [&](Vec2 corner) { return has_solid_cell(level, corner); });
}

void find_item_blocks(SourceLevel& level) {
  constexpr double largest_block_tiles = 1.5;
  const double tile = level.tile_size();
  for (SourceLayer& layer : level.layers) {
    const bool holds_blocks = is_layer_of_blocks(layer);
    for (SourceObject& object : layer.objects) {
      Decision& decision = object.decision;
      if (decision.meaning != Meaning::pickup || decision.confidence == Confidence::certain ||
          decision.is_described) {
        continue;
      }
      const Rect box = box_around(outline_of(object, layer));
      const Vec2 size = size_of(box);
      if (std::max(size.x, size.y) > largest_block_tiles * tile) continue;
      const char* reason = nullptr;
      if (holds_blocks && size.x > 0) {
        reason = ", in a layer of blocks";
      } else if (is_inside_solid_cells(level, box) &&
                 !has_solid_cell(level, middle_of(box) + Vec2{0, tile})) {
        reason = ", sealed in a solid cell";
      } else {
        continue;
      }
      decision.meaning = Meaning::solid;
      decision.role = Role::item_block;
      decision.why = level.project->keep(*decision.why + reason);
    }
  }
}

}  // namespace surefoot::io
