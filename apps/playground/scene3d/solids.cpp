#include "playground/scene3d/solids.hpp"

#include <algorithm>
#include <cmath>

namespace surefoot::playground {
namespace {

/// Darker as it gets heavier.
glm::vec3 crate_color(double mass) {
  const auto share = static_cast<float>(std::clamp(std::log10(mass) / 3, 0.0, 1.0));
  return glm::mix(glm::vec3(0.9F, 0.62F, 0.26F), glm::vec3(0.22F, 0.08F, 0.04F), share);
}

/// Two rails and their rungs, across the zone's wider side.
void add_ladder(const Zone3d& zone, std::vector<Solid3d>& solids) {
  constexpr float bar = 0.05F;
  constexpr float most_rungs = 200;
  const glm::vec3 size = to_glm(zone.size);
  const glm::vec3 across = size.x >= size.z ? glm::vec3(1, 0, 0) : glm::vec3(0, 0, 1);
  const float width = glm::dot(size, across);
  const glm::quat turn = to_glm(zone.rotation);
  const auto add = [&](glm::vec3 at, glm::vec3 extent) {
    solids.push_back({Form3d::cube, Finish3d::smooth, to_glm(zone.center) + turn * at, turn,
                      extent + bar, glm::vec3(0.85F, 0.6F, 0.1F)});
  };
  add(across * (width / 2), {0, size.y, 0});
  add(across * (-width / 2), {0, size.y, 0});
  const float spacing = std::max(0.35F, size.y / most_rungs);
  for (int rung = 0; static_cast<float>(rung) * spacing < size.y; ++rung) {
    add({0, size.y / 2 - static_cast<float>(rung) * spacing, 0}, across * width);
  }
}

void add_zone(const Zone3d& zone, std::vector<Solid3d>& solids) {
  if (zone.kind == Kind::ladder) return add_ladder(zone, solids);
  Solid3d solid{Form3d::cube,          Finish3d::smooth,  to_glm(zone.center),
                to_glm(zone.rotation), to_glm(zone.size), glm::vec3(0.9F, 0.8F, 0.2F)};
  // A zone's faces usually lie on a wall's or a floor's, and would flicker there.
  solid.size *= 0.998F;
  solid.opacity = zone.kind == Kind::trigger ? 0.12F : 0.45F;
  if (zone.kind == Kind::water) solid.color = {0.03F, 0.35F, 0.75F};
  if (zone.kind == Kind::hazard) solid.color = {0.9F, 0.05F, 0.03F};
  solids.push_back(solid);
}

/// How far the arms are raised from hanging down, in degrees.
double arm_angle(Action action) {
  constexpr Actions reaching = actions(Action::wall_hang, Action::wall_climb, Action::wall_slide,
                                       Action::ledge_hang, Action::ledge_climb, Action::ladder);
  if ((actions(action) & reaching) != 0) return 135;
  return action == Action::swim || action == Action::glide ? 90 : 12;
}

}  // namespace

std::vector<Solid3d> level_solids(const Level3d& level, const Game3d& game, double alpha) {
  std::vector<Solid3d> solids{{.form = Form3d::level, .finish = Finish3d::terrain}};
  const auto add = [&](Finish3d finish, const Pose3d& pose, Vec3 size, glm::vec3 color) {
    solids.push_back(
        {Form3d::cube, finish, to_glm(pose.center), to_glm(pose.rotation), to_glm(size), color});
  };
  for (std::size_t i = 0; i < level.boxes.size(); ++i) {
    const Box3d& box = level.boxes[i];
    if (box.mass > 0) add(Finish3d::crate, game.box(i, alpha), box.size, crate_color(box.mass));
  }
  for (std::size_t i = 0; i < level.platforms.size(); ++i) {
    add(Finish3d::platform, game.platform(i, alpha), level.platforms[i].size,
        {0.08F, 0.42F, 0.52F});
  }
  for (const Zone3d& zone : level.zones) add_zone(zone, solids);
  return solids;
}

void add_player(const Character3dState& player, const View3d& view, bool shadow_only,
                std::vector<Solid3d>& solids) {
  const auto width = static_cast<float>(player.width);
  const auto height = static_cast<float>(player.height);
  const auto eye = static_cast<float>(view.eye.y - view.feet.y);
  const glm::quat turn = to_glm(rotation_from_degrees({0, view.heading, 0}));
  const auto add = [&](Form3d form, glm::vec3 at, glm::vec3 size, glm::vec3 color) {
    solids.push_back(
        {form, Finish3d::smooth, to_glm(view.feet) + turn * at, turn, size, color, shadow_only});
  };
  const glm::vec3 suit(0.9F, 0.3F, 0.08F);
  const glm::vec3 gear(0.05F, 0.07F, 0.12F);
  const glm::vec3 pale(0.95F, 0.92F, 0.85F);
  add(Form3d::ball, {0, width / 2, 0}, glm::vec3(width), suit);
  add(Form3d::ball, {0, height - width / 2, 0}, glm::vec3(width), suit);
  add(Form3d::tube, {0, height / 2, 0}, {width, height - width, width}, suit);
  add(Form3d::ball, {0, eye - 0.1F * width, -0.25F * width}, width * glm::vec3(0.8F, 0.4F, 0.6F),
      gear);
  // The peak of a cap shows the heading from above and behind, where the camera usually is.
  add(Form3d::ball, {0, height - 0.14F * width, -0.3F * width}, width * glm::vec3(0.66F, 0.12F, 1),
      pale);
  add(Form3d::cube, {0, 0.58F * height, 0.48F * width},
      {0.6F * width, 0.26F * height, 0.3F * width}, gear);
  const glm::quat swing = to_glm(rotation_from_degrees({arm_angle(player.action), 0, 0}));
  const float arm = 0.32F * height;
  for (const float side : {-1.0F, 1.0F}) {
    add(Form3d::ball, width * glm::vec3(0.25F * side, 0.11F, -0.22F),
        width * glm::vec3(0.32F, 0.22F, 0.7F), gear);
    const glm::vec3 shoulder(0.56F * width * side, 0.68F * height, 0);
    add(Form3d::ball, shoulder + swing * glm::vec3(0, -arm / 2, 0),
        {0.24F * width, arm, 0.24F * width}, pale);
    solids.back().rotation = turn * swing;
  }
}

}  // namespace surefoot::playground
