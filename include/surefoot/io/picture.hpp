#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "surefoot/base/result.hpp"
#include "surefoot/base/surface.hpp"
#include "surefoot/game/level.hpp"
#include "surefoot/io/art.hpp"
#include "surefoot/io/image.hpp"

namespace surefoot {

/// The colour in which pictures show a kind of geometry or marker.
Color color_of(Kind kind);
Color color_of(MarkerKind kind);

/// Draws a part of a level without a window. Places are in the level's units, y down; widths and
/// text sizes are in pixels. Everything is blended, and clipped to the picture.
class Picture {
 public:
  /// Shows `area`, as large as fits in `max_width` by `max_height` pixels.
  explicit Picture(const Rect& area, Color background = {24, 26, 34}, int max_width = 2400,
                   int max_height = 1600);

  /// Images that cannot be read are left out.
  void draw_art(const Art& art);
  /// Geometry, platforms with their paths, mechanisms, markers and the spawn. `opacity` is that of
  /// the insides: about 0.35 over art, and 1 without.
  void draw_collision(const Level& level, double opacity = 1);
  struct LegendEntry {
    std::string_view name;
    Color color;
  };
  /// Adds a strip below the picture that names the colours which `draw_collision` used, then yours.
  void add_legend(std::span<const LegendEntry> own = {});
  /// Adds a strip below the picture with a line of text.
  void add_caption(std::string_view text, Color color = {235, 235, 235});

  void fill_box(const Rect& box, Color color);
  void fill_polygon(std::span<const Vec2> points, Color color);
  void fill_circle(Vec2 middle, double radius_pixels, Color color);
  void draw_box(const Rect& box, Color color, double width = 1);
  void draw_line(Vec2 from, Vec2 to, Color color, double width = 1);
  void draw_path(std::span<const Vec2> points, Color color, double width = 1);
  /// ASCII, on a dark patch whose bottom middle is `at`. Size 1 is 12 pixels high.
  void draw_text(Vec2 at, std::string_view text, Color color, int size = 1);

  double pixels_per_unit() const { return scale_; }
  const Image& image() const { return image_; }
  Status save(const std::filesystem::path& png_file) const { return save_png(png_file, image_); }

 private:
  Vec2 to_pixels(Vec2 point) const;

  Rect area_;
  double scale_ = 1;
  Image image_;
  Kinds kinds_drawn_ = 0;
  unsigned markers_drawn_ = 0;
  std::map<std::string, Color> symbols_drawn_;
};

}  // namespace surefoot
