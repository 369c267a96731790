// Tiled maps, worlds, tilesets and templates in XML and JSON, and rules files.
#include <cstdint>

#include "level_checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace surefoot;
  static const fuzz::Scratch scratch;
  static const std::filesystem::path tileset_user = scratch.write("tiled/tileset_user", R"(
    {"width": 4, "height": 2, "tilewidth": 8, "tileheight": 8,
     "tilesets": [{"firstgid": 1, "source": "input"}],
     "layers": [{"name": "Ground", "data": [1, 2, 3, 4, 5, 6, 2147483651, 536870915]},
                {"objects": [{"gid": 3, "x": 4, "y": 4, "rotation": 10}]}]})");
  static const std::filesystem::path template_user = scratch.write("tiled/template_user", R"(
    {"width": 4, "height": 2, "tilewidth": 8, "tileheight": 8,
     "layers": [{"name": "Walls", "objects": [{"template": "input", "x": 4, "y": 4}]}]})");
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const std::filesystem::path input = scratch.write("tiled/input", text);
  if (fuzz::try_loading(input).find("not a level") == std::string::npos) return 0;
  if (text.find("rules") != std::string_view::npos) {
    fuzz::try_loading(scratch / "tiled/yard.tmx", {.rules = input});
  } else {
    fuzz::try_loading(text.find("template") != text.npos ? template_user : tileset_user);
  }
  return 0;
}
