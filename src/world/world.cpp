#include "surefoot/world/world.hpp"

#include "base/text.hpp"
#include "serial/hash.hpp"
#include "world/fields.hpp"
#include "world/world_data.hpp"

namespace surefoot {

Result<World> World::make(const WorldSettings& settings) {
  if (!(settings.tile_size >= 1e-6 && settings.tile_size <= 1e6)) {
    return detail::invalid("the tile size must be from 0.000001 to 1000000, not " +
                           detail::brief_text(settings.tile_size));
  }
  if (!(settings.step_rate >= 10 && settings.step_rate <= 1000)) {
    return Error{ErrorCode::over_limit, "the step rate must be from 10 to 1000 Hz, not " +
                                            detail::brief_text(settings.step_rate)};
  }
  if (!std::isfinite(settings.fall_limit.value_or(0))) {
    return detail::invalid("the fall limit is not a finite number");
  }
  return World(std::make_unique<detail::WorldData>(settings));
}

World::World(std::unique_ptr<detail::WorldData> data) : data_(std::move(data)) {}
World::World(const World& other) : data_(std::make_unique<detail::WorldData>(*other.data_)) {
  data_->driven_index.reserve(data_->driven.size());
}
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

World& World::operator=(const World& other) {
  if (!data_) return *this = World(other);
  if (this != &other) *data_ = *other.data_;
  data_->driven_index.reserve(data_->driven.size());
  return *this;
}

const WorldSettings& World::settings() const {
  return data_->settings;
}

void World::step() {
  set_step_number(data_->step + 1);
  for (detail::Driven& driven : data_->driven) {
    driven.turn.previous = driven.turn.degrees;
    driven.turn.degrees = driven.turn.target;
    if (driven.previous == driven.position && driven.position == driven.target) continue;
    driven.previous = driven.position;
    driven.position = driven.target;
    data_->reindex(driven);
  }
}

std::uint64_t World::step_number() const {
  return data_->step;
}

void World::set_step_number(std::uint64_t step) {
  data_->step = step;
  if (data_->geometry->route_count > 0) data_->forecast.update(*data_);
}

std::uint64_t World::hash() const {
  detail::Hasher hasher;
  hasher.add(settings().tile_size);
  hasher.add(settings().step_rate);
  hasher.add(settings().y_up);
  hasher.add(data_->fall_limit);
  hash_added_fields(hasher, settings());
  hasher.add(data_->step);
  hasher.add(data_->geometry_hash + data_->switches.hash());
  // A sum, because the order of the list depends on what was removed.
  std::uint64_t poses = 0;
  for (const detail::Driven& driven : data_->driven) {
    detail::Hasher pose;
    pose.add(driven.collider);
    for (const Vec2 value : {driven.position, driven.previous, driven.target, driven.size}) {
      pose.add(value);
    }
    hash_added_fields(pose, driven.body);
    if (driven.turn != detail::DrivenTurn{}) {
      for (const double angle : {driven.turn.degrees, driven.turn.previous, driven.turn.target}) {
        pose.add(angle);
      }
    }
    poses += pose.value();
  }
  hasher.add(poses);
  return hasher.value();
}

}  // namespace surefoot
