#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <unordered_map>
#include <vector>

#include "reach/worker_pool.hpp"

namespace surefoot::reach::detail {

/// Divides one level into enclosures, which are regions that solid walls and shut gates keep a body
/// from leaving. It errs only by joining two of them: whatever can move or be removed is left out.
///
/// The level is sampled at points so close together that a body always covers one. Two neighbours
/// are joined unless something solid lies between them.
class Enclosures {
 public:
  using Id = std::uint32_t;
  /// Which enclosures the open gates join, for one setting of the flags.
  using Joins = std::unordered_map<Id, Id>;

  /// What divides the level.
  struct Barriers {
    /// A body can get through a thin hazard alive, so only explanations count hazards.
    bool has_hazards = false;
    std::function<bool(const Condition&)> has_gate = [](const Condition&) { return true; };
  };

  /// A level that is too large, or whose solids are not solid to every body, is one enclosure.
  Enclosures(const Terrain& terrain, std::uint32_t level, WorkerPool& pool,
             const BudgetMeter& meter, Barriers barriers);

  const Joins& joins_for(std::span<const std::uint64_t> collected);
  static Id joined_id(const Joins& joins, Id id);

  // These are with every gate shut.
  Id around(const CharacterState& body) const;
  Id at(Vec2 place) const { return ids_.empty() ? 0 : ids_[index_at(place)]; }
  /// Those from which a spot can be touched or stood on. None means that it may be any.
  const std::vector<Id>& touching(Spot spot);

  /// Whether any body could get from one of these enclosures to the spot.
  bool connects(const Joins& joins, const std::set<Id>& joined_ids, Spot spot);
  bool connects(const Joins& joins, const CharacterState& body, Spot spot);

  /// What shuts a spot off.
  struct Seal {
    Vec2 at;
    const Part* gate;  ///< It is null for a wall.
    bool is_hazard;
  };
  /// For each spot, finds the first gate on the way there from the `reached` enclosures or, if no
  /// gate leads there, the thinnest place in the wall.
  std::vector<std::optional<Seal>> find_seals(const std::function<bool(Id)>& reached,
                                              std::span<const Spot> spots) const;

  std::size_t bytes() const { return ids_.size() * sizeof(Id) + links_.size(); }

 private:
  /// A link is from a point to its neighbour on the right or below.
  enum class Link : std::uint8_t { open, gate, wall, fence };
  struct Paths {
    std::vector<std::uint32_t> cost;
    std::vector<std::size_t> previous;
  };

  Vec2 point(std::size_t index) const;
  std::size_t index_at(Vec2 at) const;
  std::size_t far_end(std::size_t link) const { return link / 2 + (link % 2 == 0 ? 1 : columns_); }
  bool is_blocked(const World& world, std::size_t link) const;
  void find_links(WorkerPool& pool, const BudgetMeter& meter);
  void add_fences();
  void number_enclosures();
  template <class Visit>
  void for_each_neighbour(std::size_t index, const Visit& visit) const;
  std::vector<std::size_t> points_in(const Rect& area) const;
  std::vector<std::size_t> points_of(Spot spot) const;
  Paths cheapest_paths(const std::function<bool(Id)>& reached, Link costly) const;
  const Part* gate_at(const Rect& area) const;

  const Terrain& terrain_;
  std::uint32_t level_;
  const LevelMap& map_;
  Barriers barriers_;
  Filter filter_;
  double spacing_ = 0;
  Vec2 origin_{};
  std::size_t columns_ = 0;
  std::size_t rows_ = 0;
  std::vector<Link> links_;  ///< There are two for each point.
  std::vector<std::size_t> gate_links_;
  std::vector<Id> ids_;
  std::map<std::vector<bool>, Joins> joins_;
  std::unordered_map<Spot, std::vector<Id>> touching_;
};

}  // namespace surefoot::reach::detail
