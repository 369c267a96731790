#include "common/tuning_code.hpp"

#include <fmt/format.h>

#include "surefoot/motor/settings.hpp"

namespace surefoot::app {
namespace {

std::string cpp_value(const Tuning& tuning, const Setting& setting) {
  if (!setting.get(tuning)) return "std::nullopt";
  std::string text = format_setting(tuning, setting);
  if (setting.type != SettingType::choice) return text;
  return fmt::format("decltype(tuning.{})::{}", setting.name, text);
}

}  // namespace

std::string tuning_as_cpp(const Tuning& tuning) {
  std::string code =
      "#pragma once\n\n#include <surefoot/motor/tuning.hpp>\n\n"
      "inline surefoot::Tuning make_tuning() {\n  surefoot::Tuning tuning;\n";
  const Tuning plain;
  for (const Setting& setting : settings()) {
    if (setting.get(tuning) == setting.get(plain)) continue;
    code += fmt::format("  tuning.{} = {};", setting.name, cpp_value(tuning, setting));
    if (!setting.unit.empty()) code += fmt::format("  // {}", setting.unit);
    code += '\n';
  }
  return code + "  return tuning;\n}\n";
}

}  // namespace surefoot::app
