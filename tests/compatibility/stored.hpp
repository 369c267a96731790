#pragma once

#include <fstream>
#include <iterator>
#include <string>

#include "surefoot/game/snapshot.hpp"

namespace surefoot::compatibility {

inline std::string stored_path(const std::string& name) {
  return SUREFOOT_SOURCE_DIR "/tests/compatibility/release1/" + name;
}

/// Returns the bytes of a file that release 1 saved, or none if it is missing.
inline Bytes stored(const std::string& name) {
  std::ifstream file(stored_path(name), std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

inline std::string stored_text(const std::string& name) {
  std::ifstream file(stored_path(name));
  return {std::istreambuf_iterator<char>(file), {}};
}

/// Returns the text in which release 1 listed a file's contents.
inline std::string stored_contents(const std::string& name) {
  return stored_text("contents/" + name + ".txt");
}

}  // namespace surefoot::compatibility
