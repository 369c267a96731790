#include <zlib.h>
#include <zstd.h>

#include <array>
#include <bit>
#include <charconv>
#include <cstring>

#include "io/tiled/tiled.hpp"
#include "io/words.hpp"

namespace surefoot::io {
namespace {

/// Collects gids into blocks, and holds the data to its declared size.
class GidSink {
 public:
  GidSink(Json data, std::size_t count,
          const std::function<void(std::span<const std::uint32_t>)>& take)
      : data_(data), count_(count), take_(take) {}

  void add(std::uint32_t gid) {
    block_[used_++] = gid;
    if (used_ == block_.size()) flush();
  }

  /// Little-endian, and in pieces of any length.
  void add_bytes(std::span<const unsigned char> bytes) {
    std::size_t at = 0;
    for (; at < bytes.size() && partial_bytes_ != 0; ++at) add_byte(bytes[at]);
    while (std::endian::native == std::endian::little && at + 4 <= bytes.size()) {
      const std::size_t gids = std::min((bytes.size() - at) / 4, block_.size() - used_);
      std::memcpy(block_.data() + used_, bytes.data() + at, 4 * gids);
      at += 4 * gids;
      used_ += gids;
      if (used_ == block_.size()) flush();
    }
    for (; at < bytes.size(); ++at) add_byte(bytes[at]);
  }

  void finish() {
    flush();
    if (seen_ < count_) {
      data_.fail("the data is truncated: it holds " + counted(seen_, "cell") + " of the " +
                 std::to_string(count_) + " that its width and height declare");
    }
    if (partial_bytes_ != 0) fail_too_long();
  }

 private:
  void add_byte(unsigned char byte) {
    partial_ |= static_cast<std::uint32_t>(byte) << (8 * partial_bytes_);
    if (++partial_bytes_ < 4) return;
    add(partial_);
    partial_ = partial_bytes_ = 0;
  }

  void flush() {
    seen_ += used_;
    if (seen_ > count_) fail_too_long();
    take_({block_.data(), used_});
    used_ = 0;
  }

  [[noreturn]] void fail_too_long() const {
    data_.fail("the data goes past its declared size of " + counted(count_, "cell"),
               ErrorCode::over_limit);
  }

