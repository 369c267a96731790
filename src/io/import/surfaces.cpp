#include "io/import/surfaces.hpp"

#include "io/import/evidence.hpp"
#include "io/import/mechanisms.hpp"
#include "io/native_level.hpp"
#include "io/words.hpp"

namespace surefoot::io {

bool is_geometry(Meaning meaning) {
  return meaning >= Meaning::solid && meaning <= Meaning::trigger;
}

Kind kind_of(Meaning meaning) {
  static_assert(static_cast<int>(Meaning::trigger) - 1 == static_cast<int>(Kind::trigger));
  return static_cast<Kind>(static_cast<int>(meaning) - 1);
}

std::optional<Meaning> meaning_of_shape(const Item& item, const Outline& shape) {
  if (!shape.tags) return {};
  const Hints hints = item.decision().is_described ? Hints::unused : Hints::used;
  const Evidence own = read_evidence(*shape.tags, "the shape's", *item.level->project, hints);
  const std::optional<MeaningAndRole> named = own.stated ? own.stated : plain_meaning(own.sense);
  std::optional<Meaning> meaning;
  if (named && (is_geometry(named->meaning) || named->meaning == Meaning::ignore)) {
    meaning = named->meaning;
  } else if (own.says_passable) {
    meaning = Meaning::ignore;
  } else if (own.sense >= Sense::ground && own.sense <= Sense::collision) {
    meaning = Meaning::solid;
  }
  const Meaning whole = item.decision().meaning;
  return meaning == whole || (whole == Meaning::platform && meaning == Meaning::solid)
             ? std::nullopt
             : meaning;
}

bool passes_through_floors(const Item& item) {
  return item.decision().meaning == Meaning::ladder &&
         item.ruled("through_floors").flag(is_set(item, "throughfloors"));
}

bool is_set(const Item& item, std::string_view names) {
  const Property* flag = item.property(names);
  return flag != nullptr && to_flag(flag->value).value_or(false);
}

Material material_of(const Item& item) {
  const Decision& decision = item.decision();
  Surface surface = decision.rule != nullptr ? read_surface(decision.rule->json) : Surface{};
  const auto ruled = [&](const char* key) {
    return decision.rule != nullptr && decision.rule->json[key];
  };
  if (is_geometry(decision.meaning)) {
    surface.kind = kind_of(decision.meaning);
    const bool may_be_one_way = decision.role == Role::crumbling || decision.role == Role::spring;
    if (may_be_one_way && (decision.says_one_way || is_set(item, "oneway"))) {
      surface.kind = Kind::one_way;
    }
  } else if (!ruled("kind") && (decision.says_one_way || is_set(item, "oneway"))) {
    surface.kind = Kind::one_way;
  }
  // Other games use these names too, in units of their own, so only likely values are taken.
  const auto take = [&](const char* key, double& target, double least, double most) {
    target = item.number(key, least, most).value_or(target);
  };
  const double fastest = 1000 * item.level->tile_size();
  if (!ruled("grip")) take("grip", surface.grip, 0, 10);
  if (!ruled("bounce") && decision.role != Role::spring) take("bounce", surface.bounce, 0, 2);
  if (!ruled("conveyor")) take("conveyor", surface.conveyor, -fastest, fastest);
  if (!ruled("flow")) take("flowx", surface.flow.x, -fastest, fastest);
  if (!ruled("flow")) take("flowy", surface.flow.y, -fastest, fastest);
  if (const auto layers = item.number("layers", 1, UINT32_MAX); layers && !ruled("layers"))
    surface.layers = static_cast<std::uint32_t>(*layers);
  if (!ruled("climbable") && surface.kind == Kind::solid)
    surface.climbable = is_set(item, "climbable");
  Mechanism mechanism;
  add_surface_mechanism(item, surface, mechanism);
  return {surface, mechanism};
}

}  // namespace surefoot::io
