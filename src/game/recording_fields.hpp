#pragma once

#include <memory>
#include <span>
#include <string>
#include <utility>

#include "game/fields.hpp"

// What the files of 2D and 3D recordings share.
namespace surefoot::detail {

/// Stands in for an ability from when its name is read until it is looked up.
class AbilityName final : public Ability {
 public:
  explicit AbilityName(std::string name) : name_(std::move(name)) {}
  std::string_view name() const override { return name_; }

 private:
  std::string name_;
};

SUREFOOT_FIELDS(std::shared_ptr<const Ability>) {
  std::string name(value ? value->name() : "");
  visitor.field(name);
  if constexpr (Visitor::reads) value = std::make_shared<AbilityName>(std::move(name));
}

SUREFOOT_FIELDS(Input) {
  // Most inputs are only buttons, and one flag stands for the rest.
  bool buttons_only = value == Input{value.held};
  FIELD(held);
  visitor.field(buttons_only);
  if (buttons_only) return;
  FIELD(pressed);
  FIELD(stick);
  FIELD(look);
}

/// Replaces the names that were read with the `known` abilities, or fails the reader.
void look_up_abilities(Reader& reader, Moveset& moveset,
                       std::span<const std::shared_ptr<const Ability>> known);

}  // namespace surefoot::detail
