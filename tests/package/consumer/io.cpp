#include "surefoot/io/level_file.hpp"

int main() {
  // `load_level` draws in every importer, and so every library that they need.
  const bool refused = !surefoot::load_level("no such level.tmx");
  const auto loaded =
      surefoot::parse_level(R"({"format": "surefoot-level", "version": 1, "rows": ["P.", "##"]})");
  return refused && loaded && loaded->counts.solid == 2 ? 0 : 1;
}
