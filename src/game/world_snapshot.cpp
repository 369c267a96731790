// A world is saved as what it was built from, and loaded by building it again. So a file can hold
// nothing that the world's own calls would refuse.
#include "game/world_snapshot.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "game/setup_fields.hpp"
#include "world/world_data.hpp"

namespace surefoot {
namespace detail {
namespace {

struct CellChange {
  int column = 0;
  int row = 0;
  TileId tile = 0;
};

template <class Archive>
void transfer_settings(Archive& a, Field<Archive, WorldSettings>& settings) {
  a.field(settings.tile_size);
  a.field(settings.step_rate);
  a.field(settings.y_up);
  a.field(settings.fall_limit);
}

template <class Archive>
void transfer_pose(Archive& a, Field<Archive, Driven>& driven) {
  for (auto* each : {&driven.position, &driven.previous, &driven.target, &driven.size}) {
    transfer(a, *each);
  }
}

template <class Archive>
void transfer_cells(Archive& a, Field<Archive, std::vector<CellChange>>& changes) {
  a.list(changes, [&](auto& cell) { a.field(cell.column), a.field(cell.row), a.field(cell.tile); });
}

void read_pose(Reader& reader, WorldData& world, ColliderId id) {
  Driven& driven = world.driven[world.find(id)->place];
  Driven read = driven;
  transfer_pose(reader, read);
  for (const Vec2 value : {read.position, read.previous, read.target, read.size}) {
    // A character may stray further than geometry before it respawns.
    require(reader, check_point(value * 0.125, world.settings.tile_size));
  }
  if (read.size.x < 0 || read.size.y < 0) reader.fail("a size is negative");
  if (!reader.ok()) return;
  driven = read;
  world.reindex(driven);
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
    return transfer(writer, source_of(*(*world.grids)[slot.place], world.down));
  }
  transfer(writer, slot.collider->source.shape);
  transfer(writer, slot.collider->source.path);
  if (slot.role == Role::driven || slot.role == Role::character) {
    transfer_pose(writer, world.driven[slot.place]);
  }
}

Result<ColliderId> read_collider(Reader& reader, World& world, Role role) {
  if (role == Role::grid) {
    TileGrid grid;
    transfer(reader, grid);
    return world.add_tiles(grid);
  }
  Platform source;
  transfer(reader, source.shape);
  transfer(reader, source.path);
  if (role == Role::shape) return world.add_shape(source.shape);
  if (role != Role::character) return world.add_platform(source);
  return WorldAccess::data(world).add_character({}, source.shape.surface.layers);
}

/// Returns false if the slot stays free.
bool read_slot(Reader& reader, World& world) {
  WorldData& data = WorldAccess::data(world);
  Geometry& geometry = *data.geometry;
  const auto index = static_cast<std::uint32_t>(geometry.slots.size());
  Role role = Role::free;
  reader.field(geometry.slots.emplace_back().generation);
  reader.choice(role, Role::character);
  if (geometry.slots[index].generation == 0) reader.fail("an id has no generation");
  if (role == Role::free) return false;

  // With only this slot free, the collider gets its old id.
  geometry.free_slots = {index};
  const Result<ColliderId> id = read_collider(reader, world, role);
  require(reader, id);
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

/// A teleport has moved its waypoints.
void read_moved_path(Reader& reader, World& world, ColliderId id) {
  WorldData& data = WorldAccess::data(world);
  Platform moved = data.find(id)->collider->source;
  for (Waypoint& stop : moved.path.waypoints) reader.field(stop.at.x), reader.field(stop.at.y);
  require(reader, world.remove(id));
  data.geometry->slots[id.index].generation = id.generation;
  require(reader, world.add_platform(moved));
}

}  // namespace

void write_changes(Writer& writer, const World& world, const World& first,
                   const LevelColliders& ids) {
  const WorldData& now = WorldAccess::data(world);
  const WorldData& then = WorldAccess::data(first);
  for (const ColliderId id : ids.grids) {
    const std::uint32_t place = now.find(id)->place;
    transfer_cells(writer, changed_cells(*(*now.grids)[place], *(*then.grids)[place]));
  }
  for (const ColliderId id : ids.platforms) {
    const Slot& slot = *now.find(id);
    if (slot.role == Role::driven) {
      transfer_pose(writer, now.driven[slot.place]);
      continue;
    }
    const Path& path = slot.collider->source.path;
    const bool moved = path != then.find(id)->collider->source.path;
    writer.field(moved);
    if (!moved) continue;
    for (const Waypoint& stop : path.waypoints) writer.field(stop.at.x), writer.field(stop.at.y);
  }
}

void read_changes(Reader& reader, World& world, const LevelColliders& ids) {
  WorldData& data = WorldAccess::data(world);
  for (const ColliderId id : ids.grids) {
    std::vector<CellChange> changes;
    transfer_cells(reader, changes);
    for (const CellChange& cell : changes) {
      require(reader, world.set_tile(id, cell.column, cell.row, cell.tile));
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
}

}  // namespace detail

Bytes save(const World& world) {
  const detail::WorldData& data = detail::WorldAccess::data(world);
  detail::Writer writer;
  detail::transfer_settings(writer, data.settings);
  writer.field(data.step);
  writer.list(data.geometry->slots,
              [&](const auto& slot) { detail::write_slot(writer, data, slot); });
  return seal(detail::world_file, writer.bytes());
}

Status load(World& world, std::span<const std::uint8_t> bytes) {
  const auto fields = unseal(detail::world_file, bytes);
  if (!fields) return fields.error();
  detail::Reader reader(*fields);
  WorldSettings settings;
  detail::transfer_settings(reader, settings);
  Result<World> loaded = World::make(settings);
  require(reader, loaded);
  if (!loaded) return reader.finish(detail::world_file);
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
  std::vector<std::uint32_t> free_slots;
  for (std::uint32_t index = 0; index < slots && reader.ok(); ++index) {
    if (!detail::read_slot(reader, *loaded)) free_slots.push_back(index);
  }
  // In rising order, which is a heap already.
  data.geometry->free_slots = std::move(free_slots);

  Status read = reader.finish(detail::world_file);
  if (read) world = *std::move(loaded);
  return read;
}

}  // namespace surefoot
