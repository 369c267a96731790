#include "playground/scenes/overlays.hpp"

#include <fmt/format.h>

#include <array>

#include "abilities/abilities.hpp"
#include "playground/draw/plane.hpp"
#include "surefoot/io/picture.hpp"

namespace surefoot::playground {
namespace {

constexpr Paint touching = rgb(0x7CFF8A);
constexpr Paint not_touching = rgb(0x9AA3B5);

/// So many points of text, in the level's units.
double points(const OverlayContext& c, double count) {
  return count * c.frame.scale * c.canvas.pixel_size();
}

Vec2 drawn_feet(const OverlayContext& c) {
  return between(c.now.player.previous, c.now.player.position, c.frame.alpha);
}

Rect body_box(const OverlayContext& c) {
  const Vec2 size = c.now.player.size;
  const Vec2 toe = drawn_feet(c) + from_body({size.x / 2, 0}, *c.now.player.state);
  return box_of(std::array{toe, toe - from_body(size, *c.now.player.state)});
}

void draw_collider(const OverlayContext& c, const Shape& shape) {
  const std::vector<Vec2>& outline = shape.points;
  const Paint paint = paint_of(color_of(shape.surface.kind));
  const bool closed = !shape.open && outline.size() > 2;
  if (closed) c.canvas.fill(outline, paint * 0.16);
  c.canvas.path(outline, points(c, closed ? 1 : 2), paint * 0.8, closed);
}

/// A run of solid tiles, without the faces that its neighbours cover.
void draw_tile_run(const OverlayContext& c, const Shape& shape) {
  const Paint paint = paint_of(color_of(Kind::solid));
  c.canvas.fill(shape.points, paint * 0.16);
  const double tile = c.level.tile_size;
  if (tile < points(c, 8)) return;
  const double outward = signed_area(shape.points) < 0 ? -1 : 1;
  for (std::size_t i = 0; i < shape.points.size(); ++i) {
    const Vec2 a = shape.points[i];
    const Vec2 b = shape.points[(i + 1) % shape.points.size()];
    const Vec2 beyond = turned(unit(b - a)) * (outward * tile * 0.02);
    const int pieces = std::max(1, whole(length(b - a) / tile + 0.5));
    for (int piece = 0; piece < pieces; ++piece) {
      const Vec2 from = between(a, b, piece * 1.0 / pieces);
      const Vec2 to = between(a, b, (piece + 1.0) / pieces);
      const Rect probe = around(between(from, to, 0.5) + beyond, Vec2{tile, tile} * 0.005);
      if (!meet(probe, grown(c.view, tile)) ||
          c.world->overlap(probe, {}, {kinds(Kind::solid)}) > 0)
        continue;
      c.canvas.line(from, to, points(c, 1.5), paint * 0.8);
    }
  }
}

void draw_collision(const OverlayContext& c) {
  if (c.world == nullptr) return;
  c.world->visit_shapes(c.view, [&](ColliderId id, const Shape& shape) {
    const LevelColliders* ids = c.now.colliders;
    if (ids != nullptr && std::ranges::count(ids->platforms, id) > 0) return;
    const bool tiled = ids != nullptr && std::ranges::count(ids->grids, id) > 0;
    if (tiled && shape.surface.kind == Kind::solid && shape.points.size() > 2)
      return draw_tile_run(c, shape);
    draw_collider(c, shape);
  });
  for (std::size_t i = 0; i < c.now.platforms.size(); ++i) {
    draw_collider(c, drawn_shape(c.level.platforms[i].shape, c.now.platforms[i], c.frame.alpha));
  }
  for (std::size_t i = 0; i < c.level.markers.size(); ++i) {
    const Marker& marker = c.level.markers[i];
    if (marker.kind == MarkerKind::label || c.now.collected[i] || !meet(marker.area, c.view))
      continue;
    c.canvas.outline(marker.area, points(c, 1), paint_of(color_of(marker.kind)) * 0.6);
  }
  c.canvas.outline(body_box(c), points(c, 1), ink::white * 0.6);
}

void draw_arrow(const OverlayContext& c, Vec2 from, Vec2 reach, Paint paint) {
  if (length(reach) < points(c, 4)) return;
  const Vec2 head = unit(reach) * points(c, 8);
  const Vec2 tip = from + reach;
  c.canvas.line(from, tip - head, points(c, 2), paint);
  c.canvas.convex({tip, tip - head + turned(head) * 0.5, tip - head - turned(head) * 0.5}, paint);
}

/// The boxes that the motor sweeps to find a wall to jump from and the ground to snap to.
void draw_probes(const OverlayContext& c, const Rect& body) {
  const MotorState& state = *c.now.player.state;
  const Tuning& tuning = c.now.player.motor->tuning(state);
  const double reach = std::max(tuning.wall.reach, tuning.wall_jump.reach);
  for (const Vec2 own : {Vec2{-reach, 0}, Vec2{reach, 0}, Vec2{0, tuning.body.snap}}) {
    const Vec2 sweep = from_body(own, state);
    if (sweep == Vec2{}) continue;
    Rect swept = joined(body, {body.min + sweep, body.max + sweep});
    if (sweep.x != 0)
      (sweep.x < 0 ? swept.max.x : swept.min.x) -= std::copysign(extent(body).x, -sweep.x);
    if (sweep.y != 0)
      (sweep.y < 0 ? swept.max.y : swept.min.y) += std::copysign(extent(body).y, sweep.y);
    const Vec2 stepped = c.now.player.position - drawn_feet(c);
    const bool hit = c.now.world != nullptr &&
                     c.now.world->cast_box({body.min + stepped, body.max + stepped}, sweep);
    c.canvas.box(swept, (hit ? touching : not_touching) * 0.35);
  }
}

void draw_contacts(const OverlayContext& c) {
  const MotorState& state = *c.now.player.state;
  const Contacts& contacts = state.contacts;
  const Rect body = body_box(c);
  draw_probes(c, body);
  const Vec2 half = c.now.player.size * 0.5;
  const auto side = [&](Vec2 a, Vec2 b, bool touches) {
    c.canvas.line(middle(body) + from_body(a, state), middle(body) + from_body(b, state),
                  points(c, touches ? 3 : 1), touches ? touching : ink::white * 0.8);
  };
  side(-half, {half.x, -half.y}, contacts.ceiling);
  side({-half.x, half.y}, half, contacts.ground);
  side(-half, {-half.x, half.y}, contacts.wall < 0 || state.wall.side < 0);
  side({half.x, -half.y}, half, contacts.wall > 0 || state.wall.side > 0);
  if (contacts.ground)
    draw_arrow(c, drawn_feet(c), contacts.ground_normal * points(c, 30), touching);
  draw_arrow(c, middle(body), state.velocity * 0.15, ink::flame);
}

void draw_timers(const OverlayContext& c) {
  const Actor& player = c.now.player;
  const MotorState& state = *player.state;
  const Tuning& tuning = player.motor->tuning(state);
  Vec2 at{drawn_feet(c).x, body_box(c).min.y - c.level.tile_size * 0.3 - points(c, 6)};
  const auto say = [&](std::string text, Paint paint) {
    c.canvas.text(at, std::move(text), paint);
    at.y -= points(c, 22);
  };
  const auto count = [&](std::string_view what, int steps) {
    if (steps > 0) say(fmt::format("{} {}", what, steps), ink::flame);
  };
  say(fmt::format("{}, jumps {}, dashes {}", name(state.action), player.motor->jumps_left(state),
                  player.motor->air_dashes_left(state)),
      ink::white);
  if (const double air_time = player.motor->air_time(state); air_time > 0) {
    const double step = air_time / state.jump.air_steps;
    const double left = (tuning.jump.coyote_time - air_time) / step;
    if (!state.jump.ground_jump_used) count("coyote", whole(std::ceil(left - 1e-6)) - 1);
    say(fmt::format("air {:.2f} s", air_time), ink::white);
  }
  if (state.jump.press_age <= tuning.jump.buffer_time * tuning.step_rate) {
    count("jump buffered for", state.jump.press_age);
  }
  count("dash", state.dash.steps_left);
  count("dash cooldown", state.dash.cooldown_left);
  count("wall jump lock", state.wall.lock_left);
  count("wall hang", state.wall.hang_steps);
  count("input lock", state.input_lock_left);
}

void draw_trail(const OverlayContext& c) {
  const std::span<const Vec3> trail = c.frame.trail;
  for (std::size_t i = 0; i < trail.size(); ++i) {
    const double recency = static_cast<double>(i + 1) / static_cast<double>(trail.size());
    c.canvas.circle({trail[i].x, trail[i].y}, points(c, 2), ink::white * (0.15 + 0.7 * recency));
  }
}

void draw_arcs(const OverlayContext& c) {
  const MotorState& state = *c.now.player.state;
  Vec2 start = drawn_feet(c);
  int facing = state.facing;
  // In the air they stay where the jump began, so that the flight can be compared with them.
  const std::size_t flown = std::size_t{state.jump.air_steps} + 2;
  if (!state.contacts.ground && flown <= c.frame.trail.size()) {
    const Vec3 take_off = c.frame.trail[c.frame.trail.size() - flown];
    if (std::abs(start.x - take_off.x) > points(c, 1)) facing = start.x > take_off.x ? 1 : -1;
    start = {take_off.x, take_off.y};
  }
  const auto draw = [&](std::vector<Vec2> arc, Paint paint) {
    for (Vec2& point : arc) {
      point = start + from_body({point.x * facing, -point.y}, state) * c.level.tile_size;
    }
    c.canvas.path(arc, points(c, 2), paint * 0.85);
  };
  draw(c.frame.arcs->full, ink::flame);
  draw(c.frame.arcs->shortest, ink::spirit);
  if (c.frame.arcs->full.empty()) return;
  const Vec2 apex = std::ranges::max(c.frame.arcs->full, {}, &Vec2::y);
  const Vec2 label = start + from_body({apex.x * facing, -apex.y}, state) * c.level.tile_size;
  c.canvas.text(label - Vec2{0, points(c, 6)},
                fmt::format("{:.2f} high, {:.2f} long", apex.y, c.frame.arcs->full.back().x),
                ink::flame);
}

}  // namespace

void draw_overlays(const OverlayContext& context) {
  const Overlays& shown = context.frame.overlays;
  if (shown.collision) draw_collision(context);
  if (shown.trail) draw_trail(context);
  if (shown.arcs && context.frame.arcs != nullptr) draw_arcs(context);
  if (shown.contacts) draw_contacts(context);
  if (shown.timers) draw_timers(context);
}

void draw_abilities(const Easel& easel, const Actor& actor, Vec2 chest, double tile_size) {
  if (actor.memory == nullptr) return;
  Canvas& canvas = easel.canvas;
  const example::Effects effects =
      example::effects(*actor.motor, *actor.state, *actor.memory, actor.position, actor.size);
  if (effects.rope) {
    const Vec2 hook = effects.rope->to * (1 / tile_size);
    canvas.line(chest, hook, 0.06, ink::parchment);
    canvas.circle(hook, 0.14, ink::flame);
    canvas.glow(hook, 0.8, ink::flame * 0.5);
  }
  if (effects.blade) {
    const Rect blade = scaled(*effects.blade, 1 / tile_size);
    const Vec2 way = unit(middle(blade) - chest);
    const double radius =
        length(middle(blade) - chest) + std::min(extent(blade).x, extent(blade).y) / 2;
    for (int i = -6; i < 6; ++i) {
      canvas.limb(chest + rotated(way * radius, i * 0.13),
                  chest + rotated(way * radius, (i + 1) * 0.13), 0.26 - 0.04 * std::abs(i),
                  0.26 - 0.04 * std::abs(i + 1), ink::white);
    }
    canvas.glow(middle(blade), 1.3, ink::spirit * 0.4);
  }
  if (effects.shot) {
    const Vec2 end = effects.shot->to * (1 / tile_size);
    canvas.limb(effects.shot->from * (1 / tile_size), end, 0.04, 0.14, ink::flame_core);
    canvas.glow(end, 1, ink::flame * 0.8);
  }
  if (effects.power_left <= 0) return;
  canvas.glow(chest, 1 + 1.6 * effects.power_left, rgb(0xC78BFF) * 0.7);
  for (int mote = 0; mote < 8 * effects.power_left; ++mote) {
    canvas.circle(chest + rotated({1, 0}, easel.time * 4 + mote * pi / 4), 0.07, rgb(0xEBD6FF));
  }
}

void draw_stamina(Canvas& canvas, const Actor& actor, Vec2 chest) {
  const Tuning::Optional whole_stamina = actor.motor->tuning(*actor.state).wall.stamina;
  if (!whole_stamina || *whole_stamina <= 0 || actor.state->wall.stamina_used <= 0) return;
  const double left = clamp01(actor.motor->stamina_left(*actor.state) / *whole_stamina);
  const Vec2 center = chest + Vec2{-0.75 * actor.state->facing, -0.9};
  canvas.ring(center, 0.2, 0.13, ink::night * 0.6);
  std::vector<Vec2> arc;
  for (int i = 0; i <= 16; ++i) arc.push_back(center + rotated({0, -0.2}, left * i * pi / 8));
  canvas.path(arc, 0.09, left < 0.3 ? ink::thorn : ink::grass_light);
}

}  // namespace surefoot::playground
