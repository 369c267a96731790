// Tuning files and levels.
#include "c/boundary.hpp"

#ifdef SUREFOOT_HAS_IO
#include "surefoot/io/files.hpp"
#include "surefoot/io/level_file.hpp"
#include "surefoot/io/tuning_file.hpp"
#endif

using namespace surefoot;
using namespace surefoot::c;

static_assert(same(SUREFOOT_MARKER_GOAL, MarkerKind::goal) &&
              same(SUREFOOT_MARKER_CHECKPOINT, MarkerKind::checkpoint) &&
              same(SUREFOOT_MARKER_DOOR, MarkerKind::door) &&
              same(SUREFOOT_MARKER_EXIT, MarkerKind::exit) &&
              same(SUREFOOT_MARKER_ENTRY, MarkerKind::entry) &&
              same(SUREFOOT_MARKER_LABEL, MarkerKind::label));

#ifdef SUREFOOT_HAS_IO

namespace {

void hand_out_level(surefoot_level** handle, LoadedLevel loaded, const LoadReport& report) {
  auto level = std::make_shared<surefoot_level>();
  level->value = std::move(loaded.level);
  level->bounds = loaded.bounds;
  for (const std::string& warning : report.warnings) level->warnings.append(warning).append("\n");
  hand_out(handle, std::move(level));
}

}  // namespace

surefoot_status surefoot_tuning_load(const char* file, surefoot_tuning** tuning) {
  return guarded(__func__, [&] {
    const Tuning loaded = take(load_tuning(path_from_text(need_text(file, "file"))));
    hand_out(tuning, std::make_shared<surefoot_tuning>(loaded));
  });
}

surefoot_status surefoot_tuning_parse(const char* json, surefoot_tuning** tuning) {
  return guarded(__func__, [&] {
    hand_out(tuning,
             std::make_shared<surefoot_tuning>(take(parse_tuning(need_text(json, "json")))));
  });
}

surefoot_status surefoot_tuning_format(const surefoot_tuning* tuning, char* buffer, size_t capacity,
                                       size_t* size) {
  return guarded(__func__,
                 [&] { write_text(format_tuning(find(tuning)->value), buffer, capacity, size); });
}

surefoot_status surefoot_level_load(const char* file, const char* name, const char* rules,
                                    surefoot_level** level) {
  return guarded(__func__, [&] {
    const LevelOptions options{name != nullptr ? name : "",
                               path_from_text(rules != nullptr ? rules : "")};
    LoadReport report;
    LoadedLevel loaded =
        take(load_level(path_from_text(need_text(file, "file")), options, &report));
    hand_out_level(level, std::move(loaded), report);
  });
}

surefoot_status surefoot_level_parse(const char* json, surefoot_level** level) {
  return guarded(__func__,
                 [&] { hand_out_level(level, take(parse_level(need_text(json, "json"))), {}); });
}

#else

namespace {

surefoot_status no_formats(const char* function) {
  return remember(function, SUREFOOT_NOT_FOUND, "this library was built without the file formats");
}

}  // namespace

surefoot_status surefoot_tuning_load(const char* /*file*/, surefoot_tuning** /*tuning*/) {
  return no_formats(__func__);
}

surefoot_status surefoot_tuning_parse(const char* /*json*/, surefoot_tuning** /*tuning*/) {
  return no_formats(__func__);
}

surefoot_status surefoot_tuning_format(const surefoot_tuning* /*tuning*/, char* /*buffer*/,
                                       size_t /*capacity*/, size_t* /*size*/) {
  return no_formats(__func__);
}

surefoot_status surefoot_level_load(const char* /*file*/, const char* /*name*/,
                                    const char* /*rules*/, surefoot_level** /*level*/) {
  return no_formats(__func__);
}

surefoot_status surefoot_level_parse(const char* /*json*/, surefoot_level** /*level*/) {
  return no_formats(__func__);
}

#endif

surefoot_status surefoot_level_get_info(const surefoot_level* level, surefoot_level_info* info) {
  return guarded(__func__, [&] {
    const auto found = find(level);
    const Level& value = found->value;
    need(info, "info") = {value.name.c_str(), found->warnings.c_str(), value.tile_size,
                          to_c(value.spawn),  to_c(found->bounds),     value.markers.size()};
  });
}

surefoot_status surefoot_level_get_marker(const surefoot_level* level, size_t index,
                                          surefoot_marker* marker) {
  return guarded(__func__, [&] {
    const auto found = find(level);
    if (index >= found->value.markers.size()) {
      fail(SUREFOOT_NOT_FOUND, "there is no marker " + std::to_string(index));
    }
    const Marker& value = found->value.markers[index];
    need(marker, "marker") = {.name = value.name.c_str(),
                              .to_level = value.to_level.c_str(),
                              .to_entry = value.to_entry.c_str(),
                              .area = to_c(value.area),
                              .kind = static_cast<int32_t>(value.kind),
                              .needs_all_pickups = value.needs_all_pickups ? 1 : 0};
  });
}

surefoot_status surefoot_level_create_world(const surefoot_level* level, double step_rate,
                                            surefoot_world** world) {
  return guarded(__func__, [&] {
    hand_out(world,
             std::make_shared<surefoot_world>(take(make_world(find(level)->value, step_rate))));
  });
}
