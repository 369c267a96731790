#include "playground/scene3d/marks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "playground/art/palette.hpp"

namespace surefoot::playground {
namespace {

constexpr float label_metres = 17;
constexpr float nearest_mark = 0.3F;

class MarkDrawer {
 public:
  MarkDrawer(const Sight3d& sight, Canvas& canvas) : s_(sight), canvas_(canvas) {}

  void labels() {
    for (std::size_t i = 0; i < s_.level.boxes.size(); ++i) {
      const Box3d& box = s_.level.boxes[i];
      if (box.name.empty() && box.mass == 0) continue;
      label(s_.game.box(i, s_.frame.alpha), box.size,
            box.name.empty() ? fmt::format("{:.4g} kg", box.mass) : box.name);
    }
    for (std::size_t i = 0; i < s_.level.platforms.size(); ++i) {
      const Platform3d& platform = s_.level.platforms[i];
      label(s_.game.platform(i, s_.frame.alpha), platform.size, platform.name);
    }
    for (const Zone3d& zone : s_.level.zones) {
      label({zone.center, zone.rotation}, zone.size, zone.name);
    }
  }

  void rope() {
    if (s_.hook)
      line(s_.view.feet + Vec3{0, s_.game.state().height / 2, 0}, *s_.hook, ink::parchment);
  }

  void crosshair() {
    const Vec2 middle{s_.frame.width / 2.0, s_.frame.height / 2.0};
    canvas_.circle(middle, 3 * s_.frame.scale, ink::night * 0.5);
    canvas_.circle(middle, 1.8 * s_.frame.scale, ink::white);
  }

  void overlays() {
    const Character3dState& player = s_.game.state();
    const Overlays& wanted = s_.frame.overlays;
    const std::span<const Vec3> trail = s_.frame.trail;
    for (std::size_t i = 1; wanted.trail && i < trail.size(); ++i) {
      line(trail[i - 1], trail[i],
           ink::flame * (static_cast<double>(i) / static_cast<double>(trail.size())));
    }
    if (wanted.arcs && s_.frame.arcs != nullptr) {
      arc(s_.frame.arcs->full, ink::white);
      arc(s_.frame.arcs->shortest, ink::spirit);
    }
    if (wanted.collision) paths();
    if (wanted.contacts) {
      const Ground3d& ground = player.ground;
      if (ground.on) line(ground.point, ground.point + ground.normal * 0.6, ink::grass_light);
      line(s_.view.eye, s_.view.eye + player.wall_normal * 0.6, ink::spirit);
      line(s_.view.feet, s_.view.feet + player.steep_normal * 0.6, ink::thorn);
      line(s_.view.feet, s_.view.feet + player.velocity * 0.2, ink::flame_core);
    }
    if (wanted.timers) {
      canvas_.text({s_.frame.width / 2.0, s_.frame.height * 0.8},
                   fmt::format("{}   air steps {}   air jumps used {}   dash cooldown {}",
                               name(player.action), player.ground.on ? 0 : player.jump.air_steps,
                               player.jump.air_jumps_used, player.dash.cooldown_left),
                   ink::parchment);
    }
  }

 private:
  glm::vec4 clip(Vec3 point) const { return s_.camera.to_clip * glm::vec4(to_glm(point), 1); }

  Vec2 pixel(glm::vec4 at) const {
    return {(1 + at.x / at.w) * 0.5 * s_.frame.width, (1 - at.y / at.w) * 0.5 * s_.frame.height};
  }

  void line(Vec3 from, Vec3 to, Paint paint) {
    glm::vec4 a = clip(from);
    glm::vec4 b = clip(to);
    if (a.w < b.w) std::swap(a, b);
    if (a.w < nearest_mark || from == to) return;
    if (b.w < nearest_mark) b = glm::mix(a, b, (a.w - nearest_mark) / (a.w - b.w));
    canvas_.line(pixel(a), pixel(b), 2 * s_.frame.scale, paint);
  }

  void arc(const std::vector<Vec2>& points, Paint paint) {
    const Vec3 ahead = rotated(rotation_from_degrees({0, s_.view.heading, 0}), {0, 0, -1});
    const auto at = [&](Vec2 p) { return s_.view.feet + ahead * p.x + Vec3{0, p.y, 0}; };
    for (std::size_t i = 1; i < points.size(); ++i)
      line(at(points[i - 1]), at(points[i]), paint * 0.8);
  }

  /// What is drawn is what collides, so this overlay has only the platforms' routes to add.
  void paths() {
    for (const Platform3d& platform : s_.level.platforms) {
      const std::vector<Waypoint>& points = platform.path.waypoints;
      const Vec3 top{0, platform.size.y / 2, 0};
      for (std::size_t i = platform.path.mode == PathMode::loop ? 0 : 1; i < points.size(); ++i) {
        line(points[(i + points.size() - 1) % points.size()].at + top, points[i].at + top,
             ink::spirit);
      }
    }
  }

  void label(const Pose3d& pose, Vec3 size, const std::string& text) {
    const Vec3 at = pose.center + rotated(pose.rotation, {0, size.y / 2, 0}) + Vec3{0, 0.1, 0};
    const glm::vec4 place = clip(at);
    if (text.empty() || place.w < 1 || place.w > label_metres) return;
    const Vec3 eye{s_.camera.eye.x, s_.camera.eye.y, s_.camera.eye.z};
    // It may be hidden by its own thing, but not by another.
    const double own = glm::length(to_glm(size)) / 2 / glm::length(to_glm(at - eye));
    if (s_.game.clear_fraction(eye, at - eye) < 1 - own) return;
    canvas_.text(pixel(place), text, ink::white * std::min((label_metres - place.w) / 2, 1.0F));
  }

  const Sight3d& s_;
  Canvas& canvas_;
};

}  // namespace

void draw_marks(const Sight3d& sight, Canvas& canvas) {
  MarkDrawer drawer(sight, canvas);
  drawer.rope();
  drawer.overlays();
  drawer.labels();
  if (!sight.third_person) drawer.crosshair();
}

}  // namespace surefoot::playground
