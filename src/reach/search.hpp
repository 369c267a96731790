#pragma once

#include <array>
#include <map>
#include <set>
#include <tuple>
#include <vector>

#include "reach/near_misses.hpp"
#include "reach/search_context.hpp"
#include "reach/survey.hpp"

// The terms of the checker's code:
//
//   ledge      A stretch of ground that can be walked from end to end.
//   mark       A marker to touch: a target (goal or pickup), a trigger (key, switch) or a door.
//   spot       A ledge, a mark, or death.
//   state      What has been done to the world: flags, grants, crates, the logic's numbers.
//   node       A spot in one state. A search visits nodes, and `Claims` lists those it is done
//   with. moment     An exact snapshot of the game, from which a `Simulator` can go on. segment The
//   inputs from a moment to a node. offer      A segment to an unclaimed node, waiting to be proven
//   and settled. arrival    A settled offer. The arrivals form a tree, whose paths are the routes.
//   run-up     A run along a ledge. A survey tries the catalog's manoeuvres from each of its steps.
//   flood      A breadth-first search over all inputs, for what no manoeuvre reaches.
//   enclosure  A region that walls and shut gates close off. Nothing is sought outside one's own.
namespace surefoot::reach::detail {

/// The inputs from one moment to another.
struct InputPath {
  Inputs inputs{};
  std::vector<Window> windows{};

  void append(const Inputs& more, std::span<const Window> their_windows);
  void append(const InputPath& more) { append(more.inputs, more.windows); }
};

enum class Manner : std::uint8_t {
  forgiving,
  hurried,  ///< The quickest way, for platforms that go only once.
  anyhow,   ///< No windows are measured.
};

struct SearchRequest {
  enum class Until : std::uint8_t { exhausted, all_targets, any_target };

  Manner manner = Manner::forgiving;
  Until until = Until::exhausted;
  std::optional<std::vector<Spot>> targets{};  ///< Unset, they are all that are not collected.
  /// With `any_target`, it also ends at a node for which this is true.
  std::function<bool(Node)> is_exit{};
  /// Windows of this many steps are good enough, which spares a search for wider ones.
  std::optional<int> enough_window{};
  bool floods_everywhere = true;
  bool reports_progress = false;
};

/// Spreads from one moment over the nodes. Each is settled once, in the order of the tightest
/// window on the way to it. It always turns to the cheapest means that is left, and uses each only
/// where something unclaimed is in range:
///  1. walking, and the known moves,
///  2. a survey of the common manoeuvres, then of the rest,
///  3. the same in the next state of the world, those with the fewest changes first,
///  4. a survey from closer take-offs,
///  5. a flood around each spot that those missed,
///  6. while a target is missing, a flood of all that was reached,
///  7. the tuning's longest and highest jumps,
///  8. hill climbing on near misses,
///  9. and, while a target is missing, a finer flood.
class Search {
 public:
  using ArrivalId = std::uint32_t;
  static constexpr ArrivalId none = ~ArrivalId{0};

  struct Arrival {
    ArrivalId parent = none;
    RouteSegment segment{};
    Moment moment{};
    int tightest = 0;  ///< On the whole way here, up to `easy_seconds`.
    double cost = 0;
    bool has_windows = true;  ///< Those of a known move are measured only when a route needs them.
    std::uint64_t visitor = 0;  ///< It is unique among the arrivals of all the searches.
    /// The spots that were reached straight from it, and whether that changed the state.
    std::map<Spot, bool> leads_to{};
  };
  struct RestingRegion {
    ArrivalId source;
    RestingPlace place;
  };

  Search(SearchContext& context, const Moment& start, SearchRequest request);

  /// The search does not go on from this node, unless it gets there with more time left.
  void exclude(Node node, std::uint32_t time_left) { claims_.add(node, time_left); }

  /// Does one round of work. Returns false once there is none left, or the budget is spent.
  bool advance();
  /// After it has ended with `all_targets`, lets it go on until it is exhausted. It then takes up
  /// no new state of the world once the check has run this many steps.
  void go_on(std::uint64_t last_step);
  /// Runs to the end, and returns the arrival at which it ended early, if any.
  std::optional<ArrivalId> run();
  /// After an early stop, a few targets that have been seen are still worth a route, if a rough
  /// one.
  void settle_seen_targets(std::size_t most);

  const std::vector<Arrival>& arrivals() const { return arrivals_; }
  /// The arrivals at targets, in the order in which they were settled. A goal has one in each
  /// state.
  const std::vector<ArrivalId>& target_arrivals() const { return target_arrivals_; }
  const std::map<std::uint64_t, RestingRegion>& resting_regions() const { return resting_regions_; }
  /// Around the feet of all in one level that rested off the ledges.
  std::optional<Rect> resting_area(std::uint32_t level) const;
  /// Pairs of a node and one that was reached straight from it.
  const std::vector<std::pair<Node, Node>>& links() const { return links_; }
  /// Whether there were too many states of the world to go on from each.
  bool left_states_out() const { return !refused_states_.empty() || has_cut_states_short_; }
  bool was_refused(StateId state) const { return refused_states_.contains(state); }
  /// Whether this flag was on in any state that was reached.
  bool has_seen_flag(std::uint32_t flag) const;

