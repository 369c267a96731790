#include "common/doubts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "common/options.hpp"

namespace surefoot::app {
namespace {

using detail::MapRow;

bool is_unexplained_object(const MapRow& row) {
  return row.kind == detail::RowKind::objects && row.meaning == "ignore" &&
         row.confidence == detail::Confidence::doubtful;
}

std::string first_few(const std::vector<std::string>& items, std::string_view separator) {
  constexpr std::size_t most_named = 12;
  const std::size_t named = std::min(items.size(), most_named);
  const std::string text = fmt::format("{}", fmt::join(std::span(items).first(named), separator));
  return named == items.size() ? text : fmt::format("{} and {} more", text, items.size() - named);
}

void add_map_doubts(const LoadedLevel& loaded, std::vector<Doubt>& doubts) {
  if (!loaded.map) return;
  std::vector<std::string> ignored;
  std::vector<std::string> guessed;
  for (const MapRow& row : loaded.map->rows) {
    if (is_unexplained_object(row)) {
      ignored.push_back(fmt::format("{} ({})", row.label, row.count));
    } else if (row.confidence == detail::Confidence::doubtful) {
      guessed.push_back(
          fmt::format("{}: {}", row_title(row), row.meaning.empty() ? "mixed" : row.meaning));
    }
  }
  const std::string& name = loaded.level.name;
  if (!ignored.empty()) {
    doubts.push_back(
        {"ignored_objects",
         fmt::format("{} has objects that were ignored, as their meaning is not known: {}", name,
                     first_few(ignored, ", "))});
  }
  if (!guessed.empty()) {
    doubts.push_back(
        {"guessed_meaning", fmt::format("{} has parts whose meaning is only a guess: {}", name,
                                        first_few(guessed, "; "))});
  }
}

/// Only an imported map has an extent of its own.
bool is_off_the_map(const LoadedLevel& loaded, Vec2 feet) {
  const Rect& box = loaded.bounds;
  const double slack = loaded.level.tile_size / 2;
  return loaded.map && (feet.x < box.min.x - slack || feet.x > box.max.x + slack ||
                        feet.y < box.min.y - slack || feet.y > box.max.y + 2 * slack);
}

void add_route_doubts(std::span<const LoadedLevel> levels, const reach::Report& report,
                      std::vector<Doubt>& doubts) {
  std::vector<std::string> routes;
  for (const reach::Target& target : report.targets) {
    if (!target.route) continue;
    const std::vector<reach::Place>& path = target.route->path;
    const auto outside = [&](const reach::Place& place) {
      return is_off_the_map(levels[place.level], place.at);
    };
    // A player who is dropped in from above the map has not left it.
    const auto left =
        std::find_if(std::find_if_not(path.begin(), path.end(), outside), path.end(), outside);
    if (left != path.end())
      routes.push_back(fmt::format("{} at {}", target.name, place_text(*left, levels)));
  }
  if (routes.empty()) return;
  doubts.push_back(
      {"left_the_map", "the route to each of these leaves the map: " + first_few(routes, ", ")});
}

}  // namespace

std::string place_text(const reach::Place& place, std::span<const LoadedLevel> levels) {
  const Level& level = levels[place.level].level;
  const int decimals = level.tile_size < 8 ? 1 : 0;
  return fmt::format("({:.{}f}, {:.{}f}){}", place.at.x, decimals, place.at.y, decimals,
                     levels.size() > 1 ? " in " + printable(level.name) : "");
}

bool has_goal(const reach::Report& report) {
  return std::ranges::count(report.targets, MarkerKind::goal, &reach::Target::kind) > 0;
}

std::vector<Doubt> find_doubts(std::span<const LoadedLevel> levels, const reach::Report& report) {
  std::vector<Doubt> doubts = report.doubts;
  const Level& first = levels.front().level;
  if (levels.front().spawn_guessed) {
    doubts.push_back(
        {"guessed_spawn", fmt::format("{} marks no start, so one was guessed at {}; see --spawn",
                                      first.name, place_text({0, first.spawn}, levels.first(1)))});
  }
  add_route_doubts(levels, report, doubts);
  for (const LoadedLevel& level : levels) add_map_doubts(level, doubts);
  return doubts;
}

std::string ignored_objects_near(const LoadedLevel& level, Vec2 place) {
  constexpr double near_tiles = 8;
  constexpr std::size_t most_named = 3;
  const double reach = near_tiles * level.level.tile_size;
  const auto middle_of = [](const Rect& area) { return (area.min + area.max) * 0.5; };
  const auto distance_to = [&](const Rect& area) {
    return std::hypot(middle_of(area).x - place.x, middle_of(area).y - place.y);
  };
  std::multimap<double, std::string> found;
  for (std::size_t index = 0; level.map && index < level.map->rows.size(); ++index) {
    const MapRow& row = level.map->rows[index];
    if (!is_unexplained_object(row)) continue;
    const std::vector<Rect> areas =
        row_areas(*level.map, index, {place - Vec2{reach, reach}, place + Vec2{reach, reach}});
    const auto nearest = std::ranges::min_element(areas, {}, distance_to);
    if (nearest == areas.end() || distance_to(*nearest) >= reach) continue;
    found.emplace(
        distance_to(*nearest),
        fmt::format("{} at {}", row.label, place_text({0, middle_of(*nearest)}, {&level, 1})));
  }
  std::vector<std::string> names;
  for (const auto& [distance, name] : found) {
    if (names.size() < most_named) names.push_back(name);
  }
  return fmt::format("{}", fmt::join(names, ", "));
}

}  // namespace surefoot::app
