// What the Level panel draws over the level, and what a click on the level does.
#include <fmt/format.h>

#include <algorithm>

#include "playground/art/palette.hpp"
#include "playground/draw/plane.hpp"
#include "playground/panels/workbench.hpp"
#include "playground/scenes/scene_2d.hpp"
#include "playground/session/places.hpp"

namespace surefoot::playground {
namespace {

/// Past this many, outlines would hide what is lit.
constexpr std::size_t most_outlined_cells = 300;

Vec2 feet_for(const Scene2D& scene, Vec2 point) {
  const Moment now = scene.moment();
  return now.world == nullptr ? point : standing_place(*now.world, point, now.player.size);
}

void light_row(const Scene2D& scene, std::size_t row, Canvas& canvas, double point, Paint paint) {
  const std::vector<Rect> areas = detail::row_areas(*scene.loaded().map, row, scene.view());
  for (const Rect& area : areas) {
    // A point has no size, and a cell seen from afar has next to none.
    const Rect lit = joined(area, around(middle(area), Vec2{3, 3} * point));
    canvas.box(lit, paint * 0.4);
    if (areas.size() <= most_outlined_cells) canvas.outline(lit, 2 * point, paint);
  }
}

void draw_pointer(const Workbench& bench, const Scene2D& scene, Canvas& canvas, double point) {
  const Vec2 at = scene.point_at(*bench.pointer);
  const LevelTool tool = bench.level.tool;
  if (tool == LevelTool::pick) {
    const std::vector<std::size_t> rows = detail::rows_at(*scene.loaded().map, at);
    if (rows.empty()) return;
    const std::size_t index = bench.level.next_of(rows);
    const detail::MapRow& row = scene.loaded().map->rows[index];
    for (const Rect& area : detail::row_areas(*scene.loaded().map, index, grown({at, at}, point))) {
      canvas.outline(area, 2 * point, ink::white);
    }
    const std::string more = rows.size() > 1 ? fmt::format(" (1 of {} here)", rows.size()) : "";
    canvas.text(at - Vec2{0, 14 * point},
                fmt::format("{} / {}: {}{}", row.layer, row.label, meaning_title(row), more),
                ink::white);
    return;
  }
  const Rect box = tool == LevelTool::goal
                       ? cell_at(scene.loaded().level, at)
                       : body_at(feet_for(scene, at), scene.moment().player.size);
  canvas.box(box, ink::spirit * 0.3);
  canvas.outline(box, 2 * point, ink::spirit);
  const char* name = tool == LevelTool::goal ? "goal" : (tool == LevelTool::spawn ? "spawn" : "me");
  canvas.text({middle(box).x, box.min.y - 4 * point}, name, ink::spirit);
}

void draw_map_edges(const LoadedLevel& loaded, Canvas& canvas, double point) {
  const Rect& box = loaded.bounds;
  const Rect sides[] = {{box.min, {box.min.x, box.max.y}},
                        {{box.max.x, box.min.y}, box.max},
                        {box.min, {box.max.x, box.min.y}},
                        {{box.min.x, box.max.y}, box.max}};
  for (std::size_t side = 0; side < std::size(sides); ++side) {
    const std::string& edge = loaded.map->edges.at(side);
    if (edge == "open") continue;
    const Color color =
        meaning_color(edge == "wall" ? "solid" : (edge == "death" ? "hazard" : edge));
    canvas.line(sides[side].min, sides[side].max, 5 * point, paint_of(color) * 0.8);
  }
}

}  // namespace

void draw_level_overlay(Workbench& bench, Canvas& canvas, double scale) {
  const Scene2D* scene = bench.session.flat();
  if (scene == nullptr || !bench.shows(Panel::level)) return;
  const LoadedLevel& loaded = scene->loaded();
  LevelView& view = bench.level;
  view.follow(loaded.map);
  scene->use_level_units(canvas);
  const double point = scale * canvas.pixel_size();
  if (loaded.map) {
    draw_map_edges(loaded, canvas, point);
    const Vec2 spawn = loaded.level.spawn;
    canvas.convex({spawn, spawn + Vec2{6, 9} * point, spawn + Vec2{-6, 9} * point}, ink::white);
    canvas.text(spawn + Vec2{0, 31 * point}, loaded.spawn_guessed ? "spawn?" : "spawn",
                loaded.spawn_guessed ? ink::flame : ink::white);
    for (const std::size_t row : view.picked) light_row(*scene, row, canvas, point, ink::flame);
    if (view.picked.size() == 1 && view.picked_at &&
        detail::single_object(*loaded.map, view.picked[0], *view.picked_at)) {
      const Rect place{*view.picked_at, *view.picked_at};
      for (const Rect& area : detail::row_areas(*loaded.map, view.picked[0], place)) {
        canvas.outline(grown(area, 3 * point), 2 * point, ink::white);
      }
    }
    if (view.pointed && !view.is_picked(*view.pointed)) {
      light_row(*scene, *view.pointed, canvas, point, ink::spirit);
    }
  }
  draw_misses(bench, canvas, point);
  if (bench.pointer && (loaded.map || view.tool == LevelTool::character)) {
    draw_pointer(bench, *scene, canvas, point);
  }
}

void click_level(Workbench& bench, Vec2 pixel, bool add) {
  const Scene2D& scene = *bench.session.flat();
  LevelView& view = bench.level;
  view.follow(scene.loaded().map);
  const Vec2 at = scene.point_at(pixel);
  if (view.tool == LevelTool::character || !view.map) {
    bench.session.notices().check(bench.session.put_character(feet_for(scene, at)));
    bench.overlays.look_at.reset();
  } else if (view.tool == LevelTool::spawn) {
    view.tool = LevelTool::pick;
    change_rules(bench, detail::with_spawn(*view.map, feet_for(scene, at)));
  } else if (view.tool == LevelTool::goal) {
    view.tool = LevelTool::pick;
    change_rules(bench, detail::with_goal(*view.map, cell_at(scene.loaded().level, at)));
  } else if (const std::vector<std::size_t> rows = detail::rows_at(*view.map, at); rows.empty()) {
    if (!add) view.picked.clear();
  } else {
    const std::size_t row = add ? rows.front() : view.next_of(rows);
    view.pick(row, add);
    view.picked_at = at;
    view.reveal(row);
  }
}

}  // namespace surefoot::playground
