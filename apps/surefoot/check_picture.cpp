#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <set>

#include "searching.hpp"
#include "surefoot/io/picture.hpp"

namespace surefoot::app {
namespace {

constexpr Color night{24, 26, 34};
constexpr Color reached_color{52, 84, 140};
constexpr Color route_color{255, 255, 255, 200};
constexpr Color side_route_color{150, 220, 255, 170};
constexpr Color unreached_color{255, 120, 200};
constexpr Color missed_color{255, 70, 70};
constexpr Color trap_color{255, 140, 0};
constexpr Color rule_color{150, 150, 160};
constexpr Color tight_color{255, 240, 60};

Color with_alpha(Color color, std::uint8_t alpha) {
  color.a = alpha;
  return color;
}

Vec2 centre_of(const Rect& box) {
  return (box.min + box.max) * 0.5;
}

/// With room above for the jumps.
Rect framed(const LoadedLevel& loaded) {
  const double tile = loaded.level.tile_size;
  const Rect all = bounds(loaded.level);
  return {Vec2{std::min(all.min.x, loaded.bounds.min.x) - 2 * tile,
               std::min(all.min.y - 4 * tile, loaded.bounds.min.y - tile)},
          Vec2{std::max(all.max.x, loaded.bounds.max.x) + 2 * tile,
               std::max(all.max.y, loaded.bounds.max.y) + tile}};
}

/// A long level is cut into strips, which the picture shows one below the other.
struct StripLayout {
  explicit StripLayout(Vec2 tiles) {
    constexpr double longest_strip_tiles = 160;
    constexpr double most_strips = 40;
    constexpr double best_tile_pixels = 28;
    constexpr double readable_tile_pixels = 12;
    constexpr double most_pixels = 40e6;
    constexpr double longest_side = 7900;
    // More strips than make the whole square would only make it long the other way.
    strips = static_cast<int>(std::ceil(
        std::min({tiles.x / longest_strip_tiles, std::sqrt(4 * tiles.x / tiles.y), most_strips})));
    const Vec2 strip{tiles.x / strips, tiles.y};
    const double fitted = std::min(std::clamp(strip.x * best_tile_pixels, 900.0, 3000.0) / strip.x,
                                   std::clamp(strip.y * best_tile_pixels, 900.0, 1800.0) / strip.y);
    const double tile_pixels =
        std::min({std::max(fitted, readable_tile_pixels), longest_side / std::max(strip.x, strip.y),
                  std::sqrt(most_pixels / (tiles.x * tiles.y))});
    width = static_cast<int>(std::ceil(strip.x * tile_pixels));
  }

  int strips = 1;
  int width = 0;  ///< In pixels.
};

class CheckPainter {
 public:
  CheckPainter(const reach::Report& report, std::span<const LoadedLevel> levels,
               std::uint32_t index, const Rect& area, int width)
      : report_(report),
        levels_(levels),
        index_(index),
        tile_(levels[index].level.tile_size),
        area_(area),
        picture_(area_, night, width, std::numeric_limits<int>::max()) {}

  const Image& paint(bool with_legend) {
    const LoadedLevel& loaded = levels_[index_];
    picture_.draw_art(loaded.art);
    picture_.fill_box(area_, with_alpha(night, 190));
    for (const Rect& box : report_.reached_area[index_])
      picture_.fill_box(box, with_alpha(reached_color, 150));
    picture_.draw_collision(loaded.level, 0.45);
    for (const reach::Ground& ground : report_.ground) {
      if (ground.level == index_ && !ground.reached)
        picture_.draw_path(ground.line, unreached_color, 3);
    }
    paint_routes();
    paint_traps();
    for (const reach::Target& target : report_.targets) {
      if (!target.route && target.level == index_) paint_miss(target);
    }
    paint_tightest();
    if (!with_legend) return picture_.image();
    const Picture::LegendEntry legend[] = {{"reached area", {90, 130, 200}},
                                           {"route to a goal", route_color},
                                           {"to a pickup", with_alpha(side_route_color, 255)},
                                           {"ground not reached", unreached_color},
                                           {"not found, closest approach", missed_color},
                                           {"trap", trap_color},
                                           {"tightest press", tight_color}};
    picture_.add_legend(legend);
    const auto reached = std::ranges::count_if(
        report_.targets, [](const auto& each) { return each.route.has_value(); });
    picture_.add_caption(fmt::format("{}: {} of {} targets reached; {}", loaded.level.name, reached,
                                     report_.targets.size(), ending_text(report_.ending)));
    return picture_.image();
  }

