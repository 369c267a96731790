#include "io/import/silhouettes.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "io/image.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::io {
namespace {

/// Keeps the time and memory of a load in step with the map, whatever its images claim.
constexpr double most_pixels = 4096 * 2048;
constexpr std::size_t most_tiles = 8192;

/// A picture is sampled this many times each way, and lengths below are in samples.
constexpr int samples = 16;
/// Ends of a cut lie on eighths, so that neighbouring tiles agree.
constexpr int notch = 2;
constexpr int least_cut = 4;
constexpr int most_misfit = 40;

/// For each column, a bit for each opaque row.
using Columns = std::array<std::uint16_t, samples>;

/// A straight cut into the top or bottom, by its depth at the two ends of a run of columns.
struct Cut {
  int left = 0;
  int right = 0;

  double depth(double share) const { return left + (right - left) * share; }
};

double share_of(std::size_t column, std::size_t count) {
  return (static_cast<double>(column) + 0.5) / static_cast<double>(count);
}

Cut fit_cut(const std::vector<int>& depths) {
  Cut best;
  double least_error = samples * samples;
  for (int left = 0; left <= samples; left += notch) {
    for (int right = 0; right <= samples; right += notch) {
      const Cut cut{left, right};
      // A ragged edge is level; it takes a clear lean to make a slope.
      if (left != right && std::abs(left - right) < least_cut) continue;
      double error = left != right ? static_cast<double>(depths.size()) / 2 : 0;
      for (std::size_t i = 0; i < depths.size(); ++i) {
        error += std::abs(cut.depth(share_of(i, depths.size())) - depths[i]);
      }
      if (error < least_error) least_error = error, best = cut;
    }
  }
  return std::max(best.left, best.right) >= least_cut ? best : Cut{};
}

std::optional<Outline> fit_outline(const Columns& columns) {
  int first = 0;
  int end = samples;
  while (first < end && columns[first] == 0) ++first;
  while (end > first && columns[end - 1] == 0) --end;
  if (first == end) return {};
  first = first < least_cut ? 0 : first / notch * notch;
  end = samples - end < least_cut ? samples : (end + notch - 1) / notch * notch;

  std::vector<int> above;
  std::vector<int> below;
  for (int x = first; x < end; ++x) {
    above.push_back(std::countr_zero(columns[x]));
    below.push_back(std::countl_zero(columns[x]));
  }
  const Cut top = fit_cut(above);
  const Cut bottom = fit_cut(below);
  const int left_height = samples - top.left - bottom.left;
  const int right_height = samples - top.right - bottom.right;
  if (std::min(left_height, right_height) < 0 || left_height + right_height == 0 ||
      (left_height + right_height) * (end - first) == 2 * samples * samples) {
    return {};
  }
  // What is drawn outside the outline, and what is left open to the top or bottom inside it.
  double misfit = 0;
  for (std::size_t i = 0; i < above.size(); ++i) {
    const double share = share_of(i, above.size());
    const double height = samples - top.depth(share) - bottom.depth(share);
    misfit += columns[first + i] == 0 ? height
                                      : std::abs(top.depth(share) - above[i]) +
                                            std::abs(bottom.depth(share) - below[i]);
  }
  if (misfit > most_misfit) return {};

  const auto point = [](int x, int y) { return Vec2{x + 0.0, y + 0.0} * (1.0 / samples); };
  Outline outline{{point(first, top.left), point(end, top.right)}};
  if (right_height > 0) outline.points.push_back(point(end, samples - bottom.right));
  if (left_height > 0) outline.points.push_back(point(first, samples - bottom.left));
  return outline;
}

}  // namespace

const Silhouettes::Mask& Silhouettes::mask_of(int image) {
  const auto [known, fresh] = masks_.try_emplace(image);
  Mask& mask = known->second;
  if (!fresh) return mask;
  const ArtImage& source = project_->images[image];
  const Vec2 size = project_->sources.image_size(source.file).value_or(Vec2{});
  if (pixels_read_ + size.x * size.y > most_pixels) {
    project_->warn(path_text(source.file) +
                   ": only 8 million pixels are read to fit tiles to their pictures, so its tiles "
                   "collide whole");
    return mask;
  }
  pixels_read_ += size.x * size.y;
  if (size == Vec2{}) return mask;
  if (const Result<Image> picture = project_->sources.read_image(source)) {
    mask = {picture->width, picture->height, {}};
    mask.opaque.reserve(picture->pixels.size());
    for (const Color pixel : picture->pixels) mask.opaque.push_back(pixel.a >= 64);
  }
  return mask;
}

const std::optional<Outline>& Silhouettes::of(const SourceTile& tile) {
  const auto [known, fresh] = outlines_.try_emplace(&tile);
  const Sprite& sprite = tile.art.sprite;
  if (!fresh || sprite.image < 0 || outlines_.size() > most_tiles) return known->second;
  const Mask& mask = mask_of(sprite.image);
  const Rect& source = sprite.source;
  if (!(source.min.x >= 0 && source.min.y >= 0 && source.min.x < source.max.x &&
        source.min.y < source.max.y && source.max.x <= mask.width && source.max.y <= mask.height)) {
    return known->second;
  }
  const auto pixel = [](double from, double to, int sample) {
    return static_cast<std::size_t>(from + (to - from) * share_of(sample, samples));
  };
  Columns columns{};
  for (int x = 0; x < samples; ++x) {
    for (int y = 0; y < samples; ++y) {
      const std::size_t at =
          pixel(source.min.y, source.max.y, y) * mask.width + pixel(source.min.x, source.max.x, x);
      if (mask.opaque[at]) columns[x] = static_cast<std::uint16_t>(columns[x] | 1U << y);
    }
  }
  return known->second = fit_outline(columns);
}

}  // namespace surefoot::io
