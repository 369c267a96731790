#pragma once

#include <optional>
#include <vector>

#include "common/doubts.hpp"
#include "playground/scenes/background.hpp"
#include "playground/session/miss.hpp"
#include "playground/session/session.hpp"
#include "surefoot/reach/check.hpp"

namespace surefoot::playground {

/// The level checker, run in the background from the spawn with the tuning in hand.
class Checker {
 public:
  Status start(const Session& session);
  /// Call every frame. Returns whether there is anything new to show.
  bool update(Session& session);

  bool busy() const { return search_.busy(); }
  double share() const { return search_.share(); }
  void stop() { search_.stop(); }
  void wait() const { search_.wait(); }

  /// Null before the first search, and once the level is another.
  const reach::Report* report(const Session& session) const;
  /// How many of the report's targets have a route.
  std::size_t reached() const;
  /// For each of the report's targets, what stood in the way if it was not found.
  const std::vector<std::optional<Miss>>& misses() const { return misses_; }
  /// Why the report may not hold for the real game, as `surefoot check` lists it.
  const std::vector<app::Doubt>& doubts() const { return doubts_; }
  /// The tuning has changed since, so the report's routes may no longer work.
  bool stale(const Session& session) const;

  bool again_after_changes = false;
  bool coarse = false;  ///< Several times as fast, but it may miss a tight way.

 private:
  bool level_changed(const Session& session) const;

  Background<LevelCheck> search_;
  std::optional<reach::Report> report_;
  std::shared_ptr<const reach::KnownMoves> known_moves_;  ///< They outlast an edit.
  std::optional<Game> searched_game_;
  std::vector<std::optional<Miss>> misses_;
  std::vector<app::Doubt> doubts_;
  Tuning searched_tuning_{};
  Tuning reported_tuning_{};
  std::vector<Level> levels_;
  int generation_ = 0;
};

}  // namespace surefoot::playground
