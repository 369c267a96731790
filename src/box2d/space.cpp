#include "surefoot/box2d/space.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "box2d/character_data.hpp"

namespace surefoot::detail::on_box2d {
namespace {

double depth_of(const CharacterData& character) {
  return character.state.position.y * character.state.motor.down;
}

/// The lowest go first, so that a rider knows how its carrier moves. The order hardly changes from
/// step to step, so an insertion sort has little to do, and it needs no memory.
void sort_lowest_first(std::vector<CharacterData*>& characters) {
  const auto lower = [](const auto* a, const auto* b) { return depth_of(*a) > depth_of(*b); };
  for (auto next = characters.begin(); next != characters.end(); ++next) {
    std::rotate(std::upper_bound(characters.begin(), next, *next, lower), next, next + 1);
  }
}

}  // namespace

Status SpaceData::check_reach(Vec2 point) const {
  const Vec2 meters = to_meters(point);
  if (!finite(meters)) return invalid("a position must be finite");
  if (greater(std::abs(meters.x), std::abs(meters.y)) * default_slop_meters / engine::slop() <=
      farthest_meters) {
    return {};
  }
  return Error{ErrorCode::over_limit, "(" + brief_text(point.x) + ", " + brief_text(point.y) +
                                          ") is over 20 km from Box2D's origin"};
}

bool allows_contact(const SpaceData& space, const ContactEnd& a, const ContactEnd& b, Vec2 normal) {
  const auto allowed_by = [&](const ContactEnd& own, const ContactEnd& other, Vec2 outward) {
    const auto found = space.by_body.find(engine::body_key(own.body));
    return found == space.by_body.end() || found->second->allows(other, outward);
  };
  return !space.stepping || (allowed_by(b, a, normal) && allowed_by(a, b, -normal));
}

}  // namespace surefoot::detail::on_box2d

namespace surefoot::box2d {

using namespace detail::on_box2d;

Space::Space(std::shared_ptr<SpaceData> data) : data_(std::move(data)) {}

Result<Space> Space::make(WorldRef world, SpaceSettings settings) {
  if (!engine::exists(world)) return detail::invalid("there is no Box2D world");
  const Result<World> same_limits = World::make({.tile_size = settings.tile_size,
                                                 .step_rate = settings.step_rate,
                                                 .fall_limit = settings.fall_limit});
  if (!same_limits) return same_limits.error();
  if (!(settings.units_per_meter >= 1e-6 && settings.units_per_meter <= 1e9)) {
    return detail::invalid("units_per_meter must be from 1e-06 to 1e+09, not " +
                           detail::brief_text(settings.units_per_meter));
  }
  if (!detail::finite(settings.origin)) return detail::invalid("the origin must be finite");
  const double dt = 1 / settings.step_rate;
  const double slop = engine::slop() * settings.units_per_meter;
  const double touch = detail::lesser(slop / detail::on_box2d::touches_per_slop,
                                      settings.tile_size / detail::on_box2d::touches_per_tile);
  return Space(std::make_shared<SpaceData>(SpaceData{world, std::move(settings), dt, slop, touch}));
}

void Space::before_step() {
  detail::expect(!data_->stepping, "Space::before_step was called twice without after_step");
  sort_lowest_first(data_->characters);
  data_->stepping = true;
  for (CharacterData* character : data_->characters) character->before_step();
}

void Space::after_step() {
  detail::expect(data_->stepping, "Space::after_step was called without before_step");
  for (CharacterData* character : data_->characters) character->after_step();
  data_->stepping = false;
}

b2Vec2 Space::to_box2d(Vec2 point) const {
  return engine::narrowed(data_->to_meters(point));
}

Vec2 Space::from_box2d(b2Vec2 point) const {
  return data_->from_meters(engine::widened(point));
}

WorldRef Space::world() const {
  return data_->world;
}

const SpaceSettings& Space::settings() const {
  return data_->settings;
}

}  // namespace surefoot::box2d
