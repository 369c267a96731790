#pragma once

#include <map>
#include <memory>
#include <unordered_map>
#include <unordered_set>

#include "reach/enclosures.hpp"
#include "reach/known_moves.hpp"
#include "reach/manoeuvres.hpp"
#include "surefoot/character/measure.hpp"

namespace surefoot::reach::detail {

/// The ways to get from a ledge to something near it, from the cheapest to the dearest.
enum class Means : std::uint8_t {
  walking,  ///< This includes the known moves.
  common_moves,
  all_moves,
  close_take_offs,  ///< All moves again, from take-offs that are closer together.
  local_flood,
  limit_jumps,
  hill_climbing,
};

/// What the searches of one check share. All of it is for the calling thread only.
class SearchContext {
 public:
  SearchContext(const Terrain& searched, BudgetMeter& budget, double cell,
                const KnownMoves* earlier);

  /// `bytes` is what the present search holds.
  bool stopped(std::size_t bytes = 0);

  const MoveCatalog& catalog(std::uint32_t grants);
  const Measurements& limits(std::uint32_t grants);
  Enclosures& enclosures(std::uint32_t level);
  /// In tiles: how far above the level a flight is followed.
  double headroom();

  /// The spots that a move from a ledge might reach.
  struct Neighbourhood {
    Rect range;
    std::vector<Spot> spots;
    std::vector<Rect> boosters;        ///< The springs and the like that are within reach.
    std::vector<std::uint32_t> flags;  ///< Those that anything near depends on.
  };
  const Neighbourhood& neighbourhood(Spot ledge, std::uint32_t grants);
  /// A hash of all of the world's state that matters near a ledge. With `to`, only the crates on
  /// a short way there count.
  std::uint64_t surroundings(Spot ledge, const Moment& moment, Spot to = no_spot);

  /// A try for one spot from one ledge.
  struct Attempt {
    Spot ledge;
    Spot to;
    std::uint32_t grants;
    Means means = Means::walking;
    std::uint64_t surroundings = 0;
  };
  void note_success(const Attempt& attempt) { successes_.insert(pair_key(attempt)); }
  bool has_ever_succeeded(const Attempt& attempt) const {
    return successes_.contains(pair_key(attempt));
  }
  /// Notes that this visitor makes the attempt, and returns the last one who did, or 0.
  std::uint64_t note_attempt(const Attempt& attempt, std::uint64_t visitor);

  /// Whether moves from this ledge were looked for before, in this check or an earlier one.
  bool was_surveyed(Spot ledge) const { return surveyed_[ledge] || library.covers(ledge); }
  void note_survey(Spot ledge) { surveyed_[ledge] = true; }
  std::uint64_t new_visitor() { return ++visitors_; }

  const Terrain& terrain;
  BudgetMeter& meter;
  double resolution;
  WorkerPool pool;
  MoveLibrary library;
  std::size_t bytes_held = 0;  ///< By routes, and by searches that wait for the present one.
  std::uint64_t earlier_steps = 0;

 private:
  static std::uint64_t pair_key(const Attempt& attempt) {
    return mix(mix(mix(2, attempt.ledge), attempt.to), attempt.grants);
  }

  std::map<std::uint32_t, MoveCatalog> catalogs_;
  std::map<std::uint32_t, Measurements> limits_;
  std::vector<std::unique_ptr<Enclosures>> enclosures_;
  std::map<std::pair<Spot, std::uint32_t>, Neighbourhood> neighbourhoods_;
  std::vector<bool> surveyed_;
  std::unordered_set<std::uint64_t> successes_;
  std::unordered_map<std::uint64_t, std::uint64_t> attempts_;  ///< The last visitor of each.
  std::uint64_t visitors_ = 0;
  std::size_t table_bytes_ = 0;
};

}  // namespace surefoot::reach::detail
