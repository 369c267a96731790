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
  const auto blocked = [&](double left, double top, double right, double bottom) {
    bool any = false;
    for (int row = static_cast<int>(top); row <= static_cast<int>(bottom); ++row) {
      for (int column = static_cast<int>(left); column <= static_cast<int>(right); ++column) {
        any |= crowd.grid.cells[row * crowd.grid.width + column] != 0;
      }
    }
    return any;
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
  if (v.x != 0 && blocked(side, p.y - Crowd::size.y + skin, side, p.y - skin)) {
    p.x = v.x > 0 ? static_cast<int>(side) - half : static_cast<int>(side) + 1 + half;
    v.x = 0;
  }
  p.y += v.y * dt;
  const double end = v.y > 0 ? p.y : p.y - Crowd::size.y;
  const bool hit = blocked(p.x - half + skin, end, p.x + half - skin, end);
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
