// A world is saved as what it was built from, and loaded by building it again. So a file can hold
// nothing that the world's own calls would refuse.
#include "game/world_snapshot.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "surefoot/game/snapshot.hpp"
#include "world/fields.hpp"
#include "world/world_data.hpp"

namespace surefoot {
namespace detail {

struct CellChange {
  int column = 0;
  int row = 0;
  TileId tile = 0;
};

SUREFOOT_ENUM(Role, character, 6);

SUREFOOT_FIELDS(CellChange) {
  FIELD(column);
  FIELD(row);
  FIELD(tile);
}

SUREFOOT_FIELDS(DrivenTurn) {
  FIELD(degrees);
  FIELD(previous);
  FIELD(target);
}

SUREFOOT_FIELDS(Driven) {
  FIELD(position);
  FIELD(previous);
  FIELD(target);
  FIELD(size);
  visit_added_fields(visitor, value.body);
  ADDED_FIELD(turn);
}

namespace {

constexpr FieldTag switched_off_tag{"World", "switched_off"};

void read_pose(Reader& reader, WorldData& world, ColliderId id) {
  Driven& driven = world.driven[world.find(id)->place];
  Driven read = driven;
  reader.field(read);
  for (const Vec2 value : {read.position, read.previous, read.target, read.size}) {
    // A character may stray further than geometry before it respawns.
    reader.require(check_point(value * 0.125, world.settings.tile_size));
  }
  if (read.size.x < 0 || read.size.y < 0) reader.fail("a size is negative");
  if (!finite(Vec3{read.turn.degrees, read.turn.previous, read.turn.target})) {
    reader.fail("an angle is not a finite number");
  }
  reader.require(check_body(world, read));
  if (!reader.ok()) return;
  driven = read;
  world.reindex(driven);
}

/// A game's worlds keep the bodies that they began with, in the same order.
std::vector<ColliderId> bodies_of(const WorldData& world) {
  std::vector<ColliderId> ids;
  for (const Driven& driven : world.driven) {
    const ColliderId id = world.id_of(driven.collider);
    if (world.find_body(id) != nullptr) ids.push_back(id);
  }
  return ids;
}

TileGrid source_of(const Grid& grid, double down) {
  TileGrid source{grid.width, grid.height, {}, flip_y(grid.bounds.min, down), grid.cell, {}};
  for (const auto& row : grid.rows) {
    source.cells.insert(source.cells.end(), row.get(), row.get() + grid.width);
  }
  for (const Grid::Type& type : *grid.types) source.types.push_back(type.source);
  return source;
}

void write_slot(Writer& writer, const WorldData& world, const Slot& slot) {
  writer.field(slot.generation);
  writer.field(slot.role);
  if (slot.role == Role::free) return;
  if (slot.role == Role::grid) {
    return writer.field(source_of(*(*world.grids)[slot.place], world.down));
  }
  writer.field(slot.collider->source);
  if (slot.role == Role::driven || slot.role == Role::character) {
    writer.field(world.driven[slot.place]);
  }
}

Result<ColliderId> read_collider(Reader& reader, World& world, Role role) {
  if (role == Role::grid) {
    TileGrid grid;
    reader.field(grid);
    return world.add_tiles(grid);
  }
  Platform source;
  reader.field(source);
  if (role == Role::shape) return world.add_shape(source.shape);
  if (role != Role::character) return world.add_platform(source);
  return WorldAccess::data(world).add_body({}, source.shape.surface);
}

/// Returns false if the slot stays free.
bool read_slot(Reader& reader, World& world) {
  WorldData& data = WorldAccess::data(world);
  Geometry& geometry = *data.geometry;
  const auto index = static_cast<std::uint32_t>(geometry.slots.size());
  Role role = Role::free;
  geometry.slots.push_back({});
  reader.field(geometry.slots.edit(index).generation);
  reader.field(role);
  if (geometry.slots[index].generation == 0) reader.fail("an id has no generation");
  if (role == Role::free) return false;

  // With only this slot free, the collider gets its old id.
  geometry.free_slots = {};
  geometry.free_slots.add(index);
  const Result<ColliderId> id = read_collider(reader, world, role);
  reader.require(id);
  if (geometry.slots[index].role != role) reader.fail("a platform does not suit its path");
  if (reader.ok() && (role == Role::driven || role == Role::character))
    read_pose(reader, data, *id);
  return true;
}

std::vector<CellChange> changed_cells(const Grid& grid, const Grid& first) {
  std::vector<CellChange> changes;
  for (int row = 0; row < grid.height; ++row) {
    if (grid.rows[row] == first.rows[row]) continue;
    for (int column = 0; column < grid.width; ++column) {
      const TileId tile = grid.at(column, row);
      if (tile != first.at(column, row)) changes.push_back({column, row, tile});
    }
  }
  return changes;
}

/// Reads the waypoints of a platform that a teleport has moved.
void read_moved_path(Reader& reader, World& world, ColliderId id) {
  WorldData& data = WorldAccess::data(world);
  Platform moved = data.find(id)->collider->source;
  for (Waypoint& stop : moved.path.waypoints) {
    reader.field(stop.at.x);
    reader.field(stop.at.y);
  }
  reader.require(world.remove(id));
  data.geometry->slots.edit(id.index).generation = id.generation;
  reader.require(world.add_platform(moved));
}

}  // namespace

void write_changes(Writer& writer, const World& world, const World& first,
                   const LevelColliders& ids) {
  const WorldData& now = WorldAccess::data(world);
  const WorldData& then = WorldAccess::data(first);
  for (const ColliderId id : ids.grids) {
    const std::uint32_t place = now.find(id)->place;
    writer.field(changed_cells(*(*now.grids)[place], *(*then.grids)[place]));
  }
  for (const ColliderId id : ids.platforms) {
    const Slot& slot = *now.find(id);
    if (slot.role == Role::driven) {
      writer.field(now.driven[slot.place]);
      continue;
    }
    const Path& path = slot.collider->source.path;
    const bool moved = path != then.find(id)->collider->source.path;
    writer.field(moved);
    if (!moved) continue;
    for (const Waypoint& stop : path.waypoints) writer.field(Vec2{stop.at.x, stop.at.y});
  }
  for (const ColliderId id : bodies_of(now)) writer.field(*now.find_body(id));
}

void read_changes(Reader& reader, World& world, const LevelColliders& ids) {
  WorldData& data = WorldAccess::data(world);
  for (const ColliderId id : ids.grids) {
    std::vector<CellChange> changes;
    reader.field(changes);
    for (const CellChange& cell : changes) {
      reader.require(world.set_tile(id, cell.column, cell.row, cell.tile));
    }
  }
  for (const ColliderId id : ids.platforms) {
    if (data.find(id)->role == Role::driven) {
      read_pose(reader, data, id);
      continue;
    }
    bool moved = false;
    reader.field(moved);
    if (moved) read_moved_path(reader, world, id);
  }
  for (const ColliderId id : bodies_of(data)) read_pose(reader, data, id);
}

}  // namespace detail

Bytes save(const World& world) {
  const detail::WorldData& data = detail::WorldAccess::data(world);
  detail::Writer writer;
  writer.field(data.settings);
  writer.field(data.step);
  const auto slots = static_cast<std::uint32_t>(data.geometry->slots.size());
  writer.field(slots);
  for (std::uint32_t i = 0; i < slots; ++i)
    detail::write_slot(writer, data, data.geometry->slots[i]);
  const std::span off = data.switches.keys();
  writer.added(detail::switched_off_tag, std::vector(off.begin(), off.end()),
               std::vector<detail::PartKey>{});
  return writer.seal(detail::world_file);
}

Status load(World& world, std::span<const std::uint8_t> bytes) {
  Result<detail::Reader> opened = detail::Reader::open(detail::world_file, bytes);
  if (!opened) return opened.error();
  detail::Reader& reader = *opened;
  WorldSettings settings;
  reader.field(settings);
  Result<World> loaded = World::make(settings);
  reader.require(loaded);
  if (!loaded) return reader.finish();
  // A world in use has characters, whose motors suit one scale and rate.
  const bool in_use = !detail::WorldAccess::data(world).geometry->slots.empty();
  if (in_use && (settings.tile_size != world.settings().tile_size ||
                 settings.step_rate != world.settings().step_rate)) {
    return detail::invalid("the snapshot is of a world with another tile size or step rate");
  }

  detail::WorldData& data = detail::WorldAccess::data(*loaded);
  reader.field(data.step);
  std::uint32_t slots = 0;
  reader.field(slots);
  if (slots > detail::most_colliders)
    reader.fail("a world holds at most 1 million shapes", ErrorCode::over_limit);
  detail::FreeSlots free_slots;
  for (std::uint32_t index = 0; index < slots && reader.ok(); ++index) {
    if (!detail::read_slot(reader, *loaded)) free_slots.add(index);
  }
  data.geometry->free_slots = std::move(free_slots);

  std::vector<detail::PartKey> off;
  reader.added(detail::switched_off_tag, off, std::vector<detail::PartKey>{});
  for (const detail::PartKey key : off) {
    if (detail::collider_of(key) >= slots) reader.fail("what is switched off is not there");
    data.switches.add_unsorted(key);
  }
  data.switches.sort();

  Status read = reader.finish();
  if (read) world = *std::move(loaded);
  return read;
}

}  // namespace surefoot
