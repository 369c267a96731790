// Stands in for libFuzzer: runs a fuzzer on each file of a folder, and on a few changes to each.
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <random>
#include <vector>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

int main(int argc, char** argv) {
  constexpr int changes_per_file = 100;
  if (argc != 2) {
    std::fprintf(stderr, "usage: %s FOLDER\n", argv[0]);
    return 2;
  }
  int files = 0;
  for (const auto& entry : std::filesystem::directory_iterator(argv[1])) {
    std::ifstream file(entry.path(), std::ios::binary);
    const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
    LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
    std::mt19937 dice(static_cast<std::uint32_t>(bytes.size()));
    for (int i = 0; i < changes_per_file && !bytes.empty(); ++i) {
      std::vector<std::uint8_t> changed = bytes;
      const std::size_t at = dice() % changed.size();
      changed[at] = static_cast<std::uint8_t>(dice());
      LLVMFuzzerTestOneInput(changed.data(), changed.size());
    }
    ++files;
  }
  std::printf("ran %d files\n", files);
  return files > 0 ? 0 : 1;
}
