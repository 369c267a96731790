#pragma once

#include <deque>
#include <memory>
#include <unordered_set>
#include <vector>

#include "reach/choices.hpp"
#include "reach/claims.hpp"
#include "reach/run_ups.hpp"
#include "reach/worker_pool.hpp"

namespace surefoot::reach::detail {

/// Where a flood starts: a state, and how it came about.
struct Seed {
  Moment moment{};
  std::uint32_t source = 0;  ///< The caller's name for the moment that `inputs` start from.
  Spot ledge = no_spot;      ///< The last one stood on.
  std::shared_ptr<const Inputs> inputs{};
  std::size_t length = 0;   ///< How many of them lead to `moment`.
  std::size_t lead_in = 0;  ///< As in `RouteSegment`.
  bool always = false;      ///< Follow it even if a state like it is known.
};

/// A breadth-first search over all inputs. Each input is held until the body enters another cell
/// or something happens, and only the first state of each kind in a cell is followed. States are
/// never rounded, so the inputs that lead to one can be played again exactly.
class Flood {
 public:
  /// Names the inputs from a seed to a state.
  using PathId = std::uint32_t;
  static constexpr PathId no_path = ~PathId{0};

  struct Find {
    Node node;
    std::uint32_t time_left;
    std::uint32_t source;  ///< The seed's.
    PathId path;           ///< There is none if the node is claimed.
  };
  /// There are a few for each tile that was entered.
  struct Sample {
    PathId path;
    std::uint32_t level;
    Vec2 feet;
    Vec2 size;
    std::uint64_t step;
    StateId state;
    bool rests;  ///< It is in water or on ground that is no ledge.
  };

  /// `cell` and `headroom`, the height above the level to follow, are in tiles.
  Flood(double cell, double headroom, Breadth breadth);

  /// From the first call on, it follows only states in the areas that it has been given.
  void focus_on(const Terrain& terrain, std::uint32_t level, const Rect& area);

  void plant(Simulator& sim, const Seed& seed);
  /// Plants every take-off of a ledge's run-ups.
  void plant(Simulator& sim, std::span<const RunUp> run_ups, Spot ledge, std::uint32_t source);
  bool dry() const { return queue_.empty(); }
  /// Expands up to this many states.
  std::vector<Find> advance(WorkerPool& pool, const Claims& claims, std::size_t count);
  /// Frees all but what `trace` and `samples` need.
  void finish();

  /// The seed's source, and the segment from there to the path's end.
  std::pair<std::uint32_t, RouteSegment> trace(PathId path, Node node) const;
  int presses(PathId path) const { return holds_[path].presses; }
  std::uint32_t seed_of(PathId path) const { return holds_[path].seed; }
  std::uint32_t source_of(PathId path) const { return origins_[seed_of(path)].source; }

  const std::vector<Sample>& samples() const { return samples_; }
  /// Gives the first state in each resting region that was entered since the last call.
  std::vector<std::pair<PathId, Moment>> take_resting_places();
  std::size_t size() const { return holds_.size(); }
  std::size_t bytes(const Terrain& terrain) const;

 private:
  /// The last input of a path, and for how long it is held.
  struct Hold {
    PathId parent;
    std::uint32_t seed;
    Buttons held;
    std::uint16_t steps;
    std::uint16_t presses;
  };
  struct Waiting {
    PathId path;
    Moment moment;
  };
  struct Origin {
    std::uint32_t source;
    Node home;
    std::shared_ptr<const Inputs> inputs;
    std::size_t length;
    std::size_t lead_in;
  };
  /// A state that no earlier batch had.
  struct Child {
    Hold hold;
    std::uint64_t key;
    Spent spent;
    bool rests;
    Moment moment;
  };
  struct Touch {
    Node node;
    std::uint32_t time_left;
    Hold hold;
  };
  /// What one job found. Aligned, so that threads do not share a cache line.
  struct alignas(128) JobResult {
    std::vector<Child> children;
    std::vector<Touch> touches;
    std::vector<Choice> choices;
  };
  /// An open hash table of the keys seen, with the least that was spent for each.
  class Visited {
   public:
    bool is_new(std::uint64_t key, Spent spent) const;
    bool insert(std::uint64_t key, Spent spent);
    std::size_t bytes() const { return slots_.size() * sizeof(std::uint64_t); }

   private:
    std::size_t find(std::uint64_t tag) const;

    std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(256);
    std::size_t count_ = 0;
  };

  bool is_in_focus(const Simulator& sim) const;
  void expand(Simulator& sim, const Waiting& parent, const Claims& claims, JobResult& result) const;
  void play_choice(Simulator& sim, Choice choice, const StateKey& start, Hold& hold,
                   JobResult& result) const;
  bool goes_on(Simulator& sim, const Waiting& parent, const Hold& hold, const Claims& claims,
               JobResult& result) const;
  void accept(const Terrain& terrain, Child child);

  double cell_;
  double headroom_;
  Breadth breadth_;
  std::unordered_set<std::uint64_t> focus_;
  Visited visited_;
  std::deque<Hold> holds_;
  std::deque<Waiting> queue_;
  std::vector<Origin> origins_;
  std::vector<JobResult> results_;
  std::vector<Sample> samples_;
  Visited sampled_;
  std::vector<std::pair<PathId, Moment>> resting_places_;
  std::unordered_set<std::uint64_t> resting_keys_;
};

}  // namespace surefoot::reach::detail
