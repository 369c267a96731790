#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "io/import/rules.hpp"

namespace surefoot::io {

/// What tells one key, switch or lock from the others. Either part may be empty.
struct PairingLabel {
  std::string colour{};
  std::string words{};  ///< Such as the "2" of "key2".

  /// A name for its flag: "red", "key 2", or else the noun alone.
  std::string flag_name(const std::string& noun) const;
};

PairingLabel pairing_label(const Item& item);

/// Keys or switches, and the locks that they open.
struct KeyPool {
  std::vector<Item> openers{};
  std::vector<Item> locks{};
  const SourceLevel* level = nullptr;  ///< Null if its openers are those of the whole project.
  PairingLabel label{};
};

/// Matches locks with keys and switches by their labels, where the map has no reference between
/// them.
class KeyPools {
 public:
  explicit KeyPools(const std::vector<Item>& openers);

  /// Gives each lock to the pool that fits it best, and returns those that fit none.
  std::vector<Item> add_locks(const std::vector<Item>& locks);
  /// The pools that have locks, those with the closest match first.
  std::vector<const KeyPool*> used() const;

 private:
  enum class Match : std::uint8_t { whole_label, colour, anything };
  using PoolKey = std::tuple<Match, bool, const SourceLevel*, bool, std::string, std::string>;

  static PoolKey key_of(Match match, const SourceLevel* level, bool of_switches,
                        const PairingLabel& label);
  bool add_to(Match match, const PairingLabel& label, const Item& lock);

  std::map<PoolKey, KeyPool> pools_;
};

}  // namespace surefoot::io
