#include <array>
#include <vector>

#include "c/conversions.hpp"
#include "c/handles.hpp"
#include "surefoot/character/measure.hpp"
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

surefoot_status surefoot_tuning_copy(const surefoot_tuning* tuning, surefoot_tuning** copy) {
  return guarded(__func__,
                 [&] { hand_out(copy, std::make_shared<surefoot_tuning>(find(tuning)->value)); });
}

surefoot_status surefoot_tuning_set_validated(surefoot_tuning* tuning, const char* name,
                                              double value) {
  return guarded(__func__, [&] {
    const auto found = find(tuning);
    Tuning changed = found->value;
    check(set_setting(changed, need_text(name, "name"), unless_unset(value)));
    check(validate(changed));
    found->value = changed;
  });
}

surefoot_status surefoot_tuning_validate(const surefoot_tuning* tuning) {
  return guarded(__func__, [&] { check(validate(find(tuning)->value)); });
}

surefoot_status surefoot_tuning_get(const surefoot_tuning* tuning, const char* name,
                                    double* value) {
  return guarded(__func__, [&] {
    const Setting* setting = take(find_setting(need_text(name, "name")));
    need(value, "value") = setting->get(find(tuning)->value).value_or(unset);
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

surefoot_status surefoot_measure(const surefoot_tuning* tuning, int32_t limits,
                                 surefoot_measurements* measurements) {
  return guarded(__func__, [&] {
    surefoot_measurements& out = need_sized(measurements, "measurements");
    const Measurements found = take(measure(find(tuning)->value, {.limits = limits != 0}));
    out = {.struct_size = sizeof out,
           .top_speed = found.top_speed,
           .time_to_top_speed = found.time_to_top_speed,
           .sprint_speed = found.sprint_speed,
           .stopping_distance = found.stopping_distance,
           .stopping_time = found.stopping_time,
           .turning_time = found.turning_time,
           .dash_length = found.dash_length,
           .dash_time = found.dash_time,
           .widest_gap = found.widest_gap.size,
           .highest_ledge = found.highest_ledge.size};
  });
}

surefoot_status surefoot_measure_jump(const surefoot_tuning* tuning, int32_t takeoff,
                                      surefoot_measured_jump* jump, surefoot_vec2* arc,
                                      size_t capacity, size_t* count) {
  return guarded(__func__, [&] {
    constexpr std::array jumps{&Measurements::full_jump, &Measurements::shortest_jump,
                               &Measurements::standing_jump, &Measurements::sprinting_jump};
    const auto chosen = jumps[need_enum(takeoff, SUREFOOT_TAKEOFF_SPRINTING, "takeoff")];
    surefoot_measured_jump& out = need_sized(jump, "jump");
    const MeasuredJump found = take(measure(find(tuning)->value, {.limits = false})).*chosen;
    ListWriter points(arc, capacity, count, "arc");
    for (const Vec2 point : found.arc) points.add(to_c(point));
    out = {sizeof out, found.height, found.time_to_apex, found.air_time, found.distance};
  });
}
