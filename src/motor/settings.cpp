#include "surefoot/motor/settings.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "motor/prepared.hpp"

namespace surefoot {
namespace {

std::string choice_list(const Setting& setting) {
  std::string list;
  for (const std::string_view choice : setting.choices) {
    list += (list.empty() ? "" : ", ") + std::string(choice);
  }
  return list;
}

std::string allowed_values(const Setting& setting, double scale) {
  if (setting.type == SettingType::flag) return "true or false";
  if (setting.type == SettingType::choice) return "one of " + choice_list(setting);
  std::string text = setting.type == SettingType::integer ? "a whole number" : "a number";
  text += " from " + detail::brief_text(setting.min * scale) + " to " +
          detail::brief_text(setting.max * scale);
  if (!setting.scales && !setting.unit.empty() && setting.unit != "x") {
    text += " " + std::string(setting.unit);
  }
  return text;
}

double scale_of(const Tuning& tuning, const Setting& setting) {
  return setting.scales ? tuning.tile_size : 1;
}

Error refusal(const Tuning& tuning, const Setting& setting, std::string_view given) {
  return detail::invalid(std::string(setting.name) + " must be " +
                         allowed_values(setting, scale_of(tuning, setting)) + ", not " +
                         std::string(given));
}

Status check_value(const Tuning& tuning, const Setting& setting, SettingValue value) {
  if (!value) {
    return setting.type == SettingType::optional_number ? Status{}
                                                        : refusal(tuning, setting, "none");
  }
  // The slack keeps a value at the end of its range valid through rescaling.
  const double in_tiles = *value / scale_of(tuning, setting);
  const double slack = setting.scales ? 1e-12 : 0;
  const bool in_range = in_tiles >= setting.min - std::abs(setting.min) * slack &&
                        in_tiles <= setting.max + setting.max * slack;
  const bool fractional =
      setting.type == SettingType::number || setting.type == SettingType::optional_number;
  if (in_range && (fractional || *value == std::floor(*value))) return {};
  return refusal(tuning, setting, detail::number_text(*value));
}

}  // namespace

std::string_view Setting::group() const {
  const std::size_t dot = name.find('.');
  return dot == std::string_view::npos ? std::string_view{} : name.substr(0, dot);
}

Result<const Setting*> find_setting(std::string_view name) {
  for (const Setting& setting : settings()) {
    if (setting.name == name) return &setting;
  }
  const std::string_view shown = name.substr(0, 80);
  const auto distance = [&](const Setting& setting) {
    // A right member in a wrong group, or in none, is a near miss too.
    const auto member = [](std::string_view full) { return full.substr(full.find('.') + 1); };
    return std::min(detail::edit_distance(shown, setting.name),
                    detail::edit_distance(member(shown), member(setting.name)) + 3);
  };
  const Setting& nearest = *std::min_element(
      settings().begin(), settings().end(),
      [&](const Setting& a, const Setting& b) { return distance(a) < distance(b); });
  return Error{ErrorCode::not_found, "unknown setting \"" + std::string(shown) +
                                         "\"; did you mean \"" + std::string(nearest.name) + "\"?"};
}

Status set_setting(Tuning& tuning, std::string_view name, SettingValue value) {
  const Result<const Setting*> found = find_setting(name);
  if (!found) return found.error();
  const Setting& setting = **found;
  if (Status status = check_value(tuning, setting, value); !status) return status;
  if (value && setting.name == "tile_size") tuning = rescaled(tuning, *value);
  setting.put(tuning, value);
  if (value && !setting.replaces.empty()) (*find_setting(setting.replaces))->put(tuning, {});
  return {};
}

Status parse_setting(Tuning& tuning, std::string_view name, std::string_view text) {
  const Result<const Setting*> found = find_setting(name);
  if (!found) return found.error();
  const Setting& setting = **found;
  const auto is = [&](std::string_view word) {
    return text.size() == word.size() && detail::edit_distance(text, word) == 0;
  };
  if (is("none") || is("null")) return set_setting(tuning, name, {});
  if (setting.type == SettingType::flag && (is("true") || is("false"))) {
    return set_setting(tuning, name, is("true") ? 1 : 0);
  }
  for (std::size_t i = 0; i < setting.choices.size(); ++i) {
    if (is(setting.choices[i])) return set_setting(tuning, name, static_cast<double>(i));
  }
  const std::optional<double> number = detail::parse_number(text);
  if (!number || setting.type == SettingType::choice) {
    return refusal(tuning, setting, "\"" + std::string(text) + "\"");
  }
  return set_setting(tuning, name, number);
}

std::string format_setting(const Tuning& tuning, const Setting& setting) {
  const SettingValue value = setting.get(tuning);
  if (!value) return "none";
  if (setting.type == SettingType::flag) return *value != 0 ? "true" : "false";
  if (setting.type == SettingType::choice && *value <= setting.max) {
    return std::string(setting.choices[static_cast<std::size_t>(*value)]);
  }
  return detail::number_text(*value);
}

Status detail::check_ranges(const Tuning& tuning) {
  for (const Setting& setting : settings()) {
    const SettingValue value = setting.get(tuning);
    if (Status status = check_value(tuning, setting, value); !status) return status;
    if (value && !setting.replaces.empty() && (*find_setting(setting.replaces))->get(tuning)) {
      return invalid(std::string(setting.name) + " and " + std::string(setting.replaces) +
                     " are both set; reset one of them");
    }
  }
  return {};
}

Status validate(const Tuning& tuning) {
  const Result<detail::Prepared> prepared =
      detail::prepare(tuning, tuning.tile_size, tuning.step_rate);
  return prepared ? Status{} : prepared.error();
}

std::vector<std::string> setting_warnings(const Tuning& tuning) {
  const Tuning usual = rescaled(Tuning{}, tuning.tile_size);
  const bool is_3d = tuning.dimensions == 3;
  std::vector<std::string> warnings;
  for (const Setting& setting : settings()) {
    const SettingValue value = setting.get(tuning);
    const bool applies = is_3d ? setting.in_3d : setting.in_2d;
    if (applies || value == setting.get(usual) || value == setting.get(Tuning{})) continue;
    warnings.push_back(std::string(setting.name) + " has no effect in " + (is_3d ? "3D" : "2D"));
  }
  return warnings;
}

Tuning rescaled(const Tuning& tuning, double tile_size) {
  Tuning result = tuning;
  const double scale = tile_size / tuning.tile_size;
  for (const Setting& setting : settings()) {
    const SettingValue value = setting.get(tuning);
    if (setting.scales && value) setting.put(result, *value * scale);
  }
  result.tile_size = tile_size;
  return result;
}

bool operator==(const Tuning& a, const Tuning& b) {
  return std::all_of(settings().begin(), settings().end(),
                     [&](const Setting& setting) { return setting.get(a) == setting.get(b); });
}

}  // namespace surefoot
