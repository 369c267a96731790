#include "io/import/surfaces.hpp"

#include "io/native_level.hpp"
#include "io/words.hpp"

namespace surefoot::io {

bool is_geometry(Meaning meaning) {
  return meaning >= Meaning::solid && meaning <= Meaning::trigger;
}

bool is_set(const Item& item, std::string_view names) {
  const Property* flag = item.property(names);
  return flag != nullptr && to_flag(flag->value).value_or(false);
}

Surface surface_of(const Item& item) {
  const Decision& decision = item.decision();
  Surface surface = decision.rule != nullptr ? read_surface(decision.rule->json) : Surface{};
  const auto ruled = [&](const char* key) {
    return decision.rule != nullptr && decision.rule->json[key];
  };
  if (is_geometry(decision.meaning)) {
    surface.kind = static_cast<Kind>(static_cast<int>(decision.meaning) - 1);
  } else if (!ruled("kind") && (decision.says_one_way || is_set(item, "oneway"))) {
    surface.kind = Kind::one_way;
  }
  // Other games use these names too, in units of their own, so only likely values are taken.
  const auto take = [&](const char* key, double& target, double least, double most) {
    const std::optional<double> value = item.number(key);
    if (value && *value >= least && *value <= most) target = *value;
  };
  const double fastest = 1000 * item.level->tile_size();
  if (!ruled("grip")) take("grip", surface.grip, 0, 10);
  if (!ruled("bounce")) take("bounce", surface.bounce, 0, 2);
  if (!ruled("conveyor")) take("conveyor", surface.conveyor, -fastest, fastest);
  if (!ruled("flow")) take("flowx", surface.flow.x, -fastest, fastest);
  if (!ruled("flow")) take("flowy", surface.flow.y, -fastest, fastest);
  if (!ruled("climbable") && surface.kind == Kind::solid)
    surface.climbable = is_set(item, "climbable");
  return surface;
}

}  // namespace surefoot::io
