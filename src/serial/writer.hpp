#pragma once

#include <cstdint>

#include "serial/fields.hpp"
#include "serial/file.hpp"

namespace surefoot::detail {

/// Turns values into bytes that depend on no compiler's layout or byte order. It writes the lowest
/// format version that holds them, so release 1 can read whatever uses no later feature.
class Writer {
 public:
  static constexpr bool reads = false;

  template <class T>
  void field(const T& value) {
    if constexpr (std::is_floating_point_v<T>) {
      write_double(static_cast<double>(value));
    } else if constexpr (std::is_enum_v<T>) {
      write_choice(static_cast<std::size_t>(value), EnumRange<T>::count_in_version_1);
    } else if constexpr (std::is_signed_v<T>) {
      const auto doubled = static_cast<std::uint64_t>(std::int64_t{value}) << 1U;
      write_varint(value < 0 ? ~doubled : doubled);
    } else if constexpr (std::is_integral_v<T>) {
      write_varint(value);
    } else if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, ByteList>) {
      write_varint(value.size());
      positional_.insert(positional_.end(), value.begin(), value.end());
    } else if constexpr (is_std_array<T>) {
      for (const auto& item : value) field(item);
    } else if constexpr (is_instance<T, std::vector>) {
      list(value, [&](const auto& item) { field(item); });
    } else if constexpr (is_instance<T, std::optional>) {
      field(value.has_value());
      if (value) field(*value);
    } else if constexpr (is_instance<T, std::variant>) {
      write_choice(value.index(), alternatives_in_version_1<T>);
      std::visit([&](const auto& alternative) { field(alternative); }, value);
    } else {
      visit_fields(*this, value);
    }
  }

  template <class Item, class Each>
  void list(const std::vector<Item>& items, Each each) {
    field(items.size());
    for (const Item& item : items) each(item);
  }

  /// Writes four bytes as they are. A varint would make a hash longer.
  void word(std::uint32_t value) { append_little_endian(positional_, value, 4); }

  // These three are what a field list calls.
  void field(std::string_view /*name*/, const auto& value) { field(value); }

  void runs(std::string_view /*name*/, const auto& items) {
    field(items.size());
    for (std::size_t first = 0, end = 0; first < items.size(); first = end) {
      for (++end; end < items.size() && items[end] == items[first];) ++end;
      field(end - first);
      field(items[first]);
    }
  }

  void added(FieldTag tag, const auto& value, const auto& usual) {
    if (value == usual) return;
    Writer inner;
    inner.field(value);
    add_to_table(tag, inner);
  }

  /// The whole file.
  ByteList seal(const FileKind& kind) const;
  /// A checksum of all that has been written.
  std::uint64_t fingerprint() const;

 private:
  void write_varint(std::uint64_t value);
  void write_double(double value);
  void write_choice(std::size_t index, std::size_t count_in_version_1);
  void add_to_table(FieldTag tag, const Writer& value);
  ByteList version_2_contents() const;

  ByteList positional_;
  ByteList table_;
  std::size_t table_entries_ = 0;
  bool fits_version_1_ = true;
};

}  // namespace surefoot::detail
