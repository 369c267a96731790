#include "serial/writer.hpp"

#include <bit>

namespace surefoot::detail {

void Writer::write_varint(std::uint64_t value) {
  for (; value >= 0x80; value >>= 7U) {
    positional_.push_back(static_cast<std::uint8_t>(value | 0x80U));
  }
  positional_.push_back(static_cast<std::uint8_t>(value));
}

void Writer::write_double(double value) {
  write_varint(bytes_reversed(std::bit_cast<std::uint64_t>(value)));
}

void Writer::write_choice(std::size_t index, std::size_t count_in_version_1) {
  if (index >= count_in_version_1) fits_version_1_ = false;
  write_varint(index);
}

void Writer::add_to_table(FieldTag tag, const Writer& value) {
  Writer entry;
  entry.field(positional_.size());
  entry.field(tag.text());
  entry.field(value.version_2_contents());
  table_.insert(table_.end(), entry.positional_.begin(), entry.positional_.end());
  ++table_entries_;
  fits_version_1_ = false;
}

ByteList Writer::version_2_contents() const {
  Writer count;
  count.field(table_entries_);
  ByteList contents = std::move(count.positional_);
  contents.insert(contents.end(), table_.begin(), table_.end());
  contents.insert(contents.end(), positional_.begin(), positional_.end());
  return contents;
}

ByteList Writer::seal(const FileKind& kind) const {
  if (fits_version_1_) return detail::seal(kind, {1, positional_});
  return detail::seal(kind, {2, version_2_contents()});
}

std::uint64_t Writer::fingerprint() const {
  return fits_version_1_ ? checksum(positional_) : checksum(version_2_contents());
}

}  // namespace surefoot::detail
