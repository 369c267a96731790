#pragma once

#include <optional>
#include <string>

#include "reach/search.hpp"
#include "surefoot/reach/check.hpp"

namespace surefoot::reach::detail {

/// Turns the search's inputs into routes that are proof. Any thread may use it.
class RouteRecorder {
 public:
  RouteRecorder(const Terrain& terrain, bool omits_setups);

  /// Plays the path in the real game, records that, and verifies the recording in a game that was
  /// made anew. With a target, it ends when that is collected, and is no route if it never is.
  std::optional<Route> record(const InputPath& path, const Mark* target) const;
  /// About how much memory the route takes.
  std::size_t bytes_of(const Route& route) const;

 private:
  bool verifies(const Recording& recording) const;

  const Terrain& terrain_;
  Recording empty_;
  std::optional<Game> replayed_start_;
  std::size_t setup_bytes_ = 0;
};

/// Such as "air_jump.count", for the set of grants with this index.
std::string grant_name(const Terrain& terrain, std::uint32_t grant);
/// Such as "(12.5, 3)", with the level's name if there are several.
std::string place_words(const Terrain& terrain, const Place& place);
std::string in_quotes(const std::string& name);

}  // namespace surefoot::reach::detail
