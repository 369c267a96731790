#include <algorithm>
#include <array>
#include <atomic>
#include <barrier>
#include <cmath>
#include <span>
#include <thread>

#include "crowd_workload.hpp"
#include "surefoot/character/character.hpp"
#include "surefoot/motor/presets.hpp"

namespace surefoot::bench {
namespace {

struct Setup {
  std::size_t characters = 1000;
  int copies = 1;
  int steps = 600;
  int threads = 1;
  bool nimble = false;
  bool polygons = false;
  bool furnished = false;
  bool has_ability = false;
};

/// A move that waits for a button which nobody presses.
class IdleAbility final : public Ability {
 public:
  std::string_view name() const override { return "idle"; }
  Buttons buttons() const override { return button::user(0); }
  void before(AbilityContext& context) const override {
    if ((context.input.pressed & buttons()) != 0) context.velocity = {};
  }
};

Tuning crowd_tuning(bool nimble) {
  Tuning tuning = nimble ? *preset("nimble") : Tuning{};
  tuning.body.width = Crowd::size.x;
  tuning.body.height = Crowd::size.y;
  tuning.run.speed = Crowd::speed;
  if (nimble) return tuning;
  tuning.ground =
      tuning.air = {.acceleration = Crowd::acceleration, .braking = Crowd::acceleration};
  tuning.jump = {.speed = Crowd::jump_speed, .coyote_time = 0.1, .buffer_time = 0.1};
  tuning.fall.gravity = Crowd::gravity;
  return tuning;
}

/// Adds to `work` only at the end, because it may share a cache line with what other threads read.
void step_batch(World& world, std::span<Character> characters, const std::uint8_t* held,
                Work& work) {
  double travelled = 0;
  int grounded = 0;
  for (Character& character : characters) {
    character.step(world, {.held = *held++});
    travelled += std::abs(character.position().x - character.state().previous.x);
    grounded += character.grounded() ? 1 : 0;
  }
  work.travelled += travelled;
  work.grounded_steps += grounded;
}

/// Each thread steps its own part of the crowd in batches, so that characters stay in one core's
/// cache, and then helps the others, as a job system would. All wait for the world's step.
Work step_crowd(const Crowd& crowd, World& world, std::vector<Character>& characters, int threads) {
  constexpr std::size_t batch = 500;
  const std::size_t part_size = (characters.size() + threads - 1) / threads;
  std::vector<std::atomic<std::size_t>> taken(threads);
  std::barrier next_step(threads, [&]() noexcept {
    world.step();
    for (int part = 0; part < threads; ++part) taken[part] = part * part_size;
  });
  const auto step_part = [&](int step, int part, Work& work) {
    const std::size_t end = std::min((part + 1) * part_size, characters.size());
    for (std::size_t first = 0; (first = taken[part].fetch_add(batch)) < end;) {
      const std::span some = std::span(characters).subspan(first, std::min(batch, end - first));
      step_batch(world, some, &crowd.inputs[step * characters.size() + first], work);
    }
  };
  std::vector<Work> shares(threads);
  const auto run_share = [&](int index) {
    Work work;
    for (int step = 0; step < crowd.steps; ++step) {
      next_step.arrive_and_wait();
      for (int i = 0; i < threads; ++i) step_part(step, (index + i) % threads, work);
    }
    shares[index] = work;
  };
  std::vector<std::thread> others;
  for (int index = 1; index < threads; ++index) others.emplace_back(run_share, index);
  run_share(0);
  for (std::thread& thread : others) thread.join();
  Work total;
  for (const Work& share : shares) {
    total.travelled += share.travelled;
    total.grounded_steps += share.grounded_steps;
  }
  return total;
}

void crowd_surefoot(benchmark::State& state, const Setup& setup) {
  const Crowd crowd(setup.characters, setup.copies, setup.steps);
  World world = *World::make({.step_rate = Crowd::step_rate});
  if (setup.polygons) {
    for (const Shape& shape : as_polygons(crowd)) *world.add_shape(shape);
  } else {
    *world.add_tiles(crowd.grid);
  }
  if (setup.furnished) furnish(world, crowd);
  Moveset moveset{crowd_tuning(setup.nimble)};
  if (setup.has_ability) moveset.abilities.push_back(std::make_shared<IdleAbility>());
  const Motor motor = *Motor::make(moveset, 1, Crowd::step_rate);
  std::vector<Character> spawned;
  spawned.reserve(crowd.spawns.size());
  for (const Vec2 spawn : crowd.spawns) spawned.push_back(*Character::spawn(world, motor, spawn));

  Work work;
  std::vector<Character> characters;
  while (state.KeepRunning()) {
    state.PauseTiming();
    characters = spawned;
    world.set_step_number(0);
    state.ResumeTiming();
    work = step_crowd(crowd, world, characters, setup.threads);
  }
  std::uint64_t sum = 0;
  for (const Character& character : characters) {
    work.ends.push_back(character.position());
    sum = sum * 31 + hash(character.state());
  }
  state.SetLabel("hash " + std::to_string(sum));
  report(state, crowd, work);
}

benchmark::internal::Benchmark* add_crowd(const char* name, const Setup& setup) {
  return benchmark::RegisterBenchmark(name, crowd_surefoot, setup)->Unit(benchmark::kMillisecond);
}

[[maybe_unused]] const std::array crowds{
    add_crowd("crowd/surefoot", {}),
    add_crowd("crowd/surefoot_nimble", {.nimble = true}),
    add_crowd("crowd/surefoot_game_level", {.nimble = true, .furnished = true}),
    add_crowd("crowd/surefoot_game_level_ability",
              {.nimble = true, .furnished = true, .has_ability = true}),
    add_crowd("crowd/surefoot_polygons", {.polygons = true}),
    add_crowd("crowd/surefoot_10x_characters", {.characters = 10'000}),
    add_crowd("crowd/surefoot_10x_level", {.copies = 10}),
    add_crowd("crowd/surefoot_100k_1_thread", {.characters = 100'000, .steps = 200})->UseRealTime(),
    add_crowd("crowd/surefoot_100k_2_threads", {.characters = 100'000, .steps = 200, .threads = 2})
        ->UseRealTime(),
};

}  // namespace
}  // namespace surefoot::bench
