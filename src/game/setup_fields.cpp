#include "game/setup_fields.hpp"

#include <algorithm>
#include <cmath>

#include "surefoot/motor/settings.hpp"

namespace surefoot::detail {
namespace {

template <class Archive>
void transfer_level(Archive& a, Field<Archive, Level>& level) {
  a.field(level.name);
  a.field(level.tile_size);
  transfer(a, level.spawn);
  a.field(level.fall_limit);
  a.list(level.grids, [&](auto& grid) { transfer(a, grid); });
  a.list(level.shapes, [&](auto& shape) { transfer(a, shape); });
  a.list(level.platforms, [&](auto& platform) {
    transfer(a, platform.shape);
    transfer(a, platform.path);
  });
  a.list(level.markers, [&](auto& marker) {
    a.choice(marker.kind, MarkerKind::label);
    a.field(marker.name);
    transfer(a, marker.area);
    a.field(marker.to_level);
    a.field(marker.to_entry);
    a.field(marker.needs_all_pickups);
  });
  a.list(level.crates, [&](auto& crate) {
    transfer(a, crate.area);
    a.field(crate.mass);
    a.field(crate.pinned);
  });
}

struct NamedValue {
  std::string name{};
  SettingValue value{};
};

/// Whether the member can hold it at all. Its range is checked when a motor is made.
bool fits_type(const Setting& setting, SettingValue value) {
  if (setting.type == SettingType::optional_number) return true;
  if (!value) return false;
  return setting.type == SettingType::number ||
         (*value >= setting.min && *value <= setting.max && *value == std::floor(*value));
}

}  // namespace

void transfer(Writer& writer, const Level& level) {
  transfer_level(writer, level);
}

void transfer(Reader& reader, Level& level) {
  transfer_level(reader, level);
}

void transfer_tuning(Writer& writer, const Tuning& tuning, bool /*strict*/) {
  const Tuning plain;
  std::vector<const Setting*> changed;
  for (const Setting& setting : settings()) {
    if (setting.get(tuning) != setting.get(plain)) changed.push_back(&setting);
  }
  writer.list(changed, [&](const Setting* setting) {
    writer.field(std::string(setting->name));
    writer.field(setting->get(tuning));
  });
}

void transfer_tuning(Reader& reader, Tuning& tuning, bool strict) {
  tuning = {};
  std::vector<NamedValue> changes;
  reader.list(changes, [&](NamedValue& change) {
    reader.field(change.name);
    reader.field(change.value);
    const auto setting = std::ranges::find(settings(), change.name, &Setting::name);
    if (setting != settings().end() && fits_type(*setting, change.value)) {
      setting->put(tuning, change.value);
    } else if (strict) {
      reader.fail("the setting \"" + change.name.substr(0, 80) + "\" is unknown or out of range");
    }
  });
}

}  // namespace surefoot::detail
