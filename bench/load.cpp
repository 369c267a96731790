// Loading a map of 1,000 x 1,000 cells, and one with ten times as many, in each form of file.
#include <benchmark/benchmark.h>

#include <cmath>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <random>
#include <string>

#include "surefoot/io/files.hpp"
#include "surefoot/io/level_file.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace surefoot::bench {
namespace {

enum class MapForm : std::uint8_t { tmx, tiled_json, ldtk, native };

/// Runs of air and of three kinds of cell, about half of them filled, as digits from 0 to 3.
std::string random_row(std::mt19937& dice, int width) {
  std::string row;
  while (std::ssize(row) < width) {
    const char cell = "000011111230"[dice() % 12];
    row.append(1 + dice() % 8, cell);
  }
  row.resize(static_cast<std::size_t>(width));
  return row;
}

std::string map_text(MapForm form, int side) {
  std::mt19937 dice(1);
  std::string cells;
  for (int y = 0; y < side; ++y) {
    const std::string row = random_row(dice, side);
    if (form == MapForm::native) cells += '"';
    for (const char cell : row) {
      cells += form == MapForm::native ? ".#-H"[cell - '0'] : cell;
      if (form != MapForm::native) cells += ',';
    }
    cells += form == MapForm::native ? "\",\n" : "\n";
  }
  cells.resize(cells.size() - 2);
  const std::string n = std::to_string(side);
  const std::string pixels = std::to_string(16 * side);
  switch (form) {
    case MapForm::tmx:
      return R"(<map width=")" + n + R"(" height=")" + n + R"(" tilewidth="16" tileheight="16">
        <tileset firstgid="1"><tile id="1" type="OneWay"/><tile id="2" type="Ladder"/></tileset>
        <layer name="Ground"><data encoding="csv">)" +
             cells + "</data></layer></map>";
    case MapForm::tiled_json:
      return R"({"width": )" + n + R"(, "height": )" + n + R"(, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{"tiles": [{"id": 1, "type": "OneWay"}, {"id": 2, "type": "Ladder"}]}],
        "layers": [{"name": "Ground", "data": [)" +
             cells + "]}]}";
    case MapForm::ldtk:
      return R"({"defs": {"layers": [{"uid": 1, "intGridValues": [{"identifier": "Solid"},
        {"identifier": "OneWay"}, {"identifier": "Ladder"}]}]},
        "levels": [{"pxWid": )" +
             pixels + R"(, "pxHei": )" + pixels + R"(, "layerInstances": [
        {"__type": "IntGrid", "layerDefUid": 1, "__gridSize": 16, "__cWid": )" +
             n + R"(, "__cHei": )" + n + R"(, "intGridCsv": [)" + cells + "]}]}]}";
    case MapForm::native:
      break;
  }
  return R"({"format": "surefoot-level", "version": 1, "spawn": [0, 0], "rows": [)" + cells + "]}";
}

/// A line of the process's status in megabytes, where the system has one; else 0.
double status_megabytes(const std::string& key) {
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word;) {
    double kilobytes = 0;
    if (word == key && status >> kilobytes) return kilobytes / 1024;
  }
  return 0;
}

/// Gives freed memory back, so that each load pays for its own, and starts a new peak.
double restart_peak() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
  std::ofstream("/proc/self/clear_refs") << "5";
  return status_megabytes("VmRSS:");
}

/// From the file on disk to a world that can be stepped.
void load_map(benchmark::State& state, MapForm form, int side) {
  const std::filesystem::path file = std::filesystem::temp_directory_path() /
                                     ("surefoot-bench-" + std::to_string(std::random_device{}()));
  if (const Status written = write_file(file, map_text(form, side)); !written) {
    state.SkipWithError(written.error().message.c_str());
    return;
  }
  double peak = 0;
  double least_cpu = HUGE_VAL;
  for ([[maybe_unused]] const auto iteration : state) {
    const double before = restart_peak();
    const std::clock_t start = std::clock();
    const LoadedLevel loaded = *load_level(file);
    const World world = *make_world(loaded.level, 60);
    least_cpu = std::min(least_cpu, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    peak = std::max(peak, status_megabytes("VmHWM:") - before);
  }
  state.counters["least_cpu_ms"] = 1000 * least_cpu;
  state.counters["peak_mb"] = peak;
  std::filesystem::remove(file);
}

[[maybe_unused]] const bool loads_registered = [] {
  for (const auto& [form, name] : {std::pair{MapForm::tmx, "tmx"},
                                   {MapForm::tiled_json, "tiled_json"},
                                   {MapForm::ldtk, "ldtk"},
                                   {MapForm::native, "native"}}) {
    for (const auto& [side, suffix] : {std::pair{1000, ""}, {3163, "_10x"}}) {
      benchmark::RegisterBenchmark((std::string("load/") + name + suffix).c_str(), load_map, form,
                                   side)
          ->Unit(benchmark::kMillisecond)
          ->Iterations(3);
    }
  }
  return true;
}();

}  // namespace
}  // namespace surefoot::bench
