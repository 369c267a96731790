// Loading a map of 1,000 x 1,000 cells, and one with ten times as many, in each form of file,
// and refusing bad files of 10 MB.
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

/// From the file on disk to a world that can be stepped, or to the error.
void time_loading(benchmark::State& state, const std::string& text, bool good) {
  const std::filesystem::path file = std::filesystem::temp_directory_path() /
                                     ("surefoot-bench-" + std::to_string(std::random_device{}()));
  if (const Status written = write_file(file, text); !written) {
    state.SkipWithError(written.error().message.c_str());
    return;
  }
  double peak = 0;
  double least_cpu = HUGE_VAL;
  for ([[maybe_unused]] const auto iteration : state) {
    const double before = restart_peak();
    const std::clock_t start = std::clock();
    const Result<LoadedLevel> loaded = load_level(file);
    const Result<World> world = loaded ? make_world(loaded->level, 60) : loaded.error();
    if (static_cast<bool>(world) != good) {
      state.SkipWithError(good ? world.error().message.c_str() : "a bad file was accepted");
      break;
    }
    least_cpu = std::min(least_cpu, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    peak = std::max(peak, status_megabytes("VmHWM:") - before);
  }
  state.counters["least_cpu_ms"] = 1000 * least_cpu;
  state.counters["peak_mb"] = peak;
  std::filesystem::remove(file);
}

void load_map(benchmark::State& state, MapForm form, int side) {
  time_loading(state, map_text(form, side), true);
}

/// An LDtk project of rooms of 40 x 24 cells, each with a door to the next.
std::string rooms_text(int rooms) {
  std::mt19937 dice(1);
  std::string text = R"({"defs": {"layers": [{"uid": 1, "intGridValues": [{"identifier": "Solid"},
    {"identifier": "OneWay"}, {"identifier": "Ladder"}]}]}, "worldLayout": "Free", "levels": [)";
  for (int room = 0; room < rooms; ++room) {
    std::string cells;
    for (int y = 0; y < 24; ++y) {
      const std::string row = y < 4 ? std::string(40, y < 3 ? '0' : '1') : random_row(dice, 40);
      for (const char cell : row) cells += {cell, ','};
    }
    text += R"({"identifier": "Room)" + std::to_string(room) + R"(", "worldX": )" +
            std::to_string(1000 * room) + R"(, "pxWid": 640, "pxHei": 384, "layerInstances": [
      {"__type": "Entities", "__gridSize": 16, "entityInstances": [
        {"__identifier": "Spawn", "px": [32, 32]},
        {"__identifier": "Door", "px": [320, 32], "fieldInstances": [
          {"__identifier": "to_level", "__value": "Room)" +
            std::to_string((room + 1) % rooms) + R"("}]}]},
      {"__type": "IntGrid", "layerDefUid": 1, "__gridSize": 16, "__cWid": 40, "__cHei": 24,
       "intGridCsv": [)" +
            cells + "]}]},";
  }
  return text + "]}";
}

/// Loads projects of 10 and 100 rooms in turn, and gives the ratio of their least times.
void load_rooms(benchmark::State& state) {
  const std::filesystem::path file = std::filesystem::temp_directory_path() /
                                     ("surefoot-bench-" + std::to_string(std::random_device{}()));
  const auto seconds_for = [&](int rooms) {
    const Status written = write_file(file, rooms_text(rooms));
    LoadReport report;
    const std::clock_t start = std::clock();
    const Result<std::vector<LoadedLevel>> levels = load_project(file, {}, &report);
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    if (!written || !levels || std::ssize(*levels) != rooms)
      state.SkipWithError("not every room was loaded");
    return seconds;
  };
  double few = HUGE_VAL;
  double many = HUGE_VAL;
  for ([[maybe_unused]] const auto iteration : state) {
    few = std::min(few, seconds_for(10));
    many = std::min(many, seconds_for(100));
  }
  state.counters["ms_10_rooms"] = 1000 * few;
  state.counters["ms_100_rooms"] = 1000 * many;
  state.counters["ratio"] = many / few;
  std::filesystem::remove(file);
}

/// As many small things as fit, with the fault at the very end.
struct BadFile {
  const char* name;
  const char* head;
  const char* repeated;
  const char* tail;
};

constexpr BadFile bad_files[] = {
    {"refuse/tmx_objects",
     R"(<map width="8" height="8" tilewidth="8" tileheight="8"><objectgroup name="Solid">)",
     R"(<object width="1"/>)", R"(<object x="1e300" width="1" height="1"/></objectgroup></map>)"},
    {"refuse/tmx_layers", R"(<map width="8" height="8" tilewidth="8" tileheight="8">)",
     "<objectgroup/>", "</map>"},
    {"refuse/tiled_json_objects",
     R"({"width": 8, "height": 8, "tilewidth": 8, "tileheight": 8,
         "layers": [{"name": "Solid", "objects": [)",
     R"({"width":1},)", R"({"x": 1e300, "width": 1, "height": 1}]}]})"},
    {"refuse/tiled_json_cut_off", R"({"layers": [{"data": [)", "0,", ""},
    {"refuse/ldtk_entities",
     R"({"defs": {"layers": []}, "levels": [{"pxWid": 8, "pxHei": 8, "layerInstances": [
         {"__type": "Entities", "__gridSize": 8, "entityInstances": [)",
     R"({"__identifier":"Coin","px":[0,0]},)",
     R"({"__identifier": "Solid", "px": [1e300, 0]}]}]}]})"},
    {"refuse/native_shapes",
     R"({"format": "surefoot-level", "version": 1, "spawn": [0, 0], "shapes": [)",
     R"({"points":[[0,0],[1,0]]},)", R"({"points": []}]})"},
};

void refuse_file(benchmark::State& state, const BadFile& bad) {
  std::string text = bad.head;
  while (text.size() < 10'000'000) text += bad.repeated;
  time_loading(state, text + bad.tail, false);
}

[[maybe_unused]] const bool loads_registered = [] {
  benchmark::RegisterBenchmark("load/project_rooms", load_rooms)
      ->Unit(benchmark::kMillisecond)
      ->Iterations(5);
  for (const BadFile& bad : bad_files) {
    benchmark::RegisterBenchmark(bad.name, refuse_file, bad)
        ->Unit(benchmark::kMillisecond)
        ->Iterations(3);
  }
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
