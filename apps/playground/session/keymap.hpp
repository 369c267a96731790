#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "playground/session/file_watch.hpp"
#include "surefoot/io/bindings.hpp"
#include "surefoot/motor/tuning.hpp"

namespace surefoot::playground {

/// The bindings in use, and the file that keeps them.
class Keymap {
 public:
  /// Without a file of the user's, each preset's changed bindings are kept in `folder`.
  Keymap(std::filesystem::path file, std::filesystem::path folder);

  /// The file's, or else the preset's. A move that they lack gets the default preset's controls, as
  /// far as those are free. After a failure, the last good bindings stay.
  Status follow(const std::string& preset, int dimensions);
  Status open(const std::filesystem::path& file);
  bool changed_on_disk() { return watch_.changed(); }
  Status reload();

  const Bindings& bindings() const { return bindings_; }
  /// Uses them at once, and saves them. A file written by hand is first copied to "NAME.bak".
  Status change(Bindings bindings);
  Status reset();
  std::filesystem::path file() const;
  /// The file that the user chose in place of the preset's, if any.
  const std::filesystem::path& own_file() const { return own_file_; }
  bool uses_key(std::string_view key) const;

  /// Bindings name a key by its place on a US keyboard. This gives what the user's own has there.
  std::function<std::string(const std::string&)> key_label = [](const std::string& name) {
    return name;
  };

  /// The first control of an action, such as "Space", or of "move", "up" or "down". Empty if it
  /// has none.
  std::string control_for(std::string_view action, bool gamepad) const;
  /// Replaces each "{action}" that it knows with its control.
  std::string with_controls(std::string text, bool gamepad) const;

  struct Hint {
    std::string control;
    std::string move;
  };
  /// One for each move that the tuning and the example abilities have.
  std::vector<Hint> hints(const Tuning& tuning, const std::vector<std::string>& abilities,
                          bool gamepad) const;

 private:
  std::string control_title(const Binding& binding, std::size_t index = 0) const;
  Bindings completed(Bindings bindings) const;

  std::filesystem::path own_file_;
  std::filesystem::path folder_;
  std::string preset_;
  int dimensions_ = 0;
  Bindings bindings_;
  FileWatch watch_;
};

bool is_on_keyboard(const Binding& binding);

/// "user1" as "melee", and "move_left" as "move left".
std::string action_title(std::string_view action);

}  // namespace surefoot::playground
