#include "jolt/scene.hpp"

#include "surefoot/motor/presets.hpp"

#include <algorithm>

namespace surefoot::test3d {

Tuning plain(double step_rate) {
  Tuning t{.dimensions = 3, .step_rate = step_rate};
  t.body = {.width = 0.6,
            .height = 1.8,
            .max_slope_degrees = 45,
            .step_up = 0.3,
            .snap = 0.3,
            .mass = 80};
  t.run.speed = 5;
  t.jump.height = 1;
  t.fall.gravity = 20;
  t.crouch = {.enabled = true, .height_factor = 1 / 1.8};
  return t;
}

Tuning acrobat() {
  return *preset("acrobat");
}

Scene::Scene(const Level3d& level, const Tuning& tuning) : game_(*Game3d::make(level, tuning)) {}

void Scene::run(int steps, Buttons held) {
  for (int i = 0; i < steps; ++i) step(held);
}

bool Scene::reaches(Action action, Buttons held) {
  for (int i = 0; i < 600 && now().action != action; ++i) step(held);
  return now().action == action;
}

double Scene::jump(Buttons held) {
  const double start = feet().y;
  double top = start;
  for (int i = 0; i < 2000 && (i == 0 || !grounded()); ++i) {
    step(held | button::jump);
    top = std::max(top, feet().y);
  }
  return top - start;
}

}  // namespace surefoot::test3d
