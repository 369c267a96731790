// Characters that are solid to each other.
#include <algorithm>
#include <tuple>

#include "base/text.hpp"
#include "character/kinematic_body.hpp"

namespace surefoot {
namespace detail {
namespace {

/// How far one character can lift another in a step, in tiles.
constexpr double highest_lift = 2;

Driven* box_in_world(WorldData& world, const CharacterState& state) {
  const Slot* slot = state.collider ? world.find(state.collider) : nullptr;
  return slot != nullptr && slot->role == Role::character ? &world.driven[slot->place] : nullptr;
}

/// Brings the world's box up to the character. Unless it `travelled`, it carries nobody.
void publish(WorldData& world, const CharacterState& state, bool travelled) {
  Driven& driven = *box_in_world(world, state);
  const Rect box = flip_y(bounds_of(state), world.down);
  driven.position = driven.target = {state.position.x, box.min.y};
  if (!travelled) driven.previous = driven.position;
  driven.size = state.size;
  world.reindex(driven);
}

/// Lowest first. Side by side on one platform, the one in front goes first and so is out of the
/// way.
void sort_solid(const WorldData& world, std::span<const Character> characters,
                std::span<std::uint32_t> order) {
  const auto key = [&](std::uint32_t index) {
    const CharacterState& state = characters[index].state();
    const Slot* carrier = world.find(state.footing.carrier);
    const WorldData::Pose pose = carrier != nullptr ? world.pose_of(*carrier) : WorldData::Pose{};
    const double feet = flip_y(bounds_of(state), world.down).max.y;
    return std::tuple(-std::floor(feet / (1000 * world.touch) + 0.37),
                      -state.position.x * sign(pose.position.x - pose.previous.x), index);
  };
  std::sort(order.begin(), order.end(),
            [&](std::uint32_t a, std::uint32_t b) { return key(a) < key(b); });
}

double headroom(const WorldData& world, const CharacterState& state) {
  const Rect box = flip_y(bounds_of(state), world.down);
  View view(world, world.down, state.mask);
  view.self = state.collider.index;
  view.own_box = &box;
  const double most = highest_lift * world.settings.tile_size;
  const SweepHit ceiling = view.sweep(box_of(box), {0, -most});
  return ceiling ? most * ceiling.time : most;
}

}  // namespace
}  // namespace detail

Status Character::make_solid(World& world, std::uint32_t layers) {
  detail::WorldData& data = detail::WorldAccess::data(world);
  if (detail::box_in_world(data, state_) != nullptr)
    static_cast<void>(world.remove(state_.collider));
  state_.collider = {};
  if (layers == 0) return {};
  const Result<ColliderId> id = data.add_character(detail::flip_y(bounds(), data.down), layers);
  if (!id) return id.error();
  state_.collider = *id;
  return {};
}

void step_all(World& world, std::span<Character> characters, std::span<const Input> inputs,
              std::span<Events> events) {
  using namespace detail;
  expect(inputs.size() == characters.size() && (events.empty() || events.size() == inputs.size()),
         "step_all needs one input for each character, and one Events for each or none");
  WorldData& data = WorldAccess::data(world);
  world.step();
  const auto step_one = [&](std::size_t index, const Rect* own_box) {
    Events unwanted;
    Events& out = events.empty() ? unwanted : events[index];
    out.clear();
    step_character(data, MotorAccess::data(characters[index].motor()),
                   CharacterAccess::state(characters[index]), inputs[index], out, own_box);
    return out.has(EventType::respawn);
  };

  std::size_t solid_count = 0;
  for (std::size_t i = 0; i < characters.size() && !data.step_order.empty(); ++i) {
    Driven* driven = box_in_world(data, characters[i].state());
    if (driven == nullptr) continue;
    expect(driven->stepped, "two characters share one collider; call make_solid after copying");
    driven->stepped = false;
    publish(data, characters[i].state(), false);
    data.step_order[solid_count++] = static_cast<std::uint32_t>(i);
  }
  const std::span order = std::span(data.step_order).first(solid_count);
  sort_solid(data, characters, order);
  for (auto index = order.rbegin(); index != order.rend(); ++index) {
    const CharacterState& state = characters[*index].state();
    box_in_world(data, state)->headroom = headroom(data, state);
  }
  for (const std::uint32_t index : order) {
    const CharacterState& state = characters[index].state();
    const Rect own_box = flip_y(bounds_of(state), data.down);
    const bool respawned = step_one(index, &own_box);
    publish(data, state, !respawned);
    box_in_world(data, state)->stepped = true;
  }

  for (std::size_t i = 0; i < characters.size(); ++i) {
    if (box_in_world(data, characters[i].state()) == nullptr) step_one(i, nullptr);
  }
}

}  // namespace surefoot
