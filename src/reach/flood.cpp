#include "reach/flood.hpp"

#include "reach/survey.hpp"

namespace surefoot::reach::detail {
namespace {

constexpr std::size_t states_per_job = 8;
/// In tiles.
constexpr double side_room = 6;
constexpr double focus_cell = 2;

// A slot of `Visited` is the key's upper 40 bits, and then the three bytes of `Spent`.
std::uint64_t tag_of(std::uint64_t key) {
  return (key | 0x1000000) & ~std::uint64_t{0xFFFFFF};
}
Spent spent_of(std::uint64_t slot) {
  return {static_cast<std::uint8_t>(slot >> 16), static_cast<std::uint8_t>(slot >> 8),
          static_cast<std::uint8_t>(slot)};
}

/// Changes to these are moments at which a player would decide anew.
int situation(const Simulator& sim) {
  const MotorState& state = sim.body().motor;
  return (state.contacts.ground ? 1 : 0) |
         (state.wall.jump_side != 0 || state.wall.side != 0 ? 2 : 0) |
         (state.action == Action::dash ? 4 : 0) |
         ((state.zones & kinds(Kind::ladder)) != 0 ? 8 : 0) |
         (sim.progress().door != no_marker ? 16 : 0) | (state.action == Action::swim ? 32 : 0) |
         (state.action == Action::ledge_hang ? 64 : 0) | (state.contacts.one_way ? 128 : 0);
}

}  // namespace

std::size_t Flood::Visited::find(std::uint64_t tag) const {
  std::size_t index = static_cast<std::size_t>(tag >> 28) & (slots_.size() - 1);
  while (slots_[index] != 0 && tag_of(slots_[index]) != tag)
    index = (index + 1) & (slots_.size() - 1);
  return index;
}

bool Flood::Visited::is_new(std::uint64_t key, Spent spent) const {
  const std::uint64_t slot = slots_[find(tag_of(key))];
  return slot == 0 || spent.dashes < spent_of(slot).dashes ||
         spent.stamina < spent_of(slot).stamina || spent.time < spent_of(slot).time;
}

bool Flood::Visited::insert(std::uint64_t key, Spent spent) {
  if (!is_new(key, spent)) return false;
  std::uint64_t& slot = slots_[find(tag_of(key))];
  if (slot != 0) {
    spent = {std::min(spent.dashes, spent_of(slot).dashes),
             std::min(spent.stamina, spent_of(slot).stamina),
             std::min(spent.time, spent_of(slot).time)};
  } else {
    ++count_;
  }
  slot = tag_of(key) | std::uint64_t{spent.dashes} << 16 | std::uint64_t{spent.stamina} << 8 |
         spent.time;
  if (2 * count_ > slots_.size()) {
    std::vector<std::uint64_t> old(2 * slots_.size());
    slots_.swap(old);
    for (const std::uint64_t each : old) {
      if (each != 0) slots_[find(tag_of(each))] = each;
    }
  }
  return true;
}

Flood::Flood(double cell, double headroom, Breadth breadth)
    : cell_(cell), headroom_(headroom), breadth_(breadth) {}

void Flood::focus_on(const Terrain& terrain, std::uint32_t level, const Rect& area) {
  const double size = focus_cell * terrain.maps[level].tile;
  for (auto row = cell_of(area.min.y / size); row <= cell_of(area.max.y / size); ++row) {
    for (auto column = cell_of(area.min.x / size); column <= cell_of(area.max.x / size); ++column) {
      const Vec2 inside{static_cast<double>(column) + 0.5, static_cast<double>(row) + 0.5};
      focus_.insert(cell_key(level, inside, 1));
    }
  }
}

bool Flood::is_in_focus(const Simulator& sim) const {
  return focus_.empty() ||
         focus_.contains(cell_key(sim.level(), sim.body().position, focus_cell * sim.map().tile));
}

void Flood::plant(Simulator& sim, const Seed& seed) {
  sim.load(seed.moment);
  if (!is_in_focus(sim)) return;
  const StateKey key = state_key(sim, cell_);
  if (!visited_.insert(key.hash(), key.spent) && !seed.always) return;
  const Hold hold{no_path, static_cast<std::uint32_t>(origins_.size()), 0, 0, 0};
  origins_.push_back(
      {seed.source, sim.node_on(seed.ledge), seed.inputs, seed.length, seed.lead_in});
  accept(sim.terrain, {hold, 0, {}, false, seed.moment});
}

void Flood::plant(Simulator& sim, std::span<const RunUp> run_ups, Spot ledge,
                  std::uint32_t source) {
  // The last steps of a run first: jumps from there go farthest, and must not be crowded out.
  for (const bool edges : {true, false}) {
    for (const RunUp& run_up : run_ups) {
      const auto inputs = std::make_shared<const Inputs>(run_up.inputs);
      for (std::size_t i = run_up.moments.size(); i-- > 0;) {
        const bool at_edge = run_up.end && !run_up.blocked &&
                             (i + 1 == *run_up.end || i + 2 == run_up.moments.size());
        if (at_edge != edges || !run_up.is_take_off[i]) continue;
        const std::size_t steps = run_up.first + i;
        plant(sim, {run_up.moments[i], source, ledge, inputs, steps, steps, at_edge});
      }
    }
  }
}

void Flood::accept(const Terrain& terrain, Child child) {
  const auto path = static_cast<PathId>(holds_.size());
  holds_.push_back(child.hold);

  const Moment& moment = child.moment;
  const CharacterState& body = moment.body;
  const std::uint32_t level = moment.progress.level;
  const bool rising = body.motor.velocity.y * body.motor.down < 0;
  const std::uint64_t kind =
      mix(cell_key(level, body.position, terrain.maps[level].tile) + moment.world.id,
          (rising ? 2 : 0) + (body.motor.facing > 0 ? 1 : 0));
  if (sampled_.insert(kind, {}))
    samples_.push_back(
        {path, level, body.position, body.size, moment.step, moment.world.id, child.rests});
  if (child.rests && resting_keys_.insert(resting_key(terrain, moment)).second)
    resting_places_.emplace_back(path, moment);
  queue_.push_back({path, std::move(child.moment)});
}

std::vector<std::pair<Flood::PathId, Moment>> Flood::take_resting_places() {
  return std::exchange(resting_places_, {});
}

std::vector<Flood::Find> Flood::advance(WorkerPool& pool, const Claims& claims, std::size_t count) {
  count = std::min(count, queue_.size());
  const std::size_t jobs = (count + states_per_job - 1) / states_per_job;
  if (results_.size() < jobs) results_.resize(jobs);
  pool.for_each(jobs, [&](std::size_t job, Simulator& sim) {
    JobResult& result = results_[job];
    result.children.clear();
    result.touches.clear();
    const std::size_t end = std::min((job + 1) * states_per_job, count);
    for (std::size_t i = job * states_per_job; i < end; ++i) expand(sim, queue_[i], claims, result);
  });
  queue_.erase(queue_.begin(), queue_.begin() + static_cast<std::ptrdiff_t>(count));

  std::vector<Find> finds;
  for (JobResult& result : std::span(results_).first(jobs)) {
    for (const auto& [node, time_left, hold] : result.touches) {
      const bool wanted = !claims.has(node, time_left);
      finds.push_back({node, time_left, origins_[hold.seed].source,
                       wanted ? static_cast<PathId>(holds_.size()) : no_path});
      if (wanted) holds_.push_back(hold);
    }
    for (Child& child : result.children) {
      if (visited_.insert(child.key, child.spent))
        accept(pool.simulator().terrain, std::move(child));
    }
  }
  return finds;
}

void Flood::finish() {
  visited_ = {};
  sampled_ = {};
  queue_.clear();
  results_.clear();
  focus_.clear();
}

void Flood::expand(Simulator& sim, const Waiting& parent, const Claims& claims,
                   JobResult& result) const {
  const Hold& before = holds_[parent.path];
  sim.load(parent.moment);
  const StateKey start{place_key(sim, cell_), time_key(sim, cell_)};
  list_choices(sim, breadth_, result.choices);
  for (const Choice choice : result.choices) {
    sim.load(parent.moment);
    const bool presses =
        (choice.held & ~parent.moment.body.motor.held & (button::jump | button::dash)) != 0;
    Hold hold{parent.path, before.seed, choice.held, 0,
              static_cast<std::uint16_t>(before.presses + (presses ? 1 : 0))};
    play_choice(sim, choice, start, hold, result);
    if (!goes_on(sim, parent, hold, claims, result) || !is_in_focus(sim)) continue;
    const StateKey key = state_key(sim, cell_);
    if (!visited_.is_new(key.hash(), key.spent)) continue;
    result.children.push_back(
        {hold, key.hash(), key.spent, is_resting_off_ledges(sim), sim.moment()});
  }
}

/// Holds the choice until there is reason to choose again, and counts its steps in `hold`.
void Flood::play_choice(Simulator& sim, Choice choice, const StateKey& start, Hold& hold,
                        JobResult& result) const {
  const Tuning& tuning = sim.motor().tuning();
  const int least = sim.terrain.steps(0.05 * cell_);
  const int patience = sim.terrain.steps(2 * cell_);
  const MotorState& state = sim.body().motor;
  int was = situation(sim);
  for (int steps = 1;; ++steps) {
    sim.step({choice.held});
    hold.steps = static_cast<std::uint16_t>(steps);
    for (const Node node : sim.touched()) result.touches.push_back({node, 0, hold});
    if (sim.over() || steps == 0xFFFF) return;
    if (!sim.playing()) continue;
    if (choice.brief || sim.bounced()) return;
    if (choice.returns_to_wall) {
      const bool is_back = state.wall.jump_side != 0 && state.wall.lock_left == 0 && steps > least;
      if (is_back || state.contacts.ground || steps > patience) return;
      continue;
    }
    const int now = situation(sim);
    // A press changes the situation at once, and that is no reason to stop.
    const bool pressed = steps == 1 && (choice.held & (button::jump | button::dash)) != 0;
    const bool may_jump_out =
        state.dash.from_ground || (tuning.dash.wall_up_speed && state.wall.jump_side != 0);
    const bool dashing = state.dash.steps_left > 1 && !(tuning.dash.jump_out && may_jump_out);
    if (now != was && !dashing && (!pressed || (now & ~was & 1) != 0)) return;
    if (!dashing) was = now;
    if (dashing || steps < least) continue;
    if (place_key(sim, cell_) != start.place) return;
    const bool idle = sim.still() || (at_rest(sim) && state.velocity.x == 0);
    if (idle && choice.held == 0 && sim.is_anything_crumbling()) continue;
    if (start.time != 0 && idle && (choice.held & sideways) == 0) {
      if (time_key(sim, cell_) != start.time || steps > sim.terrain.steps(30)) return;
    } else if ((idle && steps > least && state.dash.cooldown_left == 0) || steps > patience) {
      return;
    }
  }
}

bool Flood::goes_on(Simulator& sim, const Waiting& parent, const Hold& hold, const Claims& claims,
                    JobResult& result) const {
  if (sim.over()) return false;

  const LevelMap& map = sim.map();
  const Vec2 feet = sim.body().position;
  const double above = map.down > 0 ? map.bounds.min.y - feet.y : feet.y - map.bounds.max.y;
  if (above > headroom_ * map.tile || feet.x < map.bounds.min.x - side_room * map.tile ||
      feet.x > map.bounds.max.x + side_room * map.tile) {
    return false;
  }

  const Touch landing{sim.node(), sim.world().time_left, hold};
  const Origin& origin = origins_[hold.seed];
  const bool is_home = landing.node == origin.home;
  if (sim.ledge() == no_spot || (is_home && parent.moment.body.motor.contacts.ground)) return true;
  const Tuning& tuning = sim.motor().tuning();
  const double top_speed = std::max(tuning.run.speed, tuning.run.sprint_speed.value_or(0));
  // Speed that the ledge's own seeds do not have may carry the body farther than they can go, and
  // so may a hole that they have not made.
  const bool is_special =
      std::abs(sim.body().motor.velocity.x) > 1.3 * top_speed || sim.removed_nearby() > 0;
  if (claims.has(landing.node, landing.time_left)) {
    if (!is_home) result.touches.push_back(landing);
    const std::optional<Rect> walked = claims.walked(landing.node);
    return is_special || (walked && !contains(grown(*walked, map.tile / 2), feet));
  }
  const Moment landed = sim.moment();
  const bool stops = come_to_rest(sim);
  sim.load(landed);
  if (stops) result.touches.push_back(landing);
  return !stops || is_special;
}

std::pair<std::uint32_t, RouteSegment> Flood::trace(PathId path, Node node) const {
  RouteSegment segment{node};
  for (PathId id = path; id != no_path; id = holds_[id].parent) {
    segment.inputs.insert(segment.inputs.end(), holds_[id].steps, {holds_[id].held});
  }
  const Origin& origin = origins_[holds_[path].seed];
  for (std::size_t i = origin.length; i-- > 0;) segment.inputs.push_back((*origin.inputs)[i]);
  std::ranges::reverse(segment.inputs);
  segment.lead_in = origin.lead_in;
  return {origin.source, std::move(segment)};
}

std::size_t Flood::bytes(const Terrain& terrain) const {
  std::size_t moments = queue_.size();
  for (const JobResult& result : results_) moments += result.children.capacity();
  return visited_.bytes() + sampled_.bytes() + holds_.size() * sizeof(Hold) +
         moments * moment_bytes(terrain) + origins_.capacity() * sizeof(Origin) +
         samples_.capacity() * sizeof(Sample);
}

}  // namespace surefoot::reach::detail
