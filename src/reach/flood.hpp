#pragma once

#include <deque>
#include <memory>
#include <unordered_map>
#include <vector>

#include "reach/choices.hpp"
#include "reach/crew.hpp"
#include "reach/lanes.hpp"

namespace surefoot::reach::detail {

/// Where a flood starts: a state, and how it came about.
struct Seed {
  Moment moment{};
  std::uint32_t source = 0;  ///< The caller's name for the moment that `strokes` start from.
  Spot ledge = no_spot;      ///< The last one stood on.
  std::shared_ptr<const Strokes> strokes{};
  std::size_t length = 0;  ///< How many of them lead to `moment`.
  std::size_t run_up = 0;  ///< As in `Leg`.
  bool always = false;     ///< Follow it even if a state like it is known.
};

/// What the caller has no more use for.
struct Claims {
  explicit Claims(const Course& course)
      : taken(course.spot_count()), walked(course.ledges.size()) {}

  std::vector<bool> taken;  ///< By spot.
  /// By ledge: the part that has seeds, where a landing is nothing new.
  std::vector<std::optional<Rect>> walked;
};

/// A breadth-first search over all inputs. Each input is held until the body enters another cell
/// or something happens, and only the first state of each kind in a cell is followed. States are
/// never rounded, so the inputs that lead to one can be played again exactly.
class Flood {
 public:
  using NodeId = std::uint32_t;
  static constexpr NodeId no_node = ~NodeId{0};

  struct Find {
    Spot spot;
    Spot from;    ///< The seed's ledge.
    NodeId node;  ///< None if the spot is taken.
  };
  /// A few for each tile that was entered.
  struct Sample {
    NodeId node;
    std::uint32_t level;
    Vec2 feet;
    Vec2 size;
    std::uint64_t step;
  };
  /// Somewhere to stay that is not a ledge: water, a crawlspace, a trampoline.
  struct Haunt {
    NodeId node;
    std::uint64_t key;
    Moment moment;
    Rect feet;  ///< Around all the states that it stands for.
  };

  /// `cell` and `headroom`, the height above the level to follow, are in tiles.
  Flood(double cell, double headroom, Breadth breadth);

  void plant(Simulator& sim, const Seed& seed);
  /// Plants every state of a ledge's lanes, and returns the part of the ledge that they cover.
  Rect plant(Simulator& sim, std::span<const Lane> lanes, Spot ledge, std::uint32_t source);
  bool dry() const { return queue_.empty(); }
  /// Expands up to this many states.
  std::vector<Find> advance(Crew& crew, const Claims& claims, std::size_t count);

  /// The seed's source, and the leg from there to the node.
  std::pair<std::uint32_t, Leg> trace(NodeId node, Spot spot) const;
  int presses(NodeId node) const { return nodes_[node].presses; }
  std::uint32_t seed_of(NodeId node) const { return nodes_[node].seed; }

  const std::vector<Sample>& samples() const { return samples_; }
  const std::vector<Haunt>& haunts() const { return haunts_; }
  std::size_t size() const { return nodes_.size(); }
  std::size_t waiting() const { return queue_.size(); }
  std::size_t bytes() const;

 private:
  struct Node {
    NodeId parent;
    std::uint32_t seed;
    Buttons held;
    std::uint16_t steps;
    std::uint16_t presses;
  };
  struct Waiting {
    NodeId node;
    Moment moment;
  };
  struct Origin {
    std::uint32_t source;
    Spot ledge;
    std::shared_ptr<const Strokes> strokes;
    std::size_t length;
    std::size_t run_up;
  };
  /// A state that no earlier batch had.
  struct Child {
    Node node;
    std::uint64_t key;
    Wear wear;
    bool haunts;
    Moment moment;
  };
  /// What one job found. Aligned, so that threads do not share a cache line.
  struct alignas(128) Brood {
    std::vector<Child> children;
    std::vector<std::pair<Spot, Node>> finds;
    std::vector<Choice> choices;
  };
  /// An open hash table of the keys seen, with the least wear of each.
  class Visited {
   public:
    bool is_new(std::uint64_t key, Wear wear) const;
    bool insert(std::uint64_t key, Wear wear);
    std::size_t bytes() const { return slots_.size() * sizeof(std::uint64_t); }

   private:
    std::size_t find(std::uint64_t tag) const;

    std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(256);
    std::size_t count_ = 0;
  };

  void expand(Simulator& sim, const Waiting& parent, const Claims& claims, Brood& brood) const;
  std::uint16_t hold(Simulator& sim, Choice choice, const StateKey& start) const;
  bool goes_on(Simulator& sim, const Waiting& parent, const Node& node, const Claims& claims,
               Brood& brood) const;
  void accept(const Course& course, const Child& child);

  double cell_;
  double headroom_;
  Breadth breadth_;
  Visited visited_;
  std::deque<Node> nodes_;
  std::deque<Waiting> queue_;
  std::vector<Origin> origins_;
  std::vector<Brood> broods_;
  std::vector<Sample> samples_;
  std::vector<Haunt> haunts_;
  std::unordered_map<std::uint64_t, std::size_t> haunt_indices_;
  Visited sampled_;
};

}  // namespace surefoot::reach::detail
