#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "serial/fields.hpp"

// Walks over every number inside a value, to check it or to compare it with another.
namespace surefoot::detail {

/// Where a number lies within a value. Each step lives on the stack of the walk.
struct FieldPath {
  const FieldPath* parent = nullptr;
  std::string_view name{};  ///< It is empty for the item of a list.
  std::size_t index = 0;

  /// Gives, for example, "motor.velocity.x" or "memory[2]".
  std::string text() const;
};

template <class OnLeaf>
struct LeafWalker {
  OnLeaf& on_leaf;
  const FieldPath* path;

  template <class T>
  void walk(const T& value) {
    if constexpr (Scalar<T>) {
      on_leaf(*path, value);
    } else if constexpr (is_instance<T, std::optional>) {
      field("has_value", value.has_value());
      if (value) walk(*value);
    } else if constexpr (requires { value.size(); }) {
      if constexpr (!is_std_array<T>) field("size", value.size());
      for (FieldPath item{path}; item.index < value.size(); ++item.index) {
        LeafWalker{on_leaf, &item}.walk(value[item.index]);
      }
    } else {
      visit_fields(*this, value);
    }
  }

  void field(std::string_view name, const auto& value) {
    const FieldPath member{path, name};
    LeafWalker{on_leaf, &member}.walk(value);
  }
  void runs(std::string_view name, const auto& items) { field(name, items); }
  void added(FieldTag tag, const auto& value, const auto& usual) {
    // A file does not tell a negative zero from a default of zero, so nor does this.
    field(tag.name, value == usual ? usual : value);
  }
};

/// Calls `on_leaf(path, number)` for each number, flag and enumerator of a type with a field list.
template <class T, class OnLeaf>
void for_each_leaf(const T& value, OnLeaf on_leaf) {
  LeafWalker<OnLeaf> walker{on_leaf, nullptr};
  visit_fields(walker, value);
}

/// The shortest text that tells the number from every other, including 0 from -0.
std::string exact_text(double value);

template <class T>
std::vector<std::uint64_t> leaf_bits(const T& value) {
  std::vector<std::uint64_t> bits;
  for_each_leaf(value, [&](const FieldPath& /*path*/, auto leaf) {
    if constexpr (std::is_floating_point_v<decltype(leaf)>) {
      bits.push_back(std::bit_cast<std::uint64_t>(static_cast<double>(leaf)));
    } else {
      bits.push_back(static_cast<std::uint64_t>(leaf));
    }
  });
  return bits;
}

struct LeafText {
  std::string path;
  std::string value;
};

template <class T>
LeafText describe_leaf(const T& value, std::size_t wanted) {
  LeafText text;
  std::size_t index = 0;
  for_each_leaf(value, [&](const FieldPath& path, auto leaf) {
    if (index++ != wanted) return;
    if constexpr (std::is_floating_point_v<decltype(leaf)>) {
      text = {path.text(), exact_text(static_cast<double>(leaf))};
    } else if constexpr (std::is_signed_v<decltype(leaf)>) {
      text = {path.text(), std::to_string(static_cast<std::int64_t>(leaf))};
    } else {
      text = {path.text(), std::to_string(static_cast<std::uint64_t>(leaf))};
    }
  });
  return text;
}

/// The first field whose bits differ, with both of its values, as in "velocity.x: 8 against 7.5".
template <class T>
std::optional<std::string> first_differing_field(const T& a, const T& b) {
  const std::vector<std::uint64_t> first = leaf_bits(a);
  const std::vector<std::uint64_t> second = leaf_bits(b);
  if (first == second) return {};
  const auto index =
      static_cast<std::size_t>(std::ranges::mismatch(first, second).in1 - first.begin());
  const LeafText in_a = describe_leaf(a, index);
  return in_a.path + ": " + in_a.value + " against " + describe_leaf(b, index).value;
}

}  // namespace surefoot::detail
