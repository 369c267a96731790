// Stores a tuning by the names of its settings.
#include <algorithm>
#include <cmath>

#include "motor/fields.hpp"
#include "serial/reader.hpp"
#include "serial/writer.hpp"
#include "surefoot/motor/settings.hpp"

namespace surefoot::detail {
namespace {

struct NamedValue {
  std::string name{};
  SettingValue value{};
};

/// Whether the member can hold the value at all. Its range is checked when a motor is made.
bool fits_type(const Setting& setting, SettingValue value) {
  if (setting.type == SettingType::optional_number) return true;
  if (!value) return false;
  return setting.type == SettingType::number ||
         (*value >= setting.min && *value <= setting.max && *value == std::floor(*value));
}

/// In physics version 1 every tuning had two rules that are now settings. The classic presets keep
/// them, and are told by settings that none of our own presets has.
void keep_classic_rules(Tuning::Jump& jump) {
  if (jump.keep_off_ledges || jump.buffer_while_held) jump.replaces_rise = true;
  if (jump.buffer_while_held) jump.blocked_at_doors = true;
}

}  // namespace

void transfer_tuning(Writer& writer, const Tuning& tuning) {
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

void transfer_tuning(Reader& reader, Tuning& tuning) {
  tuning = {};
  std::vector<NamedValue> changes;
  reader.list(changes, [&](NamedValue& change) {
    reader.field(change.name);
    reader.field(change.value);
    const auto setting = std::ranges::find(settings(), change.name, &Setting::name);
    if (setting != settings().end() && fits_type(*setting, change.value)) {
      setting->put(tuning, change.value);
    } else if (!reader.skips_unknown_settings) {
      reader.fail("the setting \"" + change.name.substr(0, 80) +
                  "\" is out of range, or is from a newer version of Surefoot");
    }
  });
  if (reader.physics == 1) keep_classic_rules(tuning.jump);
}

}  // namespace surefoot::detail
