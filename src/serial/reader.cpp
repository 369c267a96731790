#include "serial/reader.hpp"

#include <bit>
#include <cmath>

namespace surefoot::detail {
namespace {

std::string unknown_field(const std::string& tag) {
  return "it is from a newer version of Surefoot, and holds the field \"" + tag.substr(0, 80) +
         "\", which this one does not know";
}

}  // namespace

Result<Reader> Reader::open(const FileKind& kind, ByteSpan file) {
  constexpr std::size_t memory_budget = std::size_t{1} << 30U;
  const Result<FileContents> contents = unseal(kind, file);
  if (!contents) return contents.error();
  return Reader(kind.noun, *contents, file.data(), memory_budget);
}

Reader::Reader(std::string_view noun, FileContents contents, const std::uint8_t* file_start,
               std::size_t budget)
    : noun_(noun),
      version_(contents.version),
      bytes_(contents.bytes),
      file_start_(file_start),
      budget_(budget) {
  if (version_ >= 2) read_table();
}

void Reader::read_table() {
  std::vector<AddedField> table;
  list(table, [&](AddedField& row) {
    field(row.offset);
    field(row.tag);
    row.contents = take(read_length());
  });
  if (!ok()) return;
  table_ = std::move(table);
  bytes_ = bytes_.subspan(position_);
  position_ = 0;
}

std::optional<Reader> Reader::enter_added_field(FieldTag tag) {
  if (!ok() || next_added_ == table_.size()) return {};
  const AddedField& row = table_[next_added_];
  if (row.offset != position_ || row.tag != tag.text()) return {};
  ++next_added_;
  Reader inner(noun_, {version_, row.contents}, file_start_, budget_);
  inner.physics = physics;
  inner.skips_unknown_settings = skips_unknown_settings;
  return inner;
}

void Reader::leave_added_field(Reader& inner) {
  inner.check_all_was_read();
  budget_ = inner.budget_;
  status_ = inner.status_;
}

ByteSpan Reader::take(std::size_t count) {
  if (count > bytes_.size() - position_) fail("its fields end too soon");
  if (!ok()) return {};
  position_ += count;
  return bytes_.subspan(position_ - count, count);
}

std::uint64_t Reader::read_varint() {
  std::uint64_t value = 0;
  for (unsigned shift = 0; shift < 64; shift += 7) {
    const std::uint64_t byte = read_little_endian(take(1));
    if (shift == 63 && byte > 1) break;
    value |= (byte & 0x7FU) << shift;
    if (byte < 0x80) return ok() ? value : 0;
  }
  fail("a number is too long");
  return 0;
}

std::size_t Reader::read_choice(std::size_t count) {
  const std::uint64_t index = read_varint();
  if (index < count) return static_cast<std::size_t>(index);
  fail(version_ == 1 ? "a choice is out of range"
                     : "it is from a newer version of Surefoot, and holds a command or a kind of "
                       "thing that this one does not know");
  return 0;
}

std::size_t Reader::read_length() {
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

void Reader::read_real(double& value) {
  value = std::bit_cast<double>(bytes_reversed(read_varint()));
}

void Reader::read_real(float& value) {
  double wide = 0;
  read_real(wide);
  if (std::abs(wide) <= static_cast<double>(std::numeric_limits<float>::max())) {
    value = static_cast<float>(wide);
  } else {
    fail("a number is out of range");
  }
}

void Reader::word(std::uint32_t& value) {
  value = static_cast<std::uint32_t>(read_little_endian(take(4)));
}

void Reader::fail(std::string_view cause, ErrorCode code) {
  if (!ok()) return;
  std::string message(cause);
  // A field that was passed without being asked for explains whatever goes wrong after it.
  if (next_added_ < table_.size() && table_[next_added_].offset < position_) {
    message = unknown_field(table_[next_added_].tag);
    code = ErrorCode::invalid;
  }
  const auto byte = static_cast<std::size_t>(bytes_.data() - file_start_) + position_;
  status_ = Error{code, "byte " + std::to_string(byte) + ": " + message};
}

void Reader::check_all_was_read() {
  if (next_added_ < table_.size()) fail(unknown_field(table_[next_added_].tag));
  if (position_ != bytes_.size()) fail("there is more than its fields");
}

Status Reader::finish() {
  check_all_was_read();
  if (ok()) return {};
  return Error{status_.error().code,
               "the " + std::string(noun_) + " cannot be read, at " + status_.error().message};
}

}  // namespace surefoot::detail
