// The limit: a box against a bitmap, one axis at a time, with slopes as blocks and no abilities.
#include <algorithm>
#include <cmath>

#include "crowd_workload.hpp"

namespace surefoot::bench {
namespace {

struct BareBox {
  Vec2 feet;
  Vec2 velocity{};
  bool grounded = true;
};

void step_bare(const Crowd& crowd, BareBox& box, Buttons held) {
  constexpr double dt = 1 / Crowd::step_rate;
  constexpr double half = Crowd::size.x / 2;
  constexpr double skin = 1e-6;
  // The box is under two tiles tall and under one wide, so three cells span a side and two an end.
  const auto solid = [&](double x, double y) {
    return crowd.grid.cells[static_cast<int>(y) * crowd.grid.width + static_cast<int>(x)];
  };
  const int direction =
      ((held & button::right) != 0 ? 1 : 0) - ((held & button::left) != 0 ? 1 : 0);
  Vec2& v = box.velocity;
  Vec2& p = box.feet;
  v.x += std::clamp(direction * Crowd::speed - v.x, -Crowd::acceleration * dt,
                    Crowd::acceleration * dt);
  v.y = box.grounded && (held & button::jump) != 0 ? -Crowd::jump_speed : v.y + Crowd::gravity * dt;

  p.x += v.x * dt;
  const double side = p.x + (v.x > 0 ? half : -half);
  const TileId wall = solid(side, p.y - Crowd::size.y + skin) |
                      solid(side, p.y - Crowd::size.y / 2) | solid(side, p.y - skin);
  if (wall != 0 && v.x != 0) {
    p.x = v.x > 0 ? static_cast<int>(side) - half : static_cast<int>(side) + 1 + half;
    v.x = 0;
  }
  p.y += v.y * dt;
  const double end = v.y > 0 ? p.y : p.y - Crowd::size.y;
  const bool hit = (solid(p.x - half + skin, end) | solid(p.x + half - skin, end)) != 0;
  box.grounded = hit && v.y > 0;
  if (hit) {
    p.y = v.y > 0 ? static_cast<int>(end) : static_cast<int>(end) + 1 + Crowd::size.y;
    v.y = 0;
  }
}

void crowd_bare_loop(benchmark::State& state) {
  const Crowd crowd;
  Work work;
  while (state.KeepRunning()) {
    work = {};
    std::vector<BareBox> boxes;
    boxes.reserve(crowd.spawns.size());
    for (const Vec2 spawn : crowd.spawns) boxes.push_back({spawn});
    for (int step = 0; step < crowd.steps; ++step) {
      for (std::size_t i = 0; i < boxes.size(); ++i) {
        const double before = boxes[i].feet.x;
        step_bare(crowd, boxes[i], crowd.held(step, i));
        work.travelled += std::abs(boxes[i].feet.x - before);
        work.grounded_steps += boxes[i].grounded ? 1 : 0;
      }
    }
    for (const BareBox& box : boxes) work.ends.push_back(box.feet);
  }
  report(state, crowd, work);
}

BENCHMARK(crowd_bare_loop)->Name("crowd/bare_loop")->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace surefoot::bench