  /// Measures the windows that `path_to` needs for these arrivals.
  void measure_windows_to(std::span<const ArrivalId> ends);
  InputPath path_to(ArrivalId arrival) const;
  /// For a target that was not reached.
  Approach closest(Spot target) const;
  std::size_t bytes() const;

 private:
  struct Offer {
    Arrival arrival;
    int own_window;
    std::uint32_t time_left;
    bool rough;                ///< It has needless inputs.
    bool is_imported = false;  ///< It repeats a move of an earlier check.
    bool proven = false;
    std::optional<KnownMove> move{};
  };
  using Rank = std::tuple<bool, int, double, std::uint64_t>;
  struct StateInfo {
    std::vector<std::uint64_t> collected{};
    std::uint32_t grants = 0;
    std::uint32_t changes = 0;
    bool is_open = false;  ///< Until it is, the arrivals in it wait.
    std::vector<ArrivalId> waiting{};
    bool is_timed = true;
    /// By level: how its gates stand, and the enclosures that have been entered.
    std::map<std::uint32_t, std::pair<const Enclosures::Joins*, std::set<Enclosures::Id>>> levels{};
  };

  // search.cpp settles the offers.
  bool is_done() const;
  bool is_exit(Node node) const;
  void offer(ArrivalId parent, Candidate candidate, bool rough);
  void offer_rough(ArrivalId parent, RouteSegment segment, int presses, std::uint32_t time_left);
  void enqueue(Offer offer);
  std::map<Rank, Offer>::iterator discard(std::map<Rank, Offer>::iterator offer);
  bool is_stale(const Offer& offer) const;
  bool is_too_tight(const Offer& offer, int least_window) const;
  const Offer* best_offer(int least_window);
  void prove(Simulator& sim, Offer& offer, bool polish) const;
  bool settle_best(int least_window);
  void settle(Arrival arrival);
  bool admit_state(const Moment& moment);
  void queue_arrival(ArrivalId id);
  void link(ArrivalId from, Node to);
  void note_resting_place(ArrivalId source, RestingPlace place);

  // search_surveys.cpp decides what is wanted, and tries the manoeuvres.
  bool is_wanted(Spot spot, const Moment& from);
  bool would_change_state(const Mark& mark, const StateInfo& state) const;
  std::vector<Spot> untried_spots(ArrivalId arrival, Means means,
                                  const std::set<Spot>& left_out = {});
  Aims aims_of(ArrivalId arrival, Means means);
  std::vector<ArrivalId>& pending(Means means) { return pending_[static_cast<std::size_t>(means)]; }
  bool expand_new_arrivals();
  bool expand_easier_arrivals();
  bool open_next_state();
  bool expand_deaths();
  void survey_from(std::span<const ArrivalId> batch, Means means);
  void offer_falls(ArrivalId arrival);
  void offer_wait(ArrivalId arrival);
  std::vector<std::vector<RunUp>> run_ups_of(std::span<const ArrivalId> batch);

  // search_floods.cpp has the floods, and what follows them.
  void plant(Flood& flood, std::span<const ArrivalId> sources);
  void spread(Flood& flood, std::size_t most_paths, std::set<Node> sought);
  bool flood_nearby();
  bool flood_without_dashes();
  std::vector<ArrivalId> sources_toward_missing(std::set<std::uint64_t>& planted);
  bool flood_everywhere();
  bool flood_finely();
  bool try_limit_jumps();
  bool try_near_misses();

  SearchContext& context_;
  const Terrain& terrain_;
  SearchRequest request_;
  int easy_;
  int comfortable_;

  std::vector<Arrival> arrivals_;
  std::vector<ArrivalId> target_arrivals_;
  std::set<Spot> missing_targets_;
  std::map<Rank, Offer> offers_;
  std::uint64_t offers_made_ = 0;
  std::size_t input_bytes_ = 0;
  Claims claims_;
  std::map<StateId, StateInfo> states_;
  std::map<std::uint32_t, int> states_by_depth_;
  std::set<StateId> refused_states_;
  bool has_cut_states_short_ = false;
  std::uint64_t last_step_for_states_ = ~std::uint64_t{0};
  std::vector<std::pair<Node, Node>> links_;
  std::unordered_set<std::uint64_t> link_keys_;
  std::map<std::uint64_t, RestingRegion> resting_regions_;
  std::optional<ArrivalId> exit_;
  std::unordered_set<Spot> ledges_reached_;

  std::array<std::vector<ArrivalId>, 6> pending_;  ///< By the means that each waits for.
  std::vector<ArrivalId> pending_deaths_;

  std::deque<Flood> local_floods_;
  Flood flood_;
  Flood fine_flood_;
  std::set<std::uint64_t> in_flood_;
  std::set<std::uint64_t> in_fine_flood_;
  std::set<ArrivalId> flooded_without_dashes_;
  std::map<const Flood*, std::size_t> samples_climbed_;
  std::map<Spot, Approach> closest_;
};

}  // namespace surefoot::reach::detail
