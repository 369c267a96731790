#pragma once

#include <map>
#include <optional>
#include <vector>

#include "io/import/source_map.hpp"

namespace surefoot::io {

/// Fits a plain outline to tiles whose pictures leave much of them empty: half blocks, ramps and
/// undercut ledges. Tufts, rounded corners and holes change nothing, so floors stay smooth.
class Silhouettes {
 public:
  explicit Silhouettes(SourceProject& project) : project_(&project) {}

  /// From (0, 0) to (1, 1) over the tile's image. None means the whole image.
  const std::optional<Outline>& of(const SourceTile& tile);

 private:
  /// Which pixels of an image are opaque. It is empty if the image cannot be read.
  struct Mask {
    int width = 0;
    int height = 0;
    std::vector<bool> opaque{};
  };

  const Mask& mask_of(int image);

  SourceProject* project_;
  std::map<int, Mask> masks_;
  std::map<const SourceTile*, std::optional<Outline>> outlines_;
  double pixels_read_ = 0;
};

}  // namespace surefoot::io
