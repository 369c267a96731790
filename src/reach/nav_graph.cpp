#include <map>

#include "reach/flood.hpp"
#include "reach/nav_data.hpp"
#include "reach/survey.hpp"

namespace surefoot::reach {
namespace detail {
namespace {

class GraphBuilder {
 public:
  GraphBuilder(NavData& data, BudgetMeter& meter)
      : data_(data), terrain_(data.terrain), meter_(meter), pool_(terrain_, meter.threads()) {}

  void run() {
    const std::size_t count = data_.nodes.size();
    meter_.begin("trying the usual moves", 0.5);
    for (std::uint32_t node = 0; node < count && !stopped(node); ++node) {
      starts_.push_back(stand_on(data_.spot_of[node]));
      if (starts_.back()) add_usual_links(node);
    }
    meter_.begin("searching for the rest", 1);
    std::vector<bool> done(count);
    for (std::uint32_t node = 0; node < count && !stopped(node); ++node) {
      if (done[node]) continue;
      const std::vector<bool> onward = data_.reachable_from(node);
      const std::vector<std::uint32_t> group = group_of(node, onward);
      for (const std::uint32_t each : group) done[each] = true;
      if (std::ranges::count(onward, false) > 0) add_searched_links(group, onward);
    }
  }

 private:
  bool stopped(std::uint32_t node, std::size_t bytes = 0) {
    meter_.progress.steps = pool_.steps_run();
    meter_.set_share(1.0 * node / static_cast<double>(data_.nodes.size()));
    return meter_.stopped(bytes);
  }

  std::optional<Moment> stand_on(Spot spot) {
    const LevelMap& map = terrain_.maps[0];
    const Ledge& ledge = terrain_.ledges[spot];
    Simulator& sim = pool_.simulator();
    const std::uint64_t step = map.world.step_number();
    for (const double share : {0.5, 0.25, 0.75}) {
      const Vec2 feet =
          ledge.point_at(ledge.bounds.min.x + share * (ledge.bounds.max.x - ledge.bounds.min.x));
      const Result<Character> body =
          Character::spawn(map.world, map.motor, feet + terrain_.offset_of(ledge, step));
      if (!body) continue;
      sim.load({body->state(), {}, step});
      for (int i = 0; i < terrain_.steps(1) && sim.ledge() == no_spot && !sim.over(); ++i)
        sim.step({});
      if (sim.ledge() == spot) return sim.moment();
    }
    return {};
  }

  void add_usual_links(std::uint32_t node) {
    const Spot ledge = data_.spot_of[node];
    Claims claims(terrain_);
    claims.add_in_every_state(ledge);
    claims.add_in_every_state(terrain_.death());
    const std::vector<RunUp> run_ups = run_ups_from(pool_.simulator(), *starts_[node], ledge);
    const SurveyRequest request{.ledge = ledge,
                                .run_ups = run_ups,
                                .catalog = &data_.catalog,
                                .manoeuvres = data_.catalog.manoeuvres,
                                .stride = terrain_.steps(0.05),
                                .meter = &meter_};
    const Survey found = survey(pool_, claims, request);
    std::map<Spot, const Candidate*> best;
    for (const Candidate& candidate : found.candidates) {
      const Candidate*& known = best[candidate.segment.node.spot];
      if (known == nullptr || cost_of(candidate) < cost_of(*known)) known = &candidate;
    }
    for (const auto& [spot, candidate] : best) {
      const Manoeuvre run_on = make_manoeuvre({{button::right}}, Manoeuvre::Use::at_end);
      add_link(node, candidate->segment,
               candidate->manoeuvre != nullptr ? *candidate->manoeuvre : run_on,
               candidate->direction, cost_of(*candidate));
    }
  }

  /// A bot never mistimes a press, but from another state a narrow window may have closed.
  double cost_of(const Candidate& candidate) const {
    const double delicacy = candidate.window < 2 * terrain_.steps(0.05) ? 2 : 0;
    return static_cast<double>(candidate.segment.inputs.size()) / terrain_.rate +
           0.3 * candidate.presses + delicacy;
  }

