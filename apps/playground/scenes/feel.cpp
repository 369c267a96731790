#include "playground/scenes/feel.hpp"

#include <fmt/format.h>

#include <cmath>

namespace surefoot::playground {

JumpArcs arcs_of(const Result<Measurements>& measured, const Tuning& tuning) {
  if (!measured) return {};
  JumpArcs arcs{measured->full_jump.arc, measured->shortest_jump.arc};
  for (Arc* arc : {&arcs.full, &arcs.shortest}) {
    for (Vec2& point : *arc) point = Vec2{point.x, -point.y} * (1 / tuning.tile_size);
  }
  return arcs;
}

std::vector<Figure> figures_of(const Result<Measurements>& measured, const Tuning& tuning) {
  if (!measured) return {};
  const Measurements& m = *measured;
  const std::string unit = tuning.dimensions == 3 ? "m" : "tiles";
  std::vector<Figure> figures;
  // A move that the tuning lacks measures 0.
  const auto add = [&](const char* name, double value, const std::string& in) {
    if (value == 0) return;
    figures.push_back(
        {name, std::isfinite(value) ? fmt::format("{:.2f} {}", value, in) : "no limit"});
  };
  const auto add_length = [&](const char* name, double value) {
    add(name, value / tuning.tile_size, unit);
  };
  add_length("Jump height", m.full_jump.height);
  add("Time to apex", m.full_jump.time_to_apex, "s");
  add_length("Running jump", m.full_jump.distance);
  add_length("Shortest jump height", m.shortest_jump.height);
  add("Top speed", m.top_speed / tuning.tile_size, unit + "/s");
  if (tuning.run.sprint_speed) add("Sprint speed", m.sprint_speed / tuning.tile_size, unit + "/s");
  add("Time to top speed", m.time_to_top_speed, "s");
  add_length("Stopping distance", m.stopping_distance);
  add_length("Dash length", m.dash_length);
  add_length("Widest gap", m.widest_gap.size);
  add_length("Highest ledge", m.highest_ledge.size);
  return figures;
}

}  // namespace surefoot::playground
