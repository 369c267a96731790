#pragma once

#include <bit>
#include <optional>

#include "c/boundary.hpp"
#include "surefoot/base/input.hpp"
#include "surefoot/base/surface.hpp"
#include "surefoot/game/commands.hpp"
#include "surefoot/motor/events.hpp"

// Small values, from C to C++ and back.
namespace surefoot::c {

inline Vec2 from_c(surefoot_vec2 v) {
  return {v.x, v.y};
}
inline surefoot_vec2 to_c(Vec2 v) {
  return {v.x, v.y};
}
inline surefoot_rect to_c(const Rect& box) {
  return {to_c(box.min), to_c(box.max)};
}
inline Input from_c(const surefoot_input& input) {
  return {input.held, input.pressed, from_c(input.stick)};
}
inline surefoot_input to_c(const Input& input) {
  return {input.held, input.pressed, to_c(input.stick)};
}
inline surefoot_collider to_c(ColliderId id) {
  return id ? std::uint64_t{id.generation} << 32U | id.index : 0;
}
inline ColliderId collider_from(surefoot_collider collider) {
  return {static_cast<std::uint32_t>(collider), static_cast<std::uint32_t>(collider >> 32U)};
}
inline std::int32_t flag_to_c(bool flag) {
  return flag ? 1 : 0;
}

/// In C a kind is its bit, so that one kind is also a set.
constexpr std::int32_t to_c(Kind kind) {
  return kinds(kind);
}

inline Kind need_kind(std::int32_t bit, const char* name) {
  if (bit <= 0 || bit > to_c(Kind::trigger) || !std::has_single_bit(static_cast<unsigned>(bit))) {
    fail(SUREFOOT_INVALID, std::string(name) + " cannot be " + std::to_string(bit));
  }
  return static_cast<Kind>(std::countr_zero(static_cast<unsigned>(bit)));
}

inline Kinds kinds_from(std::uint32_t kinds) {
  return static_cast<Kinds>(kinds & all_kinds);
}

inline Vec2 need_vector(double x, double y, const char* name) {
  need_finite(x + y, name);
  return {x, y};
}

inline Rect box_from(const surefoot_rect* box, const char* name) {
  const surefoot_rect& given = need(box, name);
  const Vec2 size = from_c(given.max) - from_c(given.min);
  if (!(size.x >= 0 && size.y >= 0 && std::isfinite(size.x + size.y))) {
    fail(SUREFOOT_INVALID, std::string(name) + " must be finite, with min no greater than max");
  }
  return {from_c(given.min), from_c(given.max)};
}

inline surefoot_surface to_c(const Surface& surface) {
  return {.kind = to_c(surface.kind),
          .climbable = surface.climbable ? 1 : 0,
          .tag = surface.tag,
          .layers = surface.layers,
          .grip = surface.grip,
          .conveyor = surface.conveyor,
          .bounce = surface.bounce,
          .flow = to_c(surface.flow)};
}

/// With no hit, the collider is 0 and the fraction is 1.
inline surefoot_hit_details to_c(const std::optional<Hit>& hit) {
  const Hit met = hit.value_or(Hit{.fraction = 1});
  return {.struct_size = sizeof(surefoot_hit_details),
          .hit = {to_c(met.collider), met.fraction, to_c(met.normal), to_c(met.velocity),
                  to_c(met.surface)},
          .point = to_c(met.point),
          .column = met.cell.column,
          .row = met.cell.row};
}

/// Fills `out` with one input for each of its places. `looks` may be null.
inline void read_inputs(const surefoot_input* inputs, const surefoot_vec2* looks,
                        std::span<Input> out) {
  const auto given = need_array(inputs, out.size(), "inputs");
  for (std::size_t i = 0; i < out.size(); ++i) {
    out[i] = from_c(given[i]);
    if (looks != nullptr) out[i].look = from_c(looks[i]);
  }
}

// These two are in events.cpp.
void copy_events(const Events& events, surefoot_events& out);
void list_events(const Events& events, std::size_t character,
                 ListWriter<surefoot_event_details>& list);

/// This is in commands.cpp.
GameCommand command_from(const surefoot_command& given);

}  // namespace surefoot::c