  /// The nodes that can all be reached from each other. One flood serves them all.
  std::vector<std::uint32_t> group_of(std::uint32_t node, std::vector<bool> onward) const {
    std::vector<std::uint32_t> group{node};
    onward[node] = false;
    for (std::size_t i = 0; i < group.size(); ++i) {
      for (const std::uint32_t link : data_.links_into[group[i]]) {
        const std::uint32_t from = data_.links[link].from;
        if (onward[from]) group.push_back(from);
        onward[from] = false;
      }
    }
    return group;
  }

  void add_searched_links(const std::vector<std::uint32_t>& group,
                          const std::vector<bool>& onward) {
    Simulator& sim = pool_.simulator();
    Claims claims(terrain_);
    claims.add_in_every_state(terrain_.death());
    for (std::uint32_t node = 0; node < onward.size(); ++node) {
      if (onward[node]) claims.add_in_every_state(data_.spot_of[node]);
    }
    Flood flood(1, data_.catalog.headroom(), Breadth::usual);
    for (const std::uint32_t node : group) {
      if (starts_[node])
        flood.plant(sim, run_ups_from(sim, *starts_[node], data_.spot_of[node]),
                    data_.spot_of[node], node);
    }
    std::map<Spot, Flood::PathId> best;
    while (!flood.dry() && !stopped(0, flood.bytes(terrain_))) {
      for (const Flood::Find& find : flood.advance(pool_, claims, 1024)) {
        if (find.path == Flood::no_path) continue;
        Flood::PathId& known = best.try_emplace(find.node.spot, find.path).first->second;
        if (flood.presses(find.path) < flood.presses(known)) known = find.path;
      }
    }
    for (const auto& [spot, end] : best) {
      auto [node, segment] = flood.trace(end, {spot});
      simplify(sim, *starts_[node], segment);
      sim.load(*starts_[node]);
      play(sim, std::span(segment.inputs).first(segment.lead_in));
      const int direction = sim.body().motor.facing;
      Inputs flight;
      for (const StepInput input : std::span(segment.inputs).subspan(segment.lead_in))
        flight.push_back(facing(input, direction));
      add_link(node, segment, make_manoeuvre(flight, Manoeuvre::Use::often), direction,
               static_cast<double>(segment.inputs.size()) / terrain_.rate + 3);
    }
  }

  void add_link(std::uint32_t from, const RouteSegment& segment, Manoeuvre manoeuvre, int direction,
                double cost) {
    Simulator& sim = pool_.simulator();
    sim.load(*starts_[from]);
    play(sim, std::span(segment.inputs).first(segment.lead_in));
    NavGraph::Link link{from, data_.node_of[segment.node.spot], 0, {sim.body().position}};
    for (const StepInput input : std::span(segment.inputs).subspan(segment.lead_in)) {
      sim.step(input);
      link.arc.push_back(sim.body().position);
    }
    link.seconds = static_cast<double>(link.arc.size() - 1) / terrain_.rate;
    if (manoeuvre.use == Manoeuvre::Use::running) manoeuvre.use = Manoeuvre::Use::often;
    data_.moves.push_back({std::move(manoeuvre), direction, link.arc[0], link.seconds, cost});
    data_.links_from[from].push_back(static_cast<std::uint32_t>(data_.links.size()));
    data_.links_into[link.to].push_back(static_cast<std::uint32_t>(data_.links.size()));
    data_.links.push_back(std::move(link));
  }

