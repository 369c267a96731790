#pragma once

#include <cstdint>
#include <limits>

#include "serial/fields.hpp"
#include "serial/file.hpp"

namespace surefoot::detail {

/// Reads what a `Writer` wrote, in any format version, and has the same calls. After its first
/// failure it gives zeros and empty lists, so a caller need only look at `finish`.
class Reader {
 public:
  static constexpr bool reads = true;

  /// Fails if the file's header or checksum is wrong. The file must outlive the reader.
  static Result<Reader> open(const FileKind& kind, ByteSpan file);

  template <class T>
  void field(T& value) {
    if constexpr (std::is_floating_point_v<T>) {
      read_real(value);
    } else if constexpr (std::is_enum_v<T>) {
      value = static_cast<T>(read_choice(enum_count<T>));
    } else if constexpr (std::is_integral_v<T>) {
      read_integer(value);
    } else if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, ByteList>) {
      const ByteSpan bytes = take(read_length());
      value.assign(bytes.begin(), bytes.end());
    } else if constexpr (is_std_array<T>) {
      for (auto& item : value) field(item);
    } else if constexpr (is_instance<T, std::vector>) {
      list(value, [&](auto& item) { field(item); });
    } else if constexpr (is_instance<T, std::optional>) {
      bool present = false;
      field(present);
      value.reset();
      if (present) field(value.emplace());
    } else if constexpr (is_instance<T, std::variant>) {
      read_alternative(value, read_choice(std::variant_size_v<T>));
    } else {
      visit_fields(*this, value);
    }
  }

  template <class Item, class Each>
  void list(std::vector<Item>& items, Each each) {
    items.clear();
    for (std::size_t left = read_length(); left > 0 && afford(1, sizeof(Item)); --left) {
      each(items.emplace_back());
    }
  }

  void word(std::uint32_t& value);

  // These three are what a field list calls.
  void field(std::string_view /*name*/, auto& value) { field(value); }

  template <class Item>
  void runs(std::string_view /*name*/, std::vector<Item>& items) {
    items.clear();
    std::size_t total = 0;
    field(total);
    if (!afford(total, sizeof(Item))) return;
    while (items.size() < total) {
      std::size_t count = 0;
      Item item{};
      field(count);
      field(item);
      if (count == 0 || count > total - items.size()) fail("a run has the wrong length");
      if (!ok()) return;
      items.insert(items.end(), count, item);
    }
  }

  void added(FieldTag tag, auto& value, const auto& usual) {
    value = usual;
    std::optional<Reader> inner = enter_added_field(tag);
    if (!inner) return;
    inner->field(value);
    leave_added_field(*inner);
  }

  /// Only the first failure is kept.
  void fail(std::string_view cause, ErrorCode code = ErrorCode::invalid);
  /// Fails with the cause of a `Result` or `Status`, if it has one.
  void require(const auto& outcome) {
    if (!outcome) fail(outcome.error().message, outcome.error().code);
  }
  bool ok() const { return static_cast<bool>(status_); }
  /// Gives the first failure, or one for whatever was left unread.
  Status finish();

  /// The physics version that the file was made with, if it has one. A tuning is read by its rules.
  std::uint32_t physics = 0;
  /// A file from newer physics may name settings that this version lacks, and must still open.
  bool skips_unknown_settings = false;

 private:
  /// A row of the table of added fields.
  struct AddedField {
    std::size_t offset = 0;  ///< Where it belongs among the positional bytes.
    std::string tag{};
    ByteSpan contents{};
  };

  Reader(std::string_view noun, FileContents contents, const std::uint8_t* file_start,
         std::size_t budget);

  template <class Integer>
  void read_integer(Integer& value) {
    using Limits = std::numeric_limits<Integer>;
    const std::uint64_t raw = read_varint();
    const std::uint64_t size = Limits::is_signed ? raw >> 1U : raw;
    if (size > static_cast<std::uint64_t>(Limits::max())) return fail("a number is out of range");
    value = static_cast<Integer>(Limits::is_signed && (raw & 1U) != 0 ? ~size : size);
  }

  template <std::size_t Index = 0, class Variant>
  void read_alternative(Variant& variant, std::size_t index) {
    if constexpr (Index < std::variant_size_v<Variant>) {
      if (index != Index) return read_alternative<Index + 1>(variant, index);
      field(variant.template emplace<Index>());
    }
  }

  void read_table();
  void read_real(double& value);
  void read_real(float& value);
  std::uint64_t read_varint();
  std::size_t read_choice(std::size_t count);
  /// Reads a count of things that each take a byte or more.
  std::size_t read_length();
  ByteSpan take(std::size_t count);
  /// Bounds the memory that a small file can ask for.
  bool afford(std::size_t count, std::size_t size);
  std::optional<Reader> enter_added_field(FieldTag tag);
  void leave_added_field(Reader& inner);
  void check_all_was_read();

  std::string_view noun_;
  std::uint32_t version_;
  ByteSpan bytes_;
  const std::uint8_t* file_start_;  ///< Messages count bytes from here.
  std::size_t budget_;
  std::size_t position_ = 0;
  std::vector<AddedField> table_;
  std::size_t next_added_ = 0;
  Status status_;
};

}  // namespace surefoot::detail