  Json data_;
  std::size_t count_;
  const std::function<void(std::span<const std::uint32_t>)>& take_;
  std::array<std::uint32_t, 1024> block_{};
  std::size_t used_ = 0;
  std::size_t seen_ = 0;
  std::uint32_t partial_ = 0;
  std::uint32_t partial_bytes_ = 0;
};

bool is_blank(char c) {
  return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

void decode_csv(Json data, GidSink& sink) {
  const std::string_view text = data.text();
  const char* end = text.data() + text.size();
  bool wants_number = true;
  for (const char* at = text.data(); at != end;) {
    if (is_blank(*at) || (*at == ',' && !wants_number)) {
      wants_number = wants_number || *at == ',';
      ++at;
      continue;
    }
    std::int64_t gid = 0;
    const auto [next, error] = std::from_chars(at, end, gid);
    if (error != std::errc{} || gid < INT32_MIN || gid > UINT32_MAX) {
      data.fail("expected a tile number at " +
                in_quotes(text.substr(static_cast<std::size_t>(at - text.data()), 16)));
    }
    sink.add(static_cast<std::uint32_t>(gid));
    wants_number = false;
    at = next;
  }
}

std::vector<unsigned char> decode_base64(Json data) {
  std::array<int, 256> values{};
  values.fill(-1);
  int value = 0;
  for (const char digit :
       std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/")) {
    values[static_cast<unsigned char>(digit)] = value++;
  }
  std::vector<unsigned char> bytes;
  bytes.reserve(data.text().size() / 4 * 3 + 3);
  unsigned bits = 0;
  unsigned bit_count = 0;
  for (const char digit : data.text()) {
    const int six_bits = values[static_cast<unsigned char>(digit)];
    if (six_bits < 0) {
      if (is_blank(digit) || digit == '=') continue;
      data.fail("the data is not base64: it holds " + in_quotes({&digit, 1}));
    }
    bits = (bits << 6U & 0xFFFFU) | static_cast<unsigned>(six_bits);
    bit_count += 6;
    if (bit_count < 8) continue;
    bit_count -= 8;
    bytes.push_back(static_cast<unsigned char>(bits >> bit_count));
  }
  return bytes;
}

void inflate_zlib(std::span<unsigned char> packed, Json data, GidSink& sink) {
  z_stream stream{};
  const int zlib_or_gzip = 15 + 32;
  if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> release(&stream, inflateEnd);
  stream.next_in = packed.data();
  stream.avail_in = static_cast<uInt>(packed.size());
  std::vector<unsigned char> block(std::min<std::size_t>(packed.size() * 256 + 1024, 1U << 18U));
  for (int status = Z_OK; status != Z_STREAM_END;) {
    stream.next_out = block.data();
    stream.avail_out = static_cast<uInt>(block.size());
    status = inflate(&stream, Z_NO_FLUSH);
    if (status == Z_BUF_ERROR) data.fail("the compressed data is truncated");
    if (status != Z_OK && status != Z_STREAM_END) {
      data.fail(std::string("the compressed data is damaged: ") +
                (stream.msg != nullptr ? stream.msg : "it is not zlib or gzip"));
    }
    sink.add_bytes({block.data(), block.size() - stream.avail_out});
  }
}

void inflate_zstd(std::span<const unsigned char> packed, Json data, GidSink& sink) {
  const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> context(ZSTD_createDCtx(),
                                                                        ZSTD_freeDCtx);
  if (!context) throw std::bad_alloc();
  ZSTD_inBuffer input{packed.data(), packed.size(), 0};
  std::vector<unsigned char> block(16384);
  for (std::size_t wanted = 1; wanted != 0;) {
    ZSTD_outBuffer output{block.data(), block.size(), 0};
    wanted = ZSTD_decompressStream(context.get(), &output, &input);
    if (ZSTD_isError(wanted) != 0) {
      data.fail("the compressed data is damaged: " + lower_case(ZSTD_getErrorName(wanted)));
    }
    sink.add_bytes({block.data(), output.pos});
    if (wanted != 0 && input.pos == input.size && output.pos < output.size) {
      data.fail("the compressed data is truncated");
    }
  }
}

}  // namespace

std::uint32_t read_gid(Json value) {
  // Some exporters write flipped gids as negative 32-bit numbers.
  return static_cast<std::uint32_t>(value.integer(INT32_MIN, UINT32_MAX));
}

void decode_gids(Json layer, Json data, std::size_t count,
                 const std::function<void(std::span<const std::uint32_t>)>& take) {
  GidSink sink(data, count, take);
  const std::string encoding = folded(short_text(layer["encoding"]));
  const std::string compression = folded(short_text(layer["compression"]));
  if (!data.is_text()) {
    for (const Json gid : data.items()) sink.add(read_gid(gid));
  } else if (encoding.empty() || encoding == "csv") {
    decode_csv(data, sink);
  } else if (encoding != "base64") {
    layer["encoding"].fail("unknown encoding " + in_quotes(encoding) + "; expected csv or base64");
  } else if (std::vector<unsigned char> bytes = decode_base64(data);
             compression.empty() || compression == "none" || bytes.empty()) {
    sink.add_bytes(bytes);
  } else if (compression == "zlib" || compression == "gzip") {
    inflate_zlib(bytes, data, sink);
  } else if (compression == "zstd") {
    inflate_zstd(bytes, data, sink);
  } else {
    layer["compression"].fail("unknown compression " + in_quotes(compression) +
                              "; expected zlib, gzip or zstd");
  }
  sink.finish();
}

}  // namespace surefoot::io
