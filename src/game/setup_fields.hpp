#pragma once

#include <type_traits>

#include "game/bytes.hpp"
#include "surefoot/game/rules.hpp"
#include "surefoot/motor/tuning.hpp"

// The fields of levels and tunings, listed once for a `Writer` and a `Reader`.
namespace surefoot::detail {

/// What an archive is handed: a reader fills it, and a writer only looks.
template <class Archive, class T>
using Field = std::conditional_t<Archive::reads, T, const T>;

template <class Archive>
void transfer(Archive& a, Field<Archive, Vec2>& v) {
  a.field(v.x), a.field(v.y);
}

template <class Archive>
void transfer(Archive& a, Field<Archive, Rect>& box) {
  transfer(a, box.min), transfer(a, box.max);
}

template <class Archive>
void transfer(Archive& a, Field<Archive, Surface>& surface) {
  a.choice(surface.kind, Kind::trigger);
  a.field(surface.climbable);
  a.field(surface.tag);
  a.field(surface.layers);
  a.field(surface.grip);
  a.field(surface.conveyor);
  a.field(surface.bounce);
  transfer(a, surface.flow);
}

template <class Archive>
void transfer(Archive& a, Field<Archive, std::vector<Vec2>>& points) {
  a.list(points, [&](auto& point) { transfer(a, point); });
}

template <class Archive>
void transfer(Archive& a, Field<Archive, Shape>& shape) {
  transfer(a, shape.points);
  transfer(a, shape.surface);
  a.field(shape.open);
}

template <class Archive>
void transfer(Archive& a, Field<Archive, Path>& path) {
  a.list(path.waypoints, [&](auto& stop) {
    a.field(stop.at.x), a.field(stop.at.y), a.field(stop.at.z), a.field(stop.pause);
  });
  a.field(path.speed);
  a.choice(path.mode, PathMode::once);
}

template <class Archive>
void transfer(Archive& a, Field<Archive, TileGrid>& grid) {
  a.field(grid.width);
  a.field(grid.height);
  a.runs(grid.cells, [&](auto& cell) { a.field(cell); });
  transfer(a, grid.origin);
  transfer(a, grid.cell_size);
  a.list(grid.types, [&](auto& type) {
    transfer(a, type.surface);
    a.list(type.outlines, [&](auto& outline) { transfer(a, outline); });
  });
}

template <class Archive>
void transfer(Archive& a, Field<Archive, RuleSettings>& rules) {
  a.field(rules.death_time);
  a.field(rules.warp_time);
  a.field(rules.restart_time);
  a.field(rules.fade_in_time);
  a.field(rules.warp_braking_rate);
  a.field(rules.restart_at_goal);
}

void transfer(Writer& writer, const Level& level);
void transfer(Reader& reader, Level& level);

/// By name, and only the settings that differ from `Tuning{}`. A reader that is not `strict` skips
/// a setting that it does not know.
void transfer_tuning(Writer& writer, const Tuning& tuning, bool strict = true);
void transfer_tuning(Reader& reader, Tuning& tuning, bool strict = true);

/// The `tuning` and `modifiers` of a moveset or a command.
template <class Archive, class Holder>
void transfer_tunings(Archive& a, Holder& holder, bool strict = true) {
  transfer_tuning(a, holder.tuning, strict);
  a.list(holder.modifiers, [&](auto& tuning) { transfer_tuning(a, tuning, strict); });
}

}  // namespace surefoot::detail
