#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "base/enums.hpp"

// Each type that is saved lists its fields once, and that list drives writing, reading, hashing and
// the search for a difference:
//
//   SUREFOOT_FIELDS(Crate) {
//     FIELD(area);
//     FIELD(mass);
//     ADDED_FIELD(pushable);
//   }
//
// A `FIELD` is stored by its position, so those of a released type never change. An `ADDED_FIELD`
// is stored under a tag, and is written and hashed only while it differs from its default. So a run
// that uses no new feature keeps its bytes and its hashes. docs/extending.md has the recipe.
namespace surefoot::detail {

template <class T>
struct Fields;

/// Names an added field in a file, as "Crate.pushable". It never changes once it is released.
struct FieldTag {
  std::string_view type;
  std::string_view name;
  bool hashed = true;

  std::string text() const { return std::string(type) + "." + std::string(name); }
};

template <class T>
const T& default_value() {
  static const T value{};
  return value;
}

/// Calls the visitor for each field of `value`, which may be const.
template <class Visitor, class T>
void visit_fields(Visitor& visitor, T& value) {
  Fields<std::remove_const_t<T>>::list(visitor, value);
}

template <class Visitor>
struct AddedFieldFilter {
  Visitor& visitor;

  void field(std::string_view /*name*/, auto& /*value*/) {}
  void runs(std::string_view /*name*/, auto& /*items*/) {}
  void added(FieldTag tag, auto& value, const auto& usual) { visitor.added(tag, value, usual); }
};

/// Visits only the type's own added fields. This serves the few places where version 1 took a
/// type's fields in another order than its list does.
template <class Visitor, class T>
void visit_added_fields(Visitor& visitor, T& value) {
  AddedFieldFilter<Visitor> filter{visitor};
  visit_fields(filter, value);
}

#define SUREFOOT_FIELDS(Type)                                             \
  template <>                                                             \
  struct Fields<Type> {                                                   \
    using Listed = Type;                                                  \
    [[maybe_unused]] static constexpr std::string_view type_name = #Type; \
    template <class Visitor, class Value>                                 \
    static void list(Visitor& visitor, Value& value);                     \
  };                                                                      \
  template <class Visitor, class Value>                                   \
  void Fields<Type>::list([[maybe_unused]] Visitor& visitor, [[maybe_unused]] Value& value)

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a member's name, not an expression.
#define FIELD(member) visitor.field(#member, value.member)
/// A list whose equal neighbours are stored once.
#define RUN_LENGTH_FIELD(member) visitor.runs(#member, value.member)
#define ADDED_FIELD(member) \
  visitor.added(FieldTag{type_name, #member}, value.member, default_value<Listed>().member)
/// An added field that a corrected rule keeps during ordinary play. It is saved but not hashed, so
/// that an older recording verifies until the rule changes where a character goes.
#define UNHASHED_FIELD(member) \
  visitor.added(FieldTag{type_name, #member, false}, value.member, default_value<Listed>().member)
// NOLINTEND(bugprone-macro-parentheses)

// What a field may be, besides a number, an enum, a string or a type with a list of its own.
template <class T, template <class...> class Template>
inline constexpr bool is_instance = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_instance<Template<Arguments...>, Template> = true;

template <class T>
inline constexpr bool is_std_array = false;
template <class Item, std::size_t Size>
inline constexpr bool is_std_array<std::array<Item, Size>> = true;

template <class T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T>;

/// How many alternatives a variant had in version 1 of the file formats. A file holds the index,
/// so a new alternative goes at the end.
template <class Variant>
inline constexpr std::size_t alternatives_in_version_1 = 0;

}  // namespace surefoot::detail
