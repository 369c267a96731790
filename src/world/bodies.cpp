// Adding crates, and finding bodies.
#include "base/text.hpp"
#include "world/world_data.hpp"

namespace surefoot {
namespace detail {
namespace {

Status check_crate_size(Vec2 size, double tile) {
  if (size.x >= 0.01 * tile && size.y >= 0.01 * tile && greater(size.x, size.y) <= 100 * tile) {
    return {};
  }
  return invalid("a crate's sides must be from 0.01 to 100 tiles long");
}

}  // namespace

const Driven* WorldData::find_body(ColliderId id) const {
  const Slot* slot = find(id);
  return slot != nullptr && slot->role == Role::character ? &driven[slot->place] : nullptr;
}

bool bodies_meet(const WorldData& world, const Driven& body, const Driven& other) {
  const auto layers = [&](const Driven& of) {
    return world.geometry->slots[of.collider].collider->source.shape.surface.layers;
  };
  // A crate has no mask of its own, and a game's players have no layers unless they are solid to
  // each other. In both cases, a body meets whatever would meet it.
  if (!other.body.is_crate && (body.body.is_crate || layers(other) == 0)) {
    return (other.scratch.mask & layers(body)) != 0;
  }
  return (body.scratch.mask & layers(other)) != 0;
}

Status check_body(const WorldData& world, const Driven& driven) {
  const double tile = world.settings.tile_size;
  const BodyState& body = driven.body;
  for (const Vec2 value : {body.crate.home, body.crate.velocity, body.order.velocity}) {
    if (Status status = check_point(value, tile); !status) return status;
  }
  if (!body.is_crate) return {};
  if (world.geometry->slots[driven.collider].role != Role::character) {
    return invalid("a platform cannot be a crate");
  }
  return check_crate_size(driven.size, tile);
}

}  // namespace detail

Result<ColliderId> World::add_crate(const Rect& area, const Surface& surface) {
  using namespace detail;
  const double tile = settings().tile_size;
  for (const Vec2 corner : {area.min, area.max}) {
    if (Status status = check_point(corner, tile); !status) return status.error();
  }
  if (Status status = check_crate_size(area.max - area.min, tile); !status) return status.error();
  if (surface.kind != Kind::solid) return invalid("a crate's surface must be solid");
  Result<ColliderId> id = data_->add_body(flip_y(area, data_->down), surface);
  if (!id) return id;
  Driven& added = *data_->find_body(*id);
  added.body.is_crate = true;
  added.body.crate.home = added.position;
  return id;
}

Result<BodyPose> World::body(ColliderId body) const {
  using namespace detail;
  const Driven* driven = data_->find_body(body);
  if (driven == nullptr) {
    return Error{ErrorCode::stale_handle, "the id names no crate or character of this world"};
  }
  const auto if_there = [&](ColliderId id) { return contains(id) ? id : ColliderId{}; };
  return BodyPose{.bounds = flip_y(driven->character_box(), data_->down),
                  .moved = flip_y(driven->position - driven->previous, data_->down),
                  .present = is_present(*data_, *driven),
                  .holder = if_there(driven->body.holder),
                  .load = if_there(driven->body.load)};
}

}  // namespace surefoot
