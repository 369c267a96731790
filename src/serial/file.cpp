#include "serial/file.hpp"

#include <algorithm>
#include <string>

#include "base/hasher.hpp"
#include "base/text.hpp"

namespace surefoot::detail {
namespace {

constexpr std::string_view file_magic = "SUREFOOT";
constexpr std::size_t kind_offset = 8;
constexpr std::size_t version_offset = 12;
constexpr std::size_t length_offset = 16;
constexpr std::size_t checksum_size = 8;

bool spells(ByteSpan bytes, std::string_view letters) {
  return std::equal(bytes.begin(), bytes.end(), letters.begin());
}

Error wrong_kind(const FileKind& wanted, ByteSpan letters) {
  std::string message = "not a " + std::string(wanted.noun);
  for (const FileKind& kind : {character_file, world_file, game_file, recording_file}) {
    if (spells(letters, kind.letters)) message += ", but a " + std::string(kind.noun);
  }
  return invalid(message);
}

}  // namespace

void append_little_endian(ByteList& bytes, std::uint64_t value, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) {
    bytes.push_back(static_cast<std::uint8_t>(value >> (8 * i)));
  }
}

std::uint64_t read_little_endian(ByteSpan bytes) {
  std::uint64_t value = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) value |= std::uint64_t{bytes[i]} << (8 * i);
  return value;
}

std::uint64_t checksum(ByteSpan bytes) {
  Hasher hasher;
  hasher.add(bytes.size());
  for (std::size_t at = 0; at < bytes.size(); at += 8) {
    hasher.add(read_little_endian(bytes.subspan(at, std::min<std::size_t>(8, bytes.size() - at))));
  }
  return hasher.value();
}

ByteList seal(const FileKind& kind, FileContents contents) {
  ByteList file;
  file.reserve(file_header_size + contents.bytes.size() + checksum_size);
  for (const std::string_view letters : {file_magic, kind.letters}) {
    for (const char letter : letters) file.push_back(static_cast<std::uint8_t>(letter));
  }
  append_little_endian(file, contents.version, 4);
  append_little_endian(file, contents.bytes.size(), 8);
  file.insert(file.end(), contents.bytes.begin(), contents.bytes.end());
  append_little_endian(file, checksum(file), checksum_size);
  return file;
}

Result<FileContents> unseal(const FileKind& kind, ByteSpan file) {
  const std::string noun(kind.noun);
  if (file.empty()) return invalid("not a " + noun + ": it is empty");
  if (!spells(file.first(std::min(file.size(), file_magic.size())), file_magic)) {
    return invalid("not a Surefoot " + noun);
  }
  const std::string cut_short =
      "the " + noun + " is truncated: it ends at byte " + std::to_string(file.size());
  if (file.size() < file_header_size + checksum_size) return invalid(cut_short);
  const std::uint64_t declared = read_little_endian(file.subspan(length_offset, 8));
  const std::size_t present = file.size() - file_header_size - checksum_size;
  if (declared > present) {
    return invalid(cut_short + ", " + std::to_string(declared - present) + " too soon");
  }
  if (declared < present) {
    return invalid("the " + noun + " was altered: it goes on past its end, at byte " +
                   std::to_string(file_header_size + declared + checksum_size));
  }
  if (checksum(file.first(file_header_size + present)) !=
      read_little_endian(file.last(checksum_size))) {
    return invalid("the " + noun + " was altered or damaged: its checksum does not match");
  }

  const ByteSpan letters = file.subspan(kind_offset, 4);
  if (!spells(letters, kind.letters)) return wrong_kind(kind, letters);
  const auto version =
      static_cast<std::uint32_t>(read_little_endian(file.subspan(version_offset, 4)));
  if (version == 0) return invalid("the " + noun + " has format version 0, which never existed");
  if (version > newest_file_version) {
    return invalid("the " + noun + " is from a newer version of Surefoot: it has format version " +
                   std::to_string(version) + ", and this library reads up to version " +
                   std::to_string(newest_file_version));
  }
  return FileContents{version, file.subspan(file_header_size, present)};
}

}  // namespace surefoot::detail
