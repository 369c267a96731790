#include <fmt/format.h>

#include <algorithm>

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
constexpr Color tight_color{255, 240, 60};

Color with_alpha(Color color, std::uint8_t alpha) {
  color.a = alpha;
  return color;
}

Vec2 centre_of(const Rect& box) {
  return (box.min + box.max) * 0.5;
}

class CheckPainter {
 public:
  CheckPainter(const reach::Report& report, std::span<const LoadedLevel> levels,
               std::uint32_t index)
      : report_(report),
        levels_(levels),
        index_(index),
        tile_(levels[index].level.tile_size),
        area_(framed(levels[index])),
        picture_(area_, night, pixels(area_.max.x - area_.min.x, 900, 3000),
                 pixels(area_.max.y - area_.min.y, 900, 1800)) {}

  const Picture& paint() {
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
    return picture_;
  }

 private:
  /// With room above for the jumps.
  static Rect framed(const LoadedLevel& loaded) {
    const double tile = loaded.level.tile_size;
    const Rect all = bounds(loaded.level);
    return {Vec2{std::min(all.min.x, loaded.bounds.min.x) - 2 * tile,
                 std::min(all.min.y - 4 * tile, loaded.bounds.min.y - tile)},
            Vec2{std::max(all.max.x, loaded.bounds.max.x) + 2 * tile,
                 std::max(all.max.y, loaded.bounds.max.y) + tile}};
  }

  int pixels(double units, double least, double most) const {
    return static_cast<int>(std::clamp(units / tile_ * 28, least, most));
  }

  /// Kept inside the picture, where it can be read.
  void label(Vec2 at, const std::string& text, Color color) {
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
      if (place.level != index_ || std::abs(moved.x) + std::abs(moved.y) > 4 * tile_) {
        picture_.draw_path(line, color, width);
        line.clear();
      }
      if (place.level == index_) line.push_back(at);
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
      label({centre_of(trap.area).x, trap.area.min.y}, "trap", trap_color);
    }
  }

  void paint_miss(const reach::Target& target) {
    const Vec2 margin = Vec2{4, 4} * (1 / picture_.pixels_per_unit());
    const Rect box{target.area.min - margin, target.area.max + margin};
    picture_.draw_box(box, missed_color, 3);
    if (target.closest) {
      picture_.draw_line(target.closest->at, centre_of(box), missed_color, 1.5);
      picture_.fill_circle(target.closest->at, 4, missed_color);
    }
    // More names than this would hide the level.
    constexpr int most_labels = 12;
    if (++misses_ <= most_labels)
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
};

}  // namespace

Status save_check_picture(const std::filesystem::path& file, const reach::Report& report,
                          std::span<const LoadedLevel> levels, std::uint32_t level) {
  return CheckPainter(report, levels, level).paint().save(file);
}

}  // namespace surefoot::app