 private:
  /// Kept inside the picture, where it can be read.
  void label(Vec2 at, const std::string& text, Color color) {
    if (at.x < area_.min.x || at.x > area_.max.x) return;
    const double half = 3.5 * static_cast<double>(text.size()) / picture_.pixels_per_unit();
    at.x = std::max(std::min(at.x, area_.max.x - half), area_.min.x + half);
    at.y = std::max(at.y, area_.min.y + 16 / picture_.pixels_per_unit());
    picture_.draw_text(at, text, color);
  }

  void paint_route(const reach::Route& route, Color color, double width) {
    std::vector<Vec2> line;
    for (const reach::Place& place : route.path) {
      // Lifted, so that the ground's own outline does not hide it.
      const Vec2 at = place.at - Vec2{0, tile_ / 4};
      const Vec2 moved = line.empty() ? Vec2{} : at - line.back();
      // A door or a respawn is no line across the level.
      const bool is_here =
          place.level == index_ && at.x > area_.min.x - tile_ && at.x < area_.max.x + tile_;
      // Routes share their beginnings, which are drawn once.
      const bool is_new = is_here && drawn_.insert({at.x, at.y, color.a * 1.0}).second;
      if (!is_new || std::abs(moved.x) + std::abs(moved.y) > 4 * tile_) {
        if (line.size() > 1) picture_.draw_path(line, color, width);
        line.clear();
      }
      if (is_here) line.push_back(at);
    }
    picture_.draw_path(line, color, width);
  }

  void paint_routes() {
    for (const MarkerKind kind : {MarkerKind::pickup, MarkerKind::goal}) {
      const bool goal = kind == MarkerKind::goal;
      for (const reach::Target& target : report_.targets) {
        if (target.kind == kind && target.route)
          paint_route(*target.route, goal ? route_color : side_route_color, goal ? 2.5 : 1.5);
      }
    }
  }

  void paint_traps() {
    for (const reach::Trap& trap : report_.traps) {
      if (trap.level != index_) continue;
      picture_.fill_box(trap.area, with_alpha(trap_color, 110));
      picture_.draw_box(trap.area, trap_color, 2);
      label({centre_of(trap.area).x, trap.area.min.y}, trap.soft_lock ? "soft-lock" : "trap",
            trap_color);
    }
  }

  void paint_miss(const reach::Target& target) {
    const Vec2 margin = Vec2{4, 4} * (1 / picture_.pixels_per_unit());
    const Rect box{target.area.min - margin, target.area.max + margin};
    picture_.draw_box(box, missed_color, 3);
    if (target.blocker) picture_.fill_box(*target.blocker, with_alpha(missed_color, 150));
    if (target.closest) {
      picture_.draw_line(target.closest->at, centre_of(box), missed_color, 1.5);
      picture_.fill_circle(target.closest->at, 4, missed_color);
    }
    // More names than this would hide the level.
    constexpr int most_labels = 12;
    if (box.max.x > area_.min.x && box.min.x < area_.max.x && ++misses_ <= most_labels)
      label({centre_of(box).x, box.min.y - margin.y}, target.name, missed_color);
  }

  void paint_tightest() {
    const reach::Target* hardest = report_.hardest();
    if (hardest == nullptr) return;
    const reach::Route& route = *hardest->route;
    const reach::Press& press = *route.tightest();
    if (press.place.level != index_ || press.ample) return;
    picture_.fill_circle(press.place.at, 8, night);
    picture_.fill_circle(press.place.at, 6, tight_color);
    label(press.place.at - Vec2{0, 12 / picture_.pixels_per_unit()},
          fmt::format("{}: {}", button_names(press.button), steps_text(press.window())),
          tight_color);
  }

  const reach::Report& report_;
  std::span<const LoadedLevel> levels_;
  std::uint32_t index_;
  double tile_;
  Rect area_;
  Picture picture_;
  int misses_ = 0;
  std::set<std::array<double, 3>> drawn_;
};

}  // namespace

Status save_check_picture(const std::filesystem::path& file, const reach::Report& report,
                          std::span<const LoadedLevel> levels, std::uint32_t level) {
  const Rect whole = framed(levels[level]);
  const Vec2 size = whole.max - whole.min;
  const StripLayout layout(size * (1 / levels[level].level.tile_size));
  Image all;
  for (int strip = 0; strip < layout.strips; ++strip) {
    const Vec2 corner = whole.min + Vec2{size.x * strip / layout.strips, 0};
    const bool is_last = strip + 1 == layout.strips;
    CheckPainter painter(report, levels, level,
                         {corner, corner + Vec2{size.x / layout.strips, size.y}}, layout.width);
    const Image& image = painter.paint(is_last);
    const int rule = is_last ? 0 : 3;
    all.width = image.width;
    all.height += image.height + rule;
    all.pixels.insert(all.pixels.end(), image.pixels.begin(), image.pixels.end());
    all.pixels.resize(static_cast<std::size_t>(all.width) * all.height, rule_color);
  }
  return save_png(file, all);
}

}  // namespace surefoot::app
