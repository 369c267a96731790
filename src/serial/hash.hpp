#pragma once

#include "base/hasher.hpp"
#include "serial/fields.hpp"

namespace surefoot::detail {

/// Feeds a value to a hasher, field by field.
struct FieldHasher {
  Hasher& hasher;

  template <class T>
  void add(const T& value) {
    if constexpr (Scalar<T>) {
      hasher.add(value);
    } else if constexpr (is_std_array<T>) {
      for (const auto& item : value) add(item);
    } else if constexpr (is_instance<T, std::vector>) {
      hasher.add(value.size());
      for (const auto& item : value) add(item);
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
      hasher.add(value.size());
      // Whether `char` is signed depends on the processor.
      for (const char letter : value) hasher.add(static_cast<unsigned char>(letter));
    } else if constexpr (is_instance<T, std::optional>) {
      hasher.add(value.has_value());
      if (value) add(*value);
    } else {
      visit_fields(*this, value);
    }
  }

  void field(std::string_view /*name*/, const auto& value) { add(value); }
  void runs(std::string_view /*name*/, const auto& items) { add(items); }
  void added(FieldTag tag, const auto& value, const auto& usual) {
    if (!tag.hashed || value == usual) return;
    add(tag.name);
    add(value);
  }
};

template <class T>
void hash_fields(Hasher& hasher, const T& value) {
  FieldHasher{hasher}.add(value);
}

template <class T>
void hash_added_fields(Hasher& hasher, const T& value) {
  FieldHasher visitor{hasher};
  visit_added_fields(visitor, value);
}

}  // namespace surefoot::detail
