#include "game/bytes.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "base/hasher.hpp"
#include "base/text.hpp"

namespace surefoot::detail {
namespace {

constexpr std::string_view file_magic = "SUREFOOT";
constexpr std::size_t kind_offset = 8;
constexpr std::size_t version_offset = 12;
constexpr std::size_t length_offset = 16;
constexpr std::size_t header_size = 24;
constexpr std::size_t checksum_size = 8;

void append_little(Bytes& bytes, std::uint64_t value, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i)
    bytes.push_back(static_cast<std::uint8_t>(value >> (8 * i)));
}

std::uint64_t read_little(std::span<const std::uint8_t> bytes) {
  std::uint64_t value = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) value |= std::uint64_t{bytes[i]} << (8 * i);
  return value;
}

std::uint64_t bytes_reversed(std::uint64_t value) {
  std::uint64_t reversed = 0;
  for (int i = 0; i < 8; ++i, value >>= 8U) reversed = reversed << 8U | (value & 0xFFU);
  return reversed;
}

bool spells(std::span<const std::uint8_t> bytes, std::string_view letters) {
  return std::equal(bytes.begin(), bytes.end(), letters.begin());
}

Error wrong_kind(const FileKind& wanted, std::span<const std::uint8_t> letters) {
  std::string message = "not a " + std::string(wanted.noun);
  for (const FileKind& kind : {character_file, world_file, game_file, recording_file}) {
    if (spells(letters, kind.letters)) message += ", but a " + std::string(kind.noun);
  }
  return invalid(message);
}

}  // namespace

std::uint64_t checksum(std::span<const std::uint8_t> bytes) {
  Hasher hasher;
  hasher.add(bytes.size());
  for (std::size_t at = 0; at < bytes.size(); at += 8) {
    hasher.add(read_little(bytes.subspan(at, std::min<std::size_t>(8, bytes.size() - at))));
  }
  return hasher.value();
}

Bytes seal(const FileKind& kind, std::span<const std::uint8_t> fields) {
  Bytes file;
  file.reserve(header_size + fields.size() + checksum_size);
  for (const std::string_view letters : {file_magic, kind.letters}) {
    for (const char letter : letters) file.push_back(static_cast<std::uint8_t>(letter));
  }
  append_little(file, kind.version, 4);
  append_little(file, fields.size(), 8);
  file.insert(file.end(), fields.begin(), fields.end());
  append_little(file, checksum(file), checksum_size);
  return file;
}

Result<std::span<const std::uint8_t>> unseal(const FileKind& kind,
                                             std::span<const std::uint8_t> file) {
  const std::string noun(kind.noun);
  if (file.empty()) return invalid("not a " + noun + ": it is empty");
  if (!spells(file.first(std::min(file.size(), file_magic.size())), file_magic)) {
    return invalid("not a Surefoot " + noun);
  }
  const std::string cut_short =
      "the " + noun + " is truncated: it ends at byte " + std::to_string(file.size());
  if (file.size() < header_size + checksum_size) return invalid(cut_short);
  const std::uint64_t declared = read_little(file.subspan(length_offset, 8));
  const std::size_t present = file.size() - header_size - checksum_size;
  if (declared > present) {
    return invalid(cut_short + ", " + std::to_string(declared - present) + " too soon");
  }
  if (declared < present) {
    return invalid("the " + noun + " was altered: it goes on past its end, at byte " +
                   std::to_string(header_size + declared + checksum_size));
  }
  if (checksum(file.first(header_size + present)) != read_little(file.last(checksum_size))) {
    return invalid("the " + noun + " was altered or damaged: its checksum does not match");
  }

  const std::span<const std::uint8_t> letters = file.subspan(kind_offset, 4);
  if (!spells(letters, kind.letters)) return wrong_kind(kind, letters);
  const std::uint64_t version = read_little(file.subspan(version_offset, 4));
  if (version != kind.version) {
    return invalid("the " + noun + " has format version " + std::to_string(version) +
                   ", and this library reads version " + std::to_string(kind.version));
  }
  return file.subspan(header_size, present);
}

void Writer::varint(std::uint64_t value) {
  for (; value >= 0x80; value >>= 7U) bytes_.push_back(static_cast<std::uint8_t>(value | 0x80U));
  bytes_.push_back(static_cast<std::uint8_t>(value));
}

void Writer::field(double value) {
  varint(bytes_reversed(std::bit_cast<std::uint64_t>(value)));
}

void Writer::field(const std::optional<double>& value) {
  field(value.has_value());
  if (value) field(*value);
}

void Writer::field(const std::string& text) {
  field(Bytes(text.begin(), text.end()));
}

void Writer::field(const Bytes& bytes) {
  field(bytes.size());
  bytes_.insert(bytes_.end(), bytes.begin(), bytes.end());
}

void Writer::word(std::uint32_t value) {
  append_little(bytes_, value, 4);
}

std::span<const std::uint8_t> Reader::take(std::size_t count) {
  if (count > bytes_.size() - position_) fail("its fields end too soon");
  if (!ok()) return {};
  position_ += count;
  return bytes_.subspan(position_ - count, count);
}

std::uint64_t Reader::varint() {
  std::uint64_t value = 0;
  for (unsigned shift = 0; shift < 64; shift += 7) {
    const std::uint64_t byte = read_little(take(1));
    if (shift == 63 && byte > 1) break;
    value |= (byte & 0x7FU) << shift;
    if (byte < 0x80) return ok() ? value : 0;
  }
  fail("a number is too long");
  return 0;
}

std::size_t Reader::length() {
  std::size_t count = 0;
  field(count);
  if (count > bytes_.size() - position_) fail("a list is longer than the file");
  return ok() ? count : 0;
}

bool Reader::afford(std::size_t count, std::size_t size) {
  if (count > budget_ / size) fail("it would take over 1 GB of memory", ErrorCode::over_limit);
  if (ok()) budget_ -= count * size;
  return ok();
}

void Reader::field(double& value) {
  value = std::bit_cast<double>(bytes_reversed(varint()));
}

void Reader::field(float& value) {
  double wide = 0;
  field(wide);
  if (std::abs(wide) <= static_cast<double>(std::numeric_limits<float>::max())) {
    value = static_cast<float>(wide);
  } else {
    fail("a number is out of range");
  }
}

void Reader::field(std::optional<double>& value) {
  bool present = false;
  field(present);
  value.reset();
  if (present) field(value.emplace());
}

void Reader::field(std::string& text) {
  const std::span<const std::uint8_t> letters = take(length());
  text.assign(letters.begin(), letters.end());
}

void Reader::field(Bytes& bytes) {
  const std::span<const std::uint8_t> taken = take(length());
  bytes.assign(taken.begin(), taken.end());
}

void Reader::word(std::uint32_t& value) {
  value = static_cast<std::uint32_t>(read_little(take(4)));
}

void Reader::fail(std::string_view cause, ErrorCode code) {
  if (!ok()) return;
  status_ =
      Error{code, "byte " + std::to_string(header_size + position_) + ": " + std::string(cause)};
}

Status Reader::finish(const FileKind& kind) {
  if (position_ != bytes_.size()) fail("there is more than its fields");
  if (ok()) return {};
  return Error{status_.error().code,
               "the " + std::string(kind.noun) + " cannot be read, at " + status_.error().message};
}

}  // namespace surefoot::detail
