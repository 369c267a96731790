#pragma once

#include <cstddef>

namespace surefoot::detail {

/// The values that an enum has. Give it one with `SUREFOOT_ENUM`, beside its part's field lists.
template <class Enum>
struct EnumRange;

/// States an enum's last value. `released` is how many values it had in version 1 of the file
/// formats, and never changes.
#define SUREFOOT_ENUM(Enum, last_name, released)                \
  template <>                                                   \
  struct EnumRange<Enum> {                                      \
    static constexpr Enum last = Enum::last_name;               \
    static constexpr std::size_t count_in_version_1 = released; \
  }

/// How many values the enum has. They run from 0 without a gap.
template <class Enum>
inline constexpr std::size_t enum_count = static_cast<std::size_t>(EnumRange<Enum>::last) + 1;

}  // namespace surefoot::detail
