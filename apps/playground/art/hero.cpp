#include "playground/art/hero.hpp"

#include <utility>

#include "abilities/abilities.hpp"
#include "playground/art/palette.hpp"
#include "playground/draw/plane.hpp"

namespace surefoot::playground {
namespace {

constexpr Vec2 hero_neck{0, 0.3};
constexpr Vec2 hero_shoulder{0, 0.25};
constexpr Paint hero_skin = rgb(0xFFE3C4);

Paint cloak_of(Role role) {
  return role == Role::player ? rgb(0xE8573F) : rgb(0x8F9BF0);
}

Paint darker(Paint paint, double share) {
  return mix(paint, rgb(0x241433), share);
}

}  // namespace

Vec2 Hero::place(Vec2 local) const {
  const Vec2 upright{local.x * size_.x * (1 - stretch_ * 0.8), -local.y * size_.y * (1 + stretch_)};
  return feet_ + rotated(upright, tilt_);
}

Vec2 Hero::on_torso(Vec2 from_hip) const {
  return Vec2{-0.1 * std::sin(torso_.lean), legs_.hip} + rotated(from_hip, -torso_.lean);
}

Paint Hero::dyed(Paint paint) const {
  return role_ == Role::ghost ? ink::spirit.as_light() * 0.2 + ink::water * 0.12 : paint;
}

void Hero::step(const Actor& actor, const Input& input, double tile_size, Particles& particles) {
  example::animate(animator_, actor.events);
  animator_.update(*actor.motor, *actor.state, input, actor.events);
  if (actor.events.has(EventType::jump) || actor.events.has(EventType::bounce)) stretch_ = 0.22;
  if (const Event* landing = actor.events.find(EventType::land)) {
    stretch_ = -0.3 * clamp01(landing->value / tile_size / 22);
  }
  if (role_ != Role::ghost) raise_dust(actor, tile_size, particles);
}

void Hero::raise_dust(const Actor& actor, double tile_size, Particles& particles) {
  const MotorState& state = *actor.state;
  const Vec2 feet = actor.position * (1 / tile_size);
  const Vec2 size = actor.size * (1 / tile_size);
  const Vec2 heart = feet - from_body({0, size.y / 2}, state);
  const Vec2 velocity = state.velocity * (1 / tile_size);
  for (const Event& event : actor.events) {
    const bool splash =
        (event.type == EventType::enter_zone || event.type == EventType::leave_zone) &&
        event.zone() == Kind::water;
    if (splash) particles.sparks(feet, 14, 5, ink::water);
    if (event.type == EventType::jump && event.jump_kind() == JumpKind::air) {
      particles.ripple(feet, 0.8, ink::dust);
    } else if (event.type == EventType::jump) {
      particles.dust(feet, velocity * -0.05, 5, ink::dust);
    } else if (event.type == EventType::land) {
      particles.dust(feet, {}, std::clamp(whole(event.value / tile_size / 2), 2, 10), ink::dust);
    } else if (event.type == EventType::dash) {
      particles.ripple(heart, 1.1, ink::spirit);
    } else if (event.type == EventType::bounce) {
      particles.sparks(feet, 10, 5, rgb(0xE58BEA));
    }
  }
  if (state.action == Action::dash) {
    particles.sparks(heart, 2, 2.5, ink::spirit);
    particles.dust(heart, {}, 1, ink::spirit.as_light());
  }
  const bool scraping = state.action == Action::wall_slide || state.action == Action::slide;
  if (state.contacts.ground || scraping) dust_due_ += length(velocity) * (scraping ? 0.04 : 0.012);
  if (dust_due_ < 1) return;
  dust_due_ = 0;
  particles.dust(feet + Vec2{state.contacts.ground ? 0 : state.wall.side * size.x / 2, 0},
                 velocity * -0.08, 1, ink::dust);
}

void Hero::animate(const Actor& actor, double tile_size, double alpha, double seconds) {
  const MotorState& state = *actor.state;
  const Tuning& tuning = actor.motor->tuning(state);
  const double standing = state.crouched ? tuning.body.height : actor.size.y;
  const double height = standing / tile_size * (role_ == Role::companion ? 0.8 : 1);
  const double girth = std::clamp(actor.size.x / standing / 0.53, 1.0, 1.25);
  size_ = {height * girth * state.facing, height * state.down};
  const double settling = std::exchange(cut_, false) ? 1 : seconds;
  take_place(actor, tile_size, alpha, settling);
  time_ += seconds;
  stride_ += std::min(length(state.velocity) / tile_size / height * 2.9, 24.0) * seconds;
  stretch_ *= 1 - easing(11, seconds);
  dash_spent_ = tuning.dash.speed > 0 && state.dash.air_dashes_used > 0 &&
                actor.motor->air_dashes_left(state) == 0;

  const LegPose legs = leg_pose(animator_.lower().clip, stride_, animator_.lower().seconds);
  const TorsoPose torso = torso_pose(animator_.upper().clip, stride_, animator_.upper().seconds);
  const double blend = easing(32, settling);
  legs_ = {std::lerp(legs_.hip, legs.hip, blend), between(legs_.near_foot, legs.near_foot, blend),
           between(legs_.far_foot, legs.far_foot, blend)};
  torso_ = {std::lerp(torso_.lean, torso.lean, easing(20, settling)),
            between(torso_.near_hand, torso.near_hand, blend),
            between(torso_.far_hand, torso.far_hand, blend),
            std::lerp(torso_.canopy, torso.canopy, easing(14, settling))};
  trail_scarf(settling);
}

/// A figure that runs along the surface stands square to it. Any other stands as its box does.
void Hero::take_place(const Actor& actor, double tile_size, double alpha, double seconds) {
  const MotorState& state = *actor.state;
  const Tuning::Slope& slope = actor.motor->tuning(state).slope;
  const Vec2 down = from_body({0, 1}, state);
  const Vec2 feet = between(actor.previous, actor.position, alpha);
  const bool follows_ground = slope.along_surface || slope.wall_speed;
  const Vec2 stance =
      follows_ground && state.contacts.ground ? -state.contacts.ground_normal : down;
  const double wanted = std::atan2(-stance.x * state.down, stance.y * state.down);
  tilt_ +=
      std::remainder(wanted - tilt_, 2 * pi) * easing(state.contacts.ground ? 45 : 14, seconds);
  if (!follows_ground) {
    sink_ += (actor.ground_distance / tile_size - sink_) * easing(30, seconds);
    feet_ = feet * (1 / tile_size) + down * sink_;
    return;
  }
  // The box turns by quarters about its middle, so the figure is placed from there.
  const double slant = std::abs(cross(stance, down));
  const double to_ground =
      (actor.size.x * slant + actor.size.y * std::sqrt(std::max(1 - slant * slant, 0.0))) / 2;
  const Vec2 legs = rotated({0, to_ground * state.down}, tilt_);
  feet_ = (feet - down * (actor.size.y / 2) + legs) * (1 / tile_size);
}

void Hero::trail_scarf(double seconds) {
  const double link = std::abs(size_.y) * 0.085;
  const Vec2 neck = place(on_torso(hero_neck));
  if (length(neck - scarf_[0]) > link * 30) scarf_.fill(neck);
  scarf_[0] = neck;
  for (std::size_t i = 1; i < scarf_.size(); ++i) {
    const double flutter = std::sin(time_ * 9 - static_cast<double>(i) * 1.1);
    const Vec2 drift{-size_.x * 1.3, size_.y * (0.9 + 1.1 * flutter)};
    const Vec2 away = scarf_[i] + drift * seconds - scarf_[i - 1];
    scarf_[i] = scarf_[i - 1] + unit(away) * std::min(length(away), link);
  }
}

void Hero::draw_leg(Canvas& canvas, Vec2 foot, double shade) const {
  const double height = std::abs(size_.y);
  const Vec2 hip = on_torso({});
  const Vec2 ankle = foot + Vec2{0, 0.04};
  const double half = length(ankle - hip) / 2;
  const double bend = std::sqrt(std::max(0.0, 0.125 * 0.125 - half * half));
  const Vec2 knee = between(hip, ankle, 0.5) - turned(unit(ankle - hip)) * bend;
  const Paint cloth = dyed(darker(rgb(0xE9DCC6), shade));
  canvas.limb(place(hip), place(knee), height * 0.09, height * 0.075, cloth);
  canvas.limb(place(knee), place(ankle), height * 0.075, height * 0.07, cloth);
  canvas.limb(place(ankle), place(ankle + Vec2{0.055, -0.005}), height * 0.095, height * 0.075,
              dyed(darker(rgb(0x9A5B3A), shade)));
}

void Hero::draw_arm(Canvas& canvas, Vec2 hand, double shade) const {
  const double height = std::abs(size_.y);
  const Vec2 shoulder = on_torso(hero_shoulder);
  canvas.limb(place(shoulder), place(shoulder + hand * 0.85), height * 0.09, height * 0.08,
              dyed(darker(cloak_of(role_), shade)));
  canvas.circle(place(shoulder + hand), height * 0.042, dyed(darker(hero_skin, shade * 0.5)));
}

void Hero::draw_head(Canvas& canvas) const {
  const Vec2 center = on_torso({0.01, 0.4}) + Vec2{0, 0.09};
  const Vec2 scale{std::abs(size_.x) * (1 - stretch_ * 0.5), std::abs(size_.y)};
  const auto at = [&](double x, double y) { return place(center + Vec2{x, y}); };
  const auto oval = [&](double x, double y, double wide, double high, Paint paint) {
    canvas.ellipse(at(x, y), {wide * scale.x, high * scale.y}, dyed(paint));
  };
  const Paint cloak = cloak_of(role_);
  const double blown = -0.1 * torso_.lean - 0.2 * stretch_;
  canvas.convex({at(0.02, 0.15), at(0.11 + blown, 0.3), at(0.17, 0.09)}, dyed(darker(cloak, 0.25)));
  canvas.convex({at(-0.18, 0.07), at(-0.14 + blown, 0.31), at(0, 0.16)}, dyed(cloak));
  canvas.convex({at(-0.14, 0.12), at(-0.125 + blown * 0.7, 0.25), at(-0.06, 0.16)},
                dyed(hero_skin));
  oval(0, 0, 0.215, 0.19, cloak);
  oval(0.055, -0.015, 0.155, 0.138, darker(cloak, 0.45));
  oval(0.065, -0.028, 0.138, 0.118, hero_skin);
  const double eye = fraction(time_ / 3.7) > 0.965 ? 0.006 : 0.034;
  oval(0.04, -0.015, 0.019, eye, rgb(0x2A1A2E));
  oval(0.145, -0.015, 0.017, eye, rgb(0x2A1A2E));
  oval(0, -0.07, 0.028, 0.017, rgb(0xFFB19A));
}

void Hero::draw(Canvas& canvas) const {
  const double height = std::abs(size_.y);
  const Paint cloak = cloak_of(role_);
  const Paint scarf =
      dyed(dash_spent_ ? rgb(0x5D7FA8) : (role_ == Role::player ? rgb(0xFFD166) : ink::white));
  for (std::size_t i = 1; i < scarf_.size(); ++i) {
    const double width = height * (0.09 - 0.006 * static_cast<double>(i));
    canvas.limb(scarf_[i - 1], scarf_[i], width, width * 0.93, scarf);
  }
  if (torso_.canopy > 0.05) {
    const Vec2 top = place({0.03, 1.13});
    canvas.line(place(on_torso(hero_shoulder) + torso_.far_hand), top, height * 0.025,
                dyed(ink::grass));
    canvas.dome(top, Vec2{0.55, 0.2} * (height * torso_.canopy), dyed(ink::grass_light));
  }
  draw_arm(canvas, torso_.far_hand, 0.4);
  draw_leg(canvas, legs_.far_foot, 0.35);
  draw_leg(canvas, legs_.near_foot, 0);
  const auto at = [&](double x, double y) { return place(on_torso({x, y})); };
  const double flare = 0.1 * std::abs(torso_.lean) + 0.008 * std::sin(time_ * 11);
  canvas.convex({at(-0.08, 0.33), at(0.08, 0.33), at(0.15, 0.1), at(0.16, -0.03), at(0, -0.06),
                 at(-0.19 - flare, -0.03), at(-0.15, 0.15)},
                dyed(cloak));
  canvas.line(at(-0.185 - flare, -0.025), at(0, -0.05), height * 0.03, dyed(darker(cloak, 0.3)));
  canvas.line(at(0, -0.05), at(0.16, -0.02), height * 0.03, dyed(darker(cloak, 0.3)));
  draw_head(canvas);
  canvas.limb(at(-0.09, 0.3), at(0.1, 0.285), height * 0.08, height * 0.07, scarf);
  draw_arm(canvas, torso_.near_hand, 0.15);
}

}  // namespace surefoot::playground
