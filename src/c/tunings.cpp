#include <limits>
#include <vector>

#include "c/boundary.hpp"
#include "surefoot/motor/presets.hpp"
#include "surefoot/motor/settings.hpp"

using namespace surefoot;
using namespace surefoot::c;

namespace {

static_assert(same(SUREFOOT_SETTING_OPTIONAL_NUMBER, SettingType::optional_number) &&
              same(SUREFOOT_SETTING_INTEGER, SettingType::integer) &&
              same(SUREFOOT_SETTING_FLAG, SettingType::flag) &&
              same(SUREFOOT_SETTING_CHOICE, SettingType::choice));

/// A row of the table with its text ending in zeros.
struct SettingText {
  const Setting* setting;
  std::string name, unit, help, choices;
};

const std::vector<SettingText>& flat_settings() {
  static const std::vector<SettingText> rows = [] {
    std::vector<SettingText> made;
    for (const Setting& each : settings()) {
      if (!each.in_2d) continue;
      std::string choices;
      for (const std::string_view choice : each.choices) {
        choices.append(choices.empty() ? "" : ",").append(choice);
      }
      made.push_back(
          {&each, std::string(each.name), std::string(each.unit), std::string(each.help), choices});
    }
    return made;
  }();
  return rows;
}

}  // namespace

surefoot_status surefoot_tuning_create(const char* preset, surefoot_tuning** tuning) {
  return guarded(__func__, [&] {
    const Tuning made = preset != nullptr ? take(surefoot::preset(preset)) : Tuning{};
    hand_out(tuning, std::make_shared<surefoot_tuning>(made));
  });
}

surefoot_status surefoot_tuning_set(surefoot_tuning* tuning, const char* name, double value) {
  return guarded(__func__,
                 [&] { check(set_setting(find(tuning)->value, need_text(name, "name"), value)); });
}

surefoot_status surefoot_tuning_set_text(surefoot_tuning* tuning, const char* name,
                                         const char* text) {
  return guarded(__func__, [&] {
    check(parse_setting(find(tuning)->value, need_text(name, "name"), need_text(text, "text")));
  });
}

surefoot_status surefoot_tuning_get(const surefoot_tuning* tuning, const char* name,
                                    double* value) {
  return guarded(__func__, [&] {
    const Setting* setting = take(find_setting(need_text(name, "name")));
    need(value, "value") =
        setting->get(find(tuning)->value).value_or(std::numeric_limits<double>::quiet_NaN());
  });
}

surefoot_status surefoot_setting_at(size_t index, surefoot_setting* setting) {
  return guarded(__func__, [&] {
    if (index >= flat_settings().size()) {
      fail(SUREFOOT_NOT_FOUND, "there is no setting " + std::to_string(index));
    }
    const SettingText& row = flat_settings()[index];
    need(setting, "setting") = {.name = row.name.c_str(),
                                .unit = row.unit.c_str(),
                                .help = row.help.c_str(),
                                .choices = row.choices.c_str(),
                                .min = row.setting->min,
                                .max = row.setting->max,
                                .slider_max = row.setting->slider_max,
                                .type = static_cast<int32_t>(row.setting->type),
                                .scales = row.setting->scales ? 1 : 0};
  });
}

const char* surefoot_preset_at(size_t index) {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> made;
    for (const Preset& each : presets()) {
      if (each.tuning().dimensions == 2) made.emplace_back(each.name);
    }
    return made;
  }();
  return index < names.size() ? names[index].c_str() : nullptr;
}
