#include "surefoot/io/input_script.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "io/failure.hpp"
#include "io/limits.hpp"
#include "io/sources.hpp"
#include "io/words.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::io {
namespace {

class ScriptReader {
 public:
  ScriptReader(std::string_view text, const std::string& file) : text_(text), file_(file) {}

  std::vector<Input> read() {
    // Counted first, so that a bad script fails before its steps take memory.
    std::size_t total = 0;
    for_each_run([&](double count, const Input&) {
      if (count > static_cast<double>(max_script_steps - total)) {
        fail_here("the script is longer than the limit of 2 million steps", ErrorCode::over_limit);
      }
      total += static_cast<std::size_t>(count);
    });
    std::vector<Input> steps;
    steps.reserve(total);
    for_each_run([&](double count, const Input& input) {
      steps.insert(steps.end(), static_cast<std::size_t>(count), input);
    });
    return steps;
  }

 private:
  [[noreturn]] void fail_here(const std::string& cause, ErrorCode code = ErrorCode::invalid) const {
    fail(file_ + ":" + std::to_string(line_) + ": " + cause, code);
  }

  template <class Visit>
  void for_each_run(Visit&& visit) {
    line_ = 0;
    for (std::size_t from = 0; from < text_.size();) {
      const std::size_t to = std::min(text_.find_first_of("\r\n", from), text_.size());
      const std::string_view line = text_.substr(from, to - from);
      from = to + (text_.substr(to, 2) == "\r\n" ? 2 : 1);
      ++line_;
      const std::string content = plain(line.substr(0, line.find('#')));
      const std::vector<std::string_view> words = split(content, " \t");
      if (words.empty()) continue;
      const std::optional<double> count = to_number(words[0]);
      // "1.000" is a thousand in some countries, so no point is allowed.
      if (!count || words[0].find_first_not_of("0123456789") != std::string_view::npos) {
        fail_here("a line starts with a whole count of steps, as in \"30 right+jump\", not with " +
                  in_quotes(words[0]));
      }
      Input input;
      for (std::size_t index = 1; index < words.size(); ++index) read_word(words[index], input);
      visit(*count, input);
    }
  }

  /// In lower case, with the no-break spaces of pasted text made ordinary.
  std::string plain(std::string_view line) const {
    if (line.size() > 4096) fail_here("the line is too long to be a count and buttons");
    std::string text = lower_case(line);
    for (std::size_t at = 0; (at = text.find("\xC2\xA0", at)) != std::string::npos;) {
      text.replace(at, 2, " ");
    }
    return text;
  }

  void read_word(std::string_view word, Input& input) const {
    if (word.starts_with("stick=")) {
      input.stick = read_pair(word);
      if (std::max(std::abs(input.stick.x), std::abs(input.stick.y)) > 1) {
        fail_here(in_quotes(word) + ": a stick goes from -1 to 1");
      }
    } else if (word.starts_with("look=")) {
      input.look = read_pair(word);
    } else if (word.starts_with("press=")) {
      input.pressed |= read_buttons(word.substr(6));
    } else {
      input.held |= read_buttons(word);
    }
  }

  Vec2 read_pair(std::string_view word) const {
    const std::vector<std::string_view> parts = split(word.substr(word.find('=') + 1), ",");
    if (parts.size() == 2) {
      const std::optional<double> x = to_number(parts[0]);
      const std::optional<double> y = to_number(parts[1]);
      if (x && y) return {*x, *y};
    }
    fail_here(in_quotes(word) + ": expected two numbers and no spaces, as in stick=0.5,-1");
  }

  Buttons read_buttons(std::string_view names) const {
    Buttons buttons = 0;
    for (const std::string_view name : split(names, "+,")) {
      const std::optional<Buttons> found = find_button(name);
      if (!found) {
        const std::string known = button_names(0xFFFFU | button::user(0));
        fail_here("unknown button " + in_quotes(name) + suggestion(name, split(known, "+")));
      }
      buttons |= *found;
    }
    return buttons;
  }

  std::string_view text_;
  const std::string& file_;
  std::size_t line_ = 0;
};

std::string script_pair(const char* name, Vec2 value, double limit) {
  const auto part = [&](double number) {
    return detail::number_text(std::isfinite(number) ? std::clamp(number, -limit, limit) : 0);
  };
  return value == Vec2{} ? "" : name + part(value.x) + "," + part(value.y);
}

}  // namespace
}  // namespace surefoot::io

namespace surefoot {

Result<std::vector<Input>> load_input_script(const std::filesystem::path& file) {
  const Result<std::string> text = read_file(file);
  if (!text) return text.error();
  return parse_input_script(*text, file);
}

Result<std::vector<Input>> parse_input_script(std::string_view text,
                                              const std::filesystem::path& file) {
  const std::string name = path_text(file);
  return io::guarded(name, [&] {
    const std::string decoded = io::decode_text(std::string(text), name);
    return io::ScriptReader(decoded, name).read();
  });
}

std::string format_input_script(std::span<const Input> steps) {
  std::string script;
  for (std::size_t from = 0, to = 0; from < steps.size(); from = to) {
    const Input& input = steps[from];
    for (to = from + 1; to < steps.size() && steps[to] == input;) ++to;
    script += std::to_string(to - from);
    if (input.held != 0) script += " " + button_names(input.held);
    if (input.pressed != 0) script += " press=" + button_names(input.pressed);
    script += io::script_pair(" stick=", input.stick, 1);
    script += io::script_pair(" look=", input.look, HUGE_VAL);
    script += '\n';
  }
  return script;
}

}  // namespace surefoot
