#include "io/sources.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

#include "io/document.hpp"
#include "io/failure.hpp"
#include "io/image.hpp"
#include "io/limits.hpp"
#include "io/words.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::io {
namespace {

constexpr std::size_t longest_path = 4096;

std::string with_slashes(std::string_view reference) {
  std::string text(trimmed(reference));
  std::replace(text.begin(), text.end(), '\\', '/');
  return text;
}

/// Lower case for ASCII and for the accented Latin, Greek and Cyrillic letters of two bytes.
std::string caseless(std::string_view name) {
  std::string text = lower_case(name);
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    const auto lead = static_cast<unsigned char>(text[at]);
    if ((lead & 0xE0U) != 0xC0) continue;
    unsigned letter = (lead & 0x1FU) << 6U | (static_cast<unsigned char>(text[at + 1]) & 0x3FU);
    if ((letter >= 0xC0 && letter <= 0xDE) || (letter >= 0x391 && letter <= 0x3AB) ||
        (letter >= 0x410 && letter <= 0x42F)) {
      letter += 0x20;
      text[at] = static_cast<char>(0xC0U | letter >> 6U);
      text[at + 1] = static_cast<char>(0x80U | (letter & 0x3FU));
    }
  }
  return text;
}

}  // namespace

std::filesystem::path Sources::literal(const std::filesystem::path& from,
                                       std::string_view reference) {
  return from.parent_path() / path_from_text(with_slashes(reference.substr(0, longest_path)));
}

std::optional<std::filesystem::path> Sources::find(const std::filesystem::path& from,
                                                   std::string_view reference) {
  const std::string text = with_slashes(reference);
  if (text.empty() || text.size() > longest_path) return {};
  if (auto found = find_ignoring_case(from, literal(from, text))) return found;
  if (!text.starts_with('/') && text.find(":/") != 1) return {};
  // Saved on another machine: the end of the path may still hold, seen from here.
  const std::vector<std::string_view> parts = split(text, "/");
  for (std::size_t kept = std::min<std::size_t>(parts.size(), 4); kept > 0; --kept) {
    const auto start = static_cast<std::size_t>(parts[parts.size() - kept].data() - text.data());
    if (auto found = find_ignoring_case(from, literal(from, text.substr(start)))) return found;
  }
  return {};
}

std::optional<std::filesystem::path> Sources::find_ignoring_case(
    const std::filesystem::path& from, const std::filesystem::path& wanted) {
  if (is_file(wanted)) return wanted;
  std::filesystem::path found;
  for (const std::filesystem::path& part : wanted.lexically_normal()) {
    if (has_entry(found, part)) {
      found /= part;
      continue;
    }
    const auto [first, last] = listing(found).equal_range(caseless(path_text(part)));
    if (first == last) return {};
    if (std::next(first) != last) {
      fail(path_text(from) + ": " + in_quotes(path_text(part)) + " could mean " +
           in_quotes(path_text(first->second)) + " or " +
           in_quotes(path_text(std::next(first)->second)) + "; write it in its exact letter case");
    }
    found /= first->second;
  }
  if (!is_file(found)) return {};
  return found;
}

bool Sources::is_file(const std::filesystem::path& file) {
  std::error_code ignored;
  return uses_disk() ? std::filesystem::is_regular_file(file, ignored) : stored(file).has_value();
}

bool Sources::has_entry(const std::filesystem::path& folder, const std::filesystem::path& name) {
  std::error_code ignored;
  if (uses_disk()) return std::filesystem::exists(folder / name, ignored);
  if (name == ".." || name.has_root_path()) return true;
  const auto [first, last] = listing(folder).equal_range(caseless(path_text(name)));
  return std::any_of(first, last, [&](const auto& entry) { return entry.second == name; });
}

const std::optional<std::string>& Sources::stored(const std::filesystem::path& file) {
  const auto [place, fresh] = stored_.try_emplace(file.lexically_normal());
  if (fresh) place->second = store_.read(place->first);
  if (place->second && place->second->size() > max_file_bytes) {
    fail(path_text(file) + ": the file is over the limit of 256 MB", ErrorCode::over_limit);
  }
  return place->second;
}

const std::multimap<std::string, std::filesystem::path>& Sources::listing(
    const std::filesystem::path& folder) {
  const auto [place, fresh] = listings_.try_emplace(folder);
  if (fresh && !uses_disk()) {
    if (!store_.list) return place->second;
    for (const std::filesystem::path& name :
         store_.list(folder.empty() ? "." : folder.lexically_normal())) {
      place->second.emplace(caseless(path_text(name)), name);
    }
  } else if (fresh) {
    std::error_code problem;
    std::filesystem::directory_iterator entry(folder.empty() ? "." : folder, problem);
    for (; !problem && entry != std::filesystem::directory_iterator(); entry.increment(problem)) {
      const std::filesystem::path name = entry->path().filename();
      place->second.emplace(caseless(path_text(name)), name);
    }
  }
  return place->second;
}

std::string Sources::read_text(const std::filesystem::path& file) {
  remember(file);
  if (uses_disk()) return decode_text(take(read_file(file)), path_text(file));
  const std::optional<std::string>& bytes = stored(file);
  if (!bytes)
    fail(path_text(file) + ": cannot read it: there is no such file", ErrorCode::not_found);
  return decode_text(*bytes, path_text(file));
}

std::optional<Vec2> Sources::image_size(const std::filesystem::path& file) {
  if (uses_disk()) {
    std::ifstream stream(file, std::ios::binary);
    return io::image_size(stream);
  }
  std::istringstream stream(stored(file).value_or(""));
  return io::image_size(stream);
}

Result<Image> Sources::read_image(const ArtImage& image) {
  if (uses_disk()) return load_image(image);
  return without_color(decode_image(stored(image.file).value_or(""), image.file),
                       image.transparent);
}

const JsonDocument& Sources::shared_document(const std::filesystem::path& file) {
  std::shared_ptr<const JsonDocument>& known = documents_[identity_of(file)];
  if (!known) known = read_document(*this, file);
  return *known;
}

void Sources::remember(const std::filesystem::path& file) {
  if (files_ != nullptr && remembered_.insert(file).second) files_->push_back(file);
}

std::filesystem::path identity_of(const std::filesystem::path& file) {
  std::error_code problem;
  std::filesystem::path real = std::filesystem::weakly_canonical(file, problem);
  return problem ? file.lexically_normal() : real;
}

}  // namespace surefoot::io
