// Tuning files and level files.
#include "c/handles.hpp"

#ifdef SUREFOOT_HAS_IO
#include "surefoot/io/files.hpp"
#include "surefoot/io/level_file.hpp"
#include "surefoot/io/tuning_file.hpp"
#endif

using namespace surefoot;
using namespace surefoot::c;

surefoot_status surefoot_level_options_defaults(surefoot_level_options* options,
                                                size_t struct_size) {
  return give_defaults(__func__, options, struct_size, blank<surefoot_level_options>());
}

#ifdef SUREFOOT_HAS_IO

namespace {

std::shared_ptr<surefoot_level> make_level(LoadedLevel loaded, const LoadReport& report) {
  auto level = std::make_shared<surefoot_level>();
  level->value = std::move(loaded.level);
  level->map_bounds = loaded.bounds;
  level->objects = std::move(loaded.objects);
  for (const std::string& warning : report.warnings) level->warnings.append(warning).append("\n");
  return level;
}

/// The user's callbacks and bytes, in place of the disk.
class UserFiles {
 public:
  UserFiles(std::string_view level_file, const surefoot_level_options& options)
      : options_(options),
        scheme_(in_use() ? scheme_of(level_file) : ""),
        level_file_(path_of(level_file).lexically_normal()) {}

  bool in_use() const { return options_.bytes != nullptr || options_.read_file != nullptr; }

  /// A beginning such as "res://" is no part of a path. The callbacks get it back as it was.
  std::filesystem::path path_of(std::string_view name) const {
    return path_from_text(name.substr(name.starts_with(scheme_) ? scheme_.size() : 0));
  }

  std::optional<std::string> read(const std::filesystem::path& file) {
    if (options_.bytes != nullptr && file == level_file_)
      return copy_of(options_.bytes, options_.size);
    return ask(options_.read_file, file);
  }

  std::vector<std::filesystem::path> list(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> names;
    for (const std::string& name : lines_of(ask(options_.list_folder, folder).value_or(""))) {
      names.push_back(path_from_text(name));
    }
    return names;
  }

  /// The loader takes a file that cannot be read for one that is missing, so this is asked after
  /// it.
  void check_callbacks() const {
    if (failure_) throw Failure(*failure_);
  }

 private:
  static std::string_view scheme_of(std::string_view name) {
    const std::size_t at = name.rfind("://");
    return name.substr(0, at == std::string_view::npos ? 0 : at + 3);
  }

  std::optional<std::string> copy_of(const void* bytes, std::size_t size) {
    if (size > longest_array) {
      failure_ = {SUREFOOT_OVER_LIMIT, "a file is over the limit of 256 MB"};
      return {};
    }
    return size == 0 ? std::string() : std::string(static_cast<const char*>(bytes), size);
  }

  std::optional<std::string> ask(surefoot_file_reader reader, const std::filesystem::path& file) {
    if (reader == nullptr || failure_) return {};
    const std::u8string generic = file.generic_u8string();
    const std::string path = scheme_ + std::string(generic.begin(), generic.end());
    const void* bytes = nullptr;
    std::size_t size = 0;
    const surefoot_status status = reader(options_.user, path.c_str(), &bytes, &size);
    if (status == SUREFOOT_OK && (bytes != nullptr || size == 0)) return copy_of(bytes, size);
    if (status != SUREFOOT_NOT_FOUND)
      failure_ = {SUREFOOT_CALLBACK_FAILED, path + ": your callback could not read it"};
    return {};
  }

  surefoot_level_options options_;
  std::string scheme_;
  std::filesystem::path level_file_;
  std::optional<Failure> failure_;
};

Result<std::vector<LoadedLevel>> load_as_asked(const std::filesystem::path& file,
                                               const LevelOptions& options, bool alone,
                                               LoadReport& report) {
  if (!alone) return load_project(file, options, &report);
  Result<LoadedLevel> one = load_level(file, options, &report);
  if (!one) return one.error();
  std::vector<LoadedLevel> levels;
  levels.push_back(*std::move(one));
  return levels;
}

void open_level(const char* file, const surefoot_level_options& given, surefoot_level** level) {
  UserFiles files(need_text(file, "file"), given);
  const std::filesystem::path path = files.path_of(file);
  LevelOptions options{text_or_empty(given.name), files.path_of(text_or_empty(given.rules))};
  if (files.in_use()) {
    options.files.read = [&](const std::filesystem::path& wanted) { return files.read(wanted); };
    options.files.list = [&](const std::filesystem::path& folder) { return files.list(folder); };
  }
  LoadReport report;
  Result<std::vector<LoadedLevel>> outcome = load_as_asked(path, options, given.alone != 0, report);
  files.check_callbacks();
  std::vector<LoadedLevel> loaded = take(std::move(outcome));
  const auto made = make_level(std::move(loaded.front()), report);
  for (std::size_t i = 1; i < loaded.size(); ++i)
    made->linked.push_back(make_level(std::move(loaded[i]), {}));
  hand_out(level, made);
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
    auto options = blank<surefoot_level_options>();
    options.name = name;
    options.rules = rules;
    options.alone = 1;
    open_level(file, options, level);
  });
}

surefoot_status surefoot_level_parse(const char* json, surefoot_level** level) {
  return guarded(__func__, [&] {
    hand_out(level, make_level(take(parse_level(need_text(json, "json"))), {}));
  });
}

surefoot_status surefoot_level_open(const char* file, const surefoot_level_options* options,
                                    surefoot_level** level) {
  return guarded(__func__, [&] {
    open_level(
        file, options != nullptr ? need_sized(options, "options") : blank<surefoot_level_options>(),
        level);
  });
}

surefoot_status surefoot_level_format(const surefoot_level* level, char* buffer, size_t capacity,
                                      size_t* size) {
  return guarded(__func__, [&] {
    write_text(take(format_level(find(level)->value)), buffer, capacity, size);
  });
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

surefoot_status surefoot_level_open(const char* /*file*/, const surefoot_level_options* /*options*/,
                                    surefoot_level** /*level*/) {
  return no_formats(__func__);
}

surefoot_status surefoot_level_format(const surefoot_level* /*level*/, char* /*buffer*/,
                                      size_t /*capacity*/, size_t* /*size*/) {
  return no_formats(__func__);
}

#endif
