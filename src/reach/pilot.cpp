#include <map>
#include <queue>

#include "reach/planner.hpp"

namespace surefoot::reach {
namespace detail {
namespace {

constexpr double no_way = std::numeric_limits<double>::infinity();
constexpr std::uint32_t no_index = ~0U;
/// A link that goes wrong this often is left alone, until there is no other way.
constexpr int most_failures = 3;

}  // namespace

class PilotState {
 public:
  explicit PilotState(NavGraph graph) : graph_(std::move(graph)) {}

  void go_to(Vec2 feet, double tolerance) {
    if (!std::isfinite(feet.x + feet.y)) return stop();
    tolerance_ = (tolerance > 0.01 ? std::min(tolerance, 1e6) : 0.01) * map().tile;
    if (destination_ == feet) return;
    destination_ = feet;
    destination_is_new_ = true;
    if (status == PilotStatus::idle) status = PilotStatus::travelling;
  }

  void stop() {
    destination_.reset();
    status = PilotStatus::idle;
    aim_at(no_index);
  }

  Input next(const World& world, const Character& character) {
    if (destination_ && std::exchange(destination_is_new_, false)) locate_destination(world);
    if (!is_on_course(character)) plan(world, character);
    return inputs_[done_++].to_input();
  }

  std::span<const Vec2> planned_path() const { return std::span(path_).subspan(done_); }

  PilotStatus status = PilotStatus::idle;

 private:
  /// Holds only working space, so a copy starts without any.
  struct LazyPlanner {
    LazyPlanner() = default;
    LazyPlanner(const LazyPlanner& /*other*/) {}
    LazyPlanner& operator=(const LazyPlanner&) = delete;
    ~LazyPlanner() = default;

    std::unique_ptr<Planner> planner;
  };

  const NavData& data() const { return *graph_.data_; }
  const LevelMap& map() const { return data().terrain.maps[0]; }
  Planner& planner() { return *lazy_.planner; }

  void locate_destination(const World& world) {
    const std::uint32_t node = graph_.node_at(world, *destination_).value_or(no_index);
    if (node != no_index) {
      x_ = destination_->x -
           data()
               .terrain.offset_of(data().terrain.ledges[data().spot_of[node]], world.step_number())
               .x;
    }
    if (status == PilotStatus::arrived) status = PilotStatus::travelling;
    if (node != goal_) aim_at(node);
  }

  void aim_at(std::uint32_t node) {
    goal_ = node;
    failures_.clear();
    costs_.clear();
    has_second_thoughts_ = true;
  }

  bool is_on_course(const Character& character) {
    if (done_ >= inputs_.size()) return false;
    const double slack = 1e-6 * map().tile;
    if (length(character.position() - path_[done_]) > slack ||
        length(character.velocity() - velocities_[done_]) > slack) {
      if (link_ != no_index && ++failures_[link_] >= most_failures) costs_.clear();
      return false;
    }
    return !(has_second_thoughts_ && character.grounded());
  }

  /// Seconds from each node to this one.
  std::vector<double> costs_to(std::uint32_t node) const {
    std::vector<double> costs(data().nodes.size(), no_way);
    using Entry = std::pair<double, std::uint32_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    for (open.emplace(0, node); !open.empty();) {
      const auto [cost, next] = open.top();
      open.pop();
      if (costs[next] != no_way) continue;
      costs[next] = cost;
      for (const std::uint32_t link : data().links_into[next]) {
        const std::uint32_t from = data().links[link].from;
        if (costs[from] == no_way && is_usable(link))
          open.emplace(cost + data().moves[link].cost, from);
      }
    }
    return costs;
  }

  bool is_usable(std::uint32_t link) const {
    const auto failed = failures_.find(link);
    return failed == failures_.end() || failed->second < most_failures;
  }

  /// Makes `costs_` lead to the goal or, if nothing does from here, to the node nearest to it.
  void update_costs(std::uint32_t here, std::uint64_t step) {
    if (!costs_.empty() && (here == no_index || costs_[here] != no_way)) return;
    costs_ = costs_to(heading_for_ = goal_);
    if (here == no_index || costs_[here] != no_way) return;
    const std::vector<bool> onward = data().reachable_from(here);
    double least = no_way;
    for (std::uint32_t node = 0; node < onward.size(); ++node) {
      const double away =
          data().terrain.distance_to(data().spot_of[node], *destination_, map().size, step);
      if (onward[node] && away < least && (node == here || !onward[goal_]))
        least = away, heading_for_ = node;
    }
    costs_ = costs_to(heading_for_);
  }

  std::uint32_t best_link(std::uint32_t here, double x) const {
    const double speed = std::max(map().motor.tuning().run.speed, map().tile);
    const bool rides = static_cast<bool>(data().nodes[here].platform);
    std::uint32_t best = no_index;
    double least = no_way;
    for (const std::uint32_t link : data().links_from[here]) {
      const double rest = costs_[data().links[link].to];
      const LinkMove& move = data().moves[link];
      const double cost = rest + move.cost + (rides ? 0 : std::abs(move.take_off.x - x) / speed);
      // Only links that lead nearer, so that it never goes round in circles.
      if (is_usable(link) && rest < costs_[here] && cost < least) least = cost, best = link;
    }
    return best;
  }

