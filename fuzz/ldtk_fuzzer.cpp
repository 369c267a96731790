// LDtk projects, and their external levels.
#include <cstdint>

#include "level_checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace surefoot;
  static const fuzz::Scratch scratch;
  static const std::filesystem::path project = scratch.write("ldtk/project", R"(
    {"defs": {"layers": [{"uid": 2, "intGridValues": [{"value": 1, "identifier": "wall"}]}]},
     "levels": [{"identifier": "A", "pxWid": 64, "pxHei": 40, "externalRelPath": "input"}]})");
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const std::filesystem::path input = scratch.write("ldtk/input", text);
  const bool is_project = text.find("defs") != std::string_view::npos;
  fuzz::try_loading(is_project || size % 2 == 0 ? input : project);
  return 0;
}
