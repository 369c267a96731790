#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "surefoot/base/result.hpp"
#include "surefoot/game/snapshot.hpp"

// The portable form under snapshots and recordings. A file is a header, its fields, and a checksum:
//   "SUREFOOT", 4 letters for the kind, 4 bytes of version, 8 bytes of the fields' length,
//   the fields, 8 bytes of checksum. Those numbers are little-endian.
// Among the fields, an integer is a LEB128 varint (zigzag if signed), and a double is the varint of
// its bytes reversed, which keeps round numbers short.
namespace surefoot::detail {

struct FileKind {
  std::string_view letters;
  std::string_view noun;
  std::uint32_t version;
};

inline constexpr FileKind character_file{"CHAR", "character snapshot", 1};
inline constexpr FileKind world_file{"WRLD", "world snapshot", 1};
inline constexpr FileKind game_file{"GAME", "game snapshot", 1};
inline constexpr FileKind recording_file{"RECD", "recording", 1};

/// Wraps the fields in a header and a checksum.
Bytes seal(const FileKind& kind, std::span<const std::uint8_t> fields);
/// The fields, once the header and the checksum are found right.
Result<std::span<const std::uint8_t>> unseal(const FileKind& kind,
                                             std::span<const std::uint8_t> file);

std::uint64_t checksum(std::span<const std::uint8_t> bytes);

/// `Writer` and `Reader` have the same calls, so that one function lists a type's fields for both.
class Writer {
 public:
  static constexpr bool reads = false;

  template <class Integer>
  requires std::is_integral_v<Integer> || std::is_enum_v<Integer>
  void field(Integer value) {
    if constexpr (std::is_signed_v<Integer>) {
      const auto doubled = static_cast<std::uint64_t>(std::int64_t{value}) << 1U;
      varint(value < 0 ? ~doubled : doubled);
    } else {
      varint(static_cast<std::uint64_t>(value));
    }
  }
  void field(double value);
  void field(float value) { field(static_cast<double>(value)); }
  void field(const std::optional<double>& value);
  void field(const std::string& text);
  void field(const Bytes& bytes);

  template <class Enum>
  void choice(Enum value, Enum /*last*/) {
    field(value);
  }

  void word(std::uint32_t value);

  template <class Item, class Each>
  void list(const std::vector<Item>& items, Each each) {
    field(items.size());
    for (const Item& item : items) each(item);
  }

  /// Equal neighbours are written once.
  template <class Item, class Each>
  void runs(const std::vector<Item>& items, Each each) {
    field(items.size());
    for (std::size_t first = 0, end = 0; first < items.size(); first = end) {
      for (++end; end < items.size() && items[end] == items[first];) ++end;
      field(end - first);
      each(items[first]);
    }
  }

  const Bytes& bytes() const { return bytes_; }

 private:
  void varint(std::uint64_t value);

  Bytes bytes_;
};

/// After its first failure it reads zeros and empty lists, so callers look only at the end.
class Reader {
 public:
  static constexpr bool reads = true;

  explicit Reader(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

  template <std::integral Integer>
  void field(Integer& value) {
    using Limits = std::numeric_limits<Integer>;
    const std::uint64_t raw = varint();
    const std::uint64_t size = Limits::is_signed ? raw >> 1U : raw;
    if (size > static_cast<std::uint64_t>(Limits::max())) return fail("a number is out of range");
    value = static_cast<Integer>(Limits::is_signed && (raw & 1U) != 0 ? ~size : size);
  }
  void field(double& value);
  void field(float& value);
  void field(std::optional<double>& value);
  void field(std::string& text);
  void field(Bytes& bytes);

  template <class Enum>
  void choice(Enum& value, Enum last) {
    const std::uint64_t raw = varint();
    if (raw > static_cast<std::uint64_t>(last)) return fail("a choice is out of range");
    value = static_cast<Enum>(raw);
  }

  void word(std::uint32_t& value);

  template <class Item, class Each>
  void list(std::vector<Item>& items, Each each) {
    items.clear();
    for (std::size_t left = length(); left > 0 && afford(1, sizeof(Item)); --left) {
      each(items.emplace_back());
    }
  }

  template <class Item, class Each>
  void runs(std::vector<Item>& items, Each each) {
    items.clear();
    std::size_t total = 0;
    field(total);
    if (!afford(total, sizeof(Item))) return;
    while (items.size() < total) {
      std::size_t count = 0;
      Item item{};
      field(count);
      each(item);
      if (count == 0 || count > total - items.size()) fail("a run has the wrong length");
      if (!ok()) return;
      items.insert(items.end(), count, item);
    }
  }

  /// Only the first failure is kept.
  void fail(std::string_view cause, ErrorCode code = ErrorCode::invalid);
  bool ok() const { return static_cast<bool>(status_); }
  /// The first failure, or one for bytes that are left over.
  Status finish(const FileKind& kind);

 private:
  std::uint64_t varint();
  std::span<const std::uint8_t> take(std::size_t count);
  /// A count of things that each take a byte or more.
  std::size_t length();
  /// Bounds the memory that a small file can ask for.
  bool afford(std::size_t count, std::size_t size);

  std::span<const std::uint8_t> bytes_;
  std::size_t position_ = 0;
  std::size_t budget_ = std::size_t{1} << 30U;
  Status status_;
};

}  // namespace surefoot::detail
