#pragma once

#include <algorithm>
#include <cstdint>
#include <tuple>

#include "base/reserved_vector.hpp"

namespace surefoot::detail {

/// One thing about a game's mechanisms that is not as it began. The flags themselves are bits of
/// `GameState::collected`.
struct Change {
  enum class Type : std::uint8_t {
    none,
    flag_clock,    ///< `key` is a flag that platforms wait for. `steps` counts how long it was on.
    flag_timeout,  ///< The flag `key` goes off in `steps`.
    switch_pressed,  ///< Something is on the marker `key`.
    pickup_return,   ///< The pickup in slot `key` comes back in `steps`.
    crumbling,       ///< The part `key` goes in `steps`.
    disabled,        ///< A command has switched the part `key` off.
    gone,            ///< The part `key` comes back in `steps`, or never if that is 0.
  };

  Type type = Type::none;
  std::uint32_t level = 0;
  std::uint64_t key = 0;
  std::uint32_t steps = 0;

  auto identity() const { return std::tuple(type, level, key); }
  friend bool operator==(const Change&, const Change&) = default;
};

/// The changes in the order of their identities. With the flags and the step number, they decide
/// all that the worlds hold.
class Changes {
 public:
  std::vector<Change>& all() { return list_.items; }
  const std::vector<Change>& all() const { return list_.items; }

  /// Finds the change of the same identity, or returns null.
  const Change* find(const Change& like) const {
    const auto found = std::ranges::lower_bound(all(), like.identity(), {}, &Change::identity);
    return found != all().end() && found->identity() == like.identity() ? &*found : nullptr;
  }

  /// Adds the change, in place of any of the same identity.
  void set(const Change& change) {
    const auto place = std::ranges::lower_bound(all(), change.identity(), {}, &Change::identity);
    if (place != all().end() && place->identity() == change.identity()) {
      *place = change;
    } else {
      all().insert(place, change);
    }
  }

  void erase(const Change& like) {
    if (const Change* found = find(like)) all().erase(all().begin() + (found - all().data()));
  }

 private:
  ReservedVector<Change> list_;
};

}  // namespace surefoot::detail