  NavData& data_;
  const Terrain& terrain_;
  BudgetMeter& meter_;
  WorkerPool pool_;
  std::vector<std::optional<Moment>> starts_;  ///< By node.
};

}  // namespace

NavData::NavData(const World& world, const Motor& motor, const Rect& area, BudgetMeter& meter)
    : terrain(world, motor, area, meter), catalog(terrain), node_of(terrain.ledges.size()) {
  for (Spot spot = 0; spot < terrain.ledges.size(); ++spot) {
    const Ledge& ledge = terrain.ledges[spot];
    if (ledge.unsafe) continue;
    node_of[spot] = static_cast<std::uint32_t>(nodes.size());
    spot_of.push_back(spot);
    nodes.push_back({ledge.line, ledge.platform});
  }
  links_from.resize(nodes.size());
  links_into.resize(nodes.size());
}

std::vector<bool> NavData::reachable_from(std::uint32_t node) const {
  std::vector<bool> reached(nodes.size());
  reached[node] = true;
  for (std::vector<std::uint32_t> pending{node}; !pending.empty();) {
    const std::uint32_t next = pending.back();
    pending.pop_back();
    for (const std::uint32_t link : links_from[next]) {
      if (!reached[links[link].to]) pending.push_back(links[link].to);
      reached[links[link].to] = true;
    }
  }
  return reached;
}

}  // namespace detail

NavGraph::NavGraph(std::shared_ptr<const detail::NavData> data) : data_(std::move(data)) {}

Result<NavGraph> NavGraph::build(const World& world, const Motor& motor, const Rect& area,
                                 const Budget& budget) {
  if (Status status = detail::check_budget(budget); !status) return status.error();
  const Vec2 size = area.max - area.min;
  if (!std::isfinite(size.x + size.y) || size.x < 0 || size.y < 0) {
    return Error{ErrorCode::invalid, "the area must be finite, with its least corner first"};
  }
  if (const auto fits = Character::spawn(*World::make(world.settings()), motor, {}); !fits)
    return fits.error();
  detail::BudgetMeter meter(budget);
  meter.begin("finding the ground", 0.01);
  const auto data = std::make_shared<detail::NavData>(world, motor, area, meter);
  detail::GraphBuilder(*data, meter).run();
  if (meter.stopped()) {
    return Error{ErrorCode::over_limit,
                 "the navigation graph was not finished: " + std::string(name(meter.ending()))};
  }
  return NavGraph(data);
}

std::span<const NavGraph::Node> NavGraph::nodes() const {
  return data_->nodes;
}

std::span<const NavGraph::Link> NavGraph::links() const {
  return data_->links;
}

std::optional<std::uint32_t> NavGraph::node_at(const World& world, Vec2 feet) const {
  const detail::Terrain& terrain = data_->terrain;
  const detail::LevelMap& map = terrain.maps[0];
  std::optional<std::uint32_t> found;
  std::pair<bool, double> least{true, std::numeric_limits<double>::infinity()};
  for (std::uint32_t node = 0; node < data_->nodes.size(); ++node) {
    const detail::Ledge& ledge = terrain.ledges[data_->spot_of[node]];
    const Vec2 relative = feet - terrain.offset_of(ledge, world.step_number());
    const Vec2 to_ground = ledge.point_at(relative.x) - relative;
    const double slack = map.tile / 2;
    const bool under = std::abs(to_ground.x) < slack && to_ground.y * map.down > -slack;
    const std::pair rank{!under, detail::length(to_ground)};
    if (!(rank < least) || std::isnan(rank.second)) continue;
    // Ground on the far side of a floor is not the ground under these feet.
    const Vec2 lift{0, -map.down * slack};
    const bool hidden = under && rank.second > slack &&
                        world.cast_ray(feet + lift, to_ground, {.kinds = kinds(Kind::solid)});
    if (std::pair{hidden || !under, rank.second} < least)
      least = {hidden || !under, rank.second}, found = node;
  }
  return found;
}

bool NavGraph::connects(std::uint32_t from, std::uint32_t to) const {
  return from < data_->nodes.size() && to < data_->nodes.size() && data_->reachable_from(from)[to];
}

}  // namespace surefoot::reach