  Inputs wait(double seconds) const {
    return Inputs(static_cast<std::size_t>(data().terrain.steps(seconds)));
  }

  Inputs finish(const Moment& now, Spot ledge) {
    const Ledge& ground = data().terrain.ledges[ledge];
    const bool is_goal = heading_for_ == goal_;
    const double offset = data().terrain.offset_of(ground, now.step).x;
    // Not on the very brink, where it could not stop.
    const double inset = std::min(map().tile / 8, (ground.bounds.max.x - ground.bounds.min.x) / 2);
    const double x =
        std::min(std::max(is_goal ? x_ : destination_->x - offset, ground.bounds.min.x + inset),
                 ground.bounds.max.x - inset);
    Inputs inputs = planner().walk(now, ledge, x, tolerance_);
    if (!inputs.empty()) return inputs;
    if (is_goal) {
      if (std::abs(now.body.position.x - offset - x) <= tolerance_) status = PilotStatus::arrived;
      return wait(0.05);
    }
    // What was in the way may have gone by then.
    if (!failures_.empty()) costs_.clear();
    failures_.clear();
    return wait(0.5);
  }

  Inputs decide(const Moment& now) {
    const Spot ledge = planner().simulator().ledge();
    const MotorState& state = now.body.motor;
    if (status == PilotStatus::arrived) status = PilotStatus::travelling;
    if (const int locked = std::max(state.knockback_left, state.input_lock_left); locked > 0) {
      return Inputs(static_cast<std::size_t>(std::min(locked, data().terrain.steps(0.5))));
    }
    if (goal_ == no_index) {
      if (destination_) status = PilotStatus::no_way;
      Inputs inputs;
      if (ledge == no_spot && !data().nodes.empty()) {
        inputs = planner().land(now, std::vector<double>(data().nodes.size())).value_or(Inputs{});
      } else if (ledge != no_spot && !at_rest(planner().simulator())) {
        come_to_rest(planner().simulator(), &inputs);
      }
      return inputs.empty() ? wait(0.5) : inputs;
    }
    const std::uint32_t here = ledge != no_spot ? data().node_of[ledge] : no_index;
    while (true) {
      update_costs(here, now.step);
      status = heading_for_ == goal_ ? PilotStatus::travelling : PilotStatus::no_way;
      if (here == no_index) return planner().land(now, costs_).value_or(wait(0.5));
      if (here == heading_for_) return finish(now, ledge);
      link_ = best_link(here, now.body.position.x);
      if (link_ == no_index) return wait(0.5);
      if (std::optional<Inputs> inputs = planner().cross(now, link_)) return *std::move(inputs);
      failures_[std::exchange(link_, no_index)] = most_failures;
      costs_.clear();
    }
  }

  void plan(const World& world, const Character& character) {
    if (!lazy_.planner) lazy_.planner = std::make_unique<Planner>(data());
    Simulator& sim = planner().simulator();
    const Moment now{character.state(), {}, world.step_number()};
    sim.follow(world, character.motor());
    sim.load(now);
    link_ = no_index;
    has_second_thoughts_ = false;
    inputs_ = decide(now);
    if (inputs_.empty()) inputs_.push_back({});
    done_ = 0;
    sim.load(now);
    path_ = {now.body.position};
    velocities_ = {now.body.motor.velocity};
    for (const StepInput input : inputs_) {
      sim.step(input);
      path_.push_back(sim.body().position);
      velocities_.push_back(sim.body().motor.velocity);
    }
  }

  NavGraph graph_;
  LazyPlanner lazy_;

  std::optional<Vec2> destination_;
  bool destination_is_new_ = false;
  double tolerance_ = 0;
  std::uint32_t goal_ = no_index;
  double x_ = 0;  ///< On the goal's node.
  std::uint32_t heading_for_ = no_index;
  std::vector<double> costs_;              ///< By node. Empty when out of date.
  std::map<std::uint32_t, int> failures_;  ///< By link.

  std::uint32_t link_ = no_index;
  bool has_second_thoughts_ = false;
  Inputs inputs_;
  std::size_t done_ = 0;
  std::vector<Vec2> path_;  ///< Before each input and after the last, like the next.
  std::vector<Vec2> velocities_;
};

}  // namespace detail

Pilot::Pilot(NavGraph graph) : state_(std::make_unique<detail::PilotState>(std::move(graph))) {}
Pilot::Pilot(const Pilot& other) : state_(std::make_unique<detail::PilotState>(*other.state_)) {}
Pilot::Pilot(Pilot&& other) noexcept = default;
Pilot& Pilot::operator=(Pilot&& other) noexcept = default;
Pilot::~Pilot() = default;

Pilot& Pilot::operator=(const Pilot& other) {
  if (this != &other) state_ = std::make_unique<detail::PilotState>(*other.state_);
  return *this;
}

void Pilot::go_to(Vec2 feet, double tolerance) {
  state_->go_to(feet, tolerance);
}

void Pilot::stop() {
  state_->stop();
}

Input Pilot::next(const World& world, const Character& character) {
  return state_->next(world, character);
}

PilotStatus Pilot::status() const {
  return state_->status;
}

std::span<const Vec2> Pilot::planned_path() const {
  return state_->planned_path();
}

}  // namespace surefoot::reach
