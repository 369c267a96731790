#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "surefoot/base/result.hpp"
#include "surefoot/base/vec.hpp"
#include "surefoot/io/image.hpp"

namespace surefoot {

namespace detail {
struct ArtLayers;
}

struct ArtImage {
  std::filesystem::path file{};
  bool found = false;                  ///< If not, loading gave a warning, and no sprite uses it.
  std::optional<Color> transparent{};  ///< A colour that stands for no colour.
};

/// Decodes the image and clears its transparent colour.
Result<Image> load_image(const ArtImage& image);

/// A part of an image on a parallelogram, which covers every flip, turn and stretch.
struct Sprite {
  int image = -1;  ///< An index into `Art::images`, or -1 for a plain patch of `tint`.
  Rect source{};   ///< In the image's pixels.
  Vec2 corner{};   ///< Where the source's top left goes, in the level's units.
  Vec2 across{};   ///< From there to its top right.
  Vec2 down{};     ///< From there to its bottom left.
  Color tint{255, 255, 255, 255};
  /// If it is the picture of something that vanishes or moves, its index in the `Level`, else -1.
  /// A platform's or a crate's sprite is given where that starts, whatever the view.
  int marker = -1;
  int platform = -1;
  int crate = -1;
};

/// A map's own tiles and images. Copies share the layers.
struct Art {
  std::vector<ArtImage> images{};
  std::optional<Color> background{};
  std::shared_ptr<const detail::ArtLayers> layers{};  ///< Null if there is nothing to draw.
};

struct ArtView {
  Rect area{};           ///< What the camera sees, in the level's units.
  double seconds = 0;    ///< Chooses the frame of animated tiles.
  bool parallax = true;  ///< Whether distant layers shift with the middle of `area`.
};

/// Calls `draw` with each sprite in view, from back to front.
void visit_sprites(const Art& art, const ArtView& view,
                   const std::function<void(const Sprite&)>& draw);

}  // namespace surefoot
