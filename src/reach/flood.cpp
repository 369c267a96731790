#include "reach/flood.hpp"

namespace surefoot::reach::detail {
namespace {

constexpr std::size_t states_per_job = 8;
/// In tiles.
constexpr double side_room = 6;
constexpr double haunt_cell = 4;

// A slot of `Visited` is the key's upper 48 bits, then the two kinds of wear.
std::uint64_t tag_of(std::uint64_t key) {
  return (key | 0x10000) & ~std::uint64_t{0xFFFF};
}
Wear wear_of(std::uint64_t slot) {
  return {static_cast<std::uint8_t>(slot >> 8), static_cast<std::uint8_t>(slot)};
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
  std::size_t index = static_cast<std::size_t>(tag >> 20) & (slots_.size() - 1);
  while (slots_[index] != 0 && tag_of(slots_[index]) != tag)
    index = (index + 1) & (slots_.size() - 1);
  return index;
}

bool Flood::Visited::is_new(std::uint64_t key, Wear wear) const {
  const std::uint64_t slot = slots_[find(tag_of(key))];
  return slot == 0 || wear.dashes < wear_of(slot).dashes || wear.stamina < wear_of(slot).stamina;
}

bool Flood::Visited::insert(std::uint64_t key, Wear wear) {
  if (!is_new(key, wear)) return false;
  std::uint64_t& slot = slots_[find(tag_of(key))];
  if (slot != 0) {
    wear = {std::min(wear.dashes, wear_of(slot).dashes),
            std::min(wear.stamina, wear_of(slot).stamina)};
  } else {
    ++count_;
  }
  slot = tag_of(key) | std::uint64_t{wear.dashes} << 8 | wear.stamina;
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

void Flood::plant(Simulator& sim, const Seed& seed) {
  sim.load(seed.moment);
  const StateKey key = state_key(sim, cell_);
  if (!visited_.insert(key.hash(), key.wear) && !seed.always) return;
  const Node node{no_node, static_cast<std::uint32_t>(origins_.size()), 0, 0, 0};
  origins_.push_back({seed.source, seed.ledge, seed.strokes, seed.length, seed.run_up});
  accept(sim.course, {node, 0, {}, false, seed.moment});
}

Rect Flood::plant(Simulator& sim, std::span<const Lane> lanes, Spot ledge, std::uint32_t source) {
  const Vec2 start = lanes[0].moments[0].body.position;
  Rect walked{start, start};
  // The last steps of a run first: jumps from there go farthest, and must not be crowded out.
  for (const bool edges : {true, false}) {
    for (const Lane& lane : lanes) {
      const auto strokes = std::make_shared<const Strokes>(lane.strokes);
      for (std::size_t i = lane.moments.size(); i-- > 0;) {
        const bool at_edge =
            lane.end && !lane.blocked && (i + 1 == *lane.end || i + 2 == lane.moments.size());
        if (at_edge != edges) continue;
        plant(sim,
              {lane.moments[i], source, ledge, strokes, lane.first + i, lane.first + i, at_edge});
        if (sim.ledge() == ledge) walked = joined(walked, sim.body().position);
      }
    }
  }
  const Course& course = sim.course;
  const Stage& stage = course.stages[course.ledges[ledge].level];
  if (course.ledges[ledge].platform) return grown(course.extent_of(ledge), stage.size.x);
  return grown(walked, stage.tile / 2);
}

void Flood::accept(const Course& course, const Child& child) {
  const auto id = static_cast<NodeId>(nodes_.size());
  nodes_.push_back(child.node);
  queue_.push_back({id, child.moment});

  const CharacterState& body = child.moment.body;
  const std::uint32_t level = child.moment.progress.level;
  const double tile = course.stages[level].tile;
  const bool rising = body.motor.velocity.y * body.motor.down < 0;
  const std::uint64_t kind =
      mix(cell_key(level, body.position, tile), (rising ? 2 : 0) + (body.motor.facing > 0 ? 1 : 0));
  if (sampled_.insert(kind, {}))
    samples_.push_back({id, level, body.position, body.size, child.moment.step});
  if (!child.haunts) return;
  const std::uint64_t key = mix(cell_key(level, body.position, haunt_cell * tile), -1);
  const auto [index, fresh] = haunt_indices_.try_emplace(key, haunts_.size());
  if (fresh) haunts_.push_back({id, key, child.moment, {body.position, body.position}});
  Rect& feet = haunts_[index->second].feet;
  feet = joined(feet, body.position);
}

std::vector<Flood::Find> Flood::advance(Crew& crew, const Claims& claims, std::size_t count) {
  count = std::min(count, queue_.size());
  const std::size_t jobs = (count + states_per_job - 1) / states_per_job;
  if (broods_.size() < jobs) broods_.resize(jobs);
  crew.for_each(jobs, [&](std::size_t job, Simulator& sim) {
    Brood& brood = broods_[job];
    brood.children.clear();
    brood.finds.clear();
    for (std::size_t i = job * states_per_job; i < std::min((job + 1) * states_per_job, count);
         ++i) {
      expand(sim, queue_[i], claims, brood);
    }
  });
  queue_.erase(queue_.begin(), queue_.begin() + static_cast<std::ptrdiff_t>(count));

  std::vector<Find> finds;
  for (const Brood& brood : std::span(broods_).first(jobs)) {
    for (const auto& [spot, node] : brood.finds) {
      const bool wanted = !claims.taken[spot];
      finds.push_back(
          {spot, origins_[node.seed].ledge, wanted ? static_cast<NodeId>(nodes_.size()) : no_node});
      if (wanted) nodes_.push_back(node);
    }
    for (const Child& child : brood.children) {
      if (visited_.insert(child.key, child.wear)) accept(crew.simulator().course, child);
    }
  }
  return finds;
}

void Flood::expand(Simulator& sim, const Waiting& parent, const Claims& claims,
                   Brood& brood) const {
  const Node& before = nodes_[parent.node];
  sim.load(parent.moment);
  const StateKey start{place_key(sim, cell_), time_key(sim, cell_)};
  list_choices(sim, breadth_, brood.choices);
  for (const Choice choice : brood.choices) {
    sim.load(parent.moment);
    const bool presses =
        (choice.held & ~parent.moment.body.motor.held & (button::jump | button::dash)) != 0;
    const Node node{parent.node, before.seed, choice.held, hold(sim, choice, start),
                    static_cast<std::uint16_t>(before.presses + (presses ? 1 : 0))};
    if (!goes_on(sim, parent, node, claims, brood)) continue;
    const StateKey key = state_key(sim, cell_);
    if (!visited_.is_new(key.hash(), key.wear)) continue;
    const MotorState& state = sim.body().motor;
    const bool haunts = state.action == Action::swim || sim.bounced() ||
                        (state.contacts.ground && sim.ledge() == no_spot);
    brood.children.push_back({node, key.hash(), key.wear, haunts, sim.moment()});
  }
}

std::uint16_t Flood::hold(Simulator& sim, Choice choice, const StateKey& start) const {
  const Tuning& tuning = sim.motor().tuning();
  const int least = sim.course.steps(0.05 * cell_);
  const int patience = sim.course.steps(2 * cell_);
  const MotorState& state = sim.body().motor;
  int was = situation(sim);
  for (int steps = 1;; ++steps) {
    sim.step({choice.held});
    const auto taken = static_cast<std::uint16_t>(steps);
    if (sim.over() || !sim.touched().empty() || steps == 0xFFFF) return taken;
    if (!sim.playing()) continue;
    if (choice.brief || sim.bounced()) return taken;
    if (choice.returns_to_wall) {
      const bool is_back = state.wall.jump_side != 0 && state.wall.lock_left == 0 && steps > least;
      if (is_back || state.contacts.ground || steps > patience) return taken;
      continue;
    }
    const int now = situation(sim);
    // A press changes the situation at once, and that is no reason to stop.
    const bool pressed = steps == 1 && (choice.held & (button::jump | button::dash)) != 0;
    const bool may_jump_out =
        state.dash.from_ground || (tuning.dash.wall_up_speed && state.wall.jump_side != 0);
    const bool dashing = state.dash.steps_left > 1 && !(tuning.dash.jump_out && may_jump_out);
    if (now != was && !dashing && (!pressed || (now & ~was & 1) != 0)) return taken;
    if (!dashing) was = now;
    if (dashing || steps < least) continue;
    if (place_key(sim, cell_) != start.place) return taken;
    const bool idle = sim.still() || (at_rest(sim) && state.velocity.x == 0);
    if (start.time != 0 && idle && (choice.held & sideways) == 0) {
      if (time_key(sim, cell_) != start.time || steps > sim.course.steps(30)) return taken;
    } else if ((idle && steps > least && state.dash.cooldown_left == 0) || steps > patience) {
      return taken;
    }
  }
}

bool Flood::goes_on(Simulator& sim, const Waiting& parent, const Node& node, const Claims& claims,
                    Brood& brood) const {
  for (const Spot spot : sim.touched()) brood.finds.emplace_back(spot, node);
  if (sim.dead()) brood.finds.emplace_back(sim.course.death(), node);
  if (sim.over()) return false;

  const Stage& stage = sim.stage();
  const Vec2 feet = sim.body().position;
  const double above = stage.down > 0 ? stage.bounds.min.y - feet.y : feet.y - stage.bounds.max.y;
  if (above > headroom_ * stage.tile || feet.x < stage.bounds.min.x - side_room * stage.tile ||
      feet.x > stage.bounds.max.x + side_room * stage.tile) {
    return false;
  }

  const Spot ledge = sim.ledge();
  if (ledge == no_spot ||
      (ledge == origins_[node.seed].ledge && parent.moment.body.motor.contacts.ground))
    return true;
  const Tuning& tuning = sim.motor().tuning();
  const double top_speed = std::max(tuning.run.speed, tuning.run.sprint_speed.value_or(0));
  // Speed that the ledge's own seeds do not have may carry the body farther than they can go.
  const bool speeding = std::abs(sim.body().motor.velocity.x) > 1.3 * top_speed;
  if (claims.taken[ledge]) {
    if (ledge != origins_[node.seed].ledge) brood.finds.emplace_back(ledge, node);
    const std::optional<Rect>& walked = claims.walked[ledge];
    return speeding || !walked || !contains(*walked, feet);
  }
  const Moment landed = sim.moment();
  const bool stops = come_to_rest(sim);
  sim.load(landed);
  if (stops) brood.finds.emplace_back(ledge, node);
  return !stops || speeding;
}

std::pair<std::uint32_t, Leg> Flood::trace(NodeId node, Spot spot) const {
  Leg leg{spot};
  for (NodeId id = node; id != no_node; id = nodes_[id].parent) {
    leg.strokes.insert(leg.strokes.end(), nodes_[id].steps, {nodes_[id].held});
  }
  const Origin& origin = origins_[nodes_[node].seed];
  for (std::size_t i = origin.length; i-- > 0;) leg.strokes.push_back((*origin.strokes)[i]);
  std::ranges::reverse(leg.strokes);
  leg.run_up = origin.run_up;
  return {origin.source, std::move(leg)};
}

std::size_t Flood::bytes() const {
  return visited_.bytes() + sampled_.bytes() + nodes_.size() * sizeof(Node) +
         queue_.size() * sizeof(Waiting) + origins_.capacity() * sizeof(Origin) +
         samples_.capacity() * sizeof(Sample) + haunts_.capacity() * sizeof(Haunt);
}

}  // namespace surefoot::reach::detail
