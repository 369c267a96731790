#include "io/gltf_model.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "io/limits.hpp"
#include "io/words.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::io {
namespace {

std::uint32_t little_endian(const void* data, std::size_t size) {
  std::uint32_t value = 0;
  for (std::size_t i = 0; i < size; ++i) {
    value |= std::uint32_t{static_cast<const unsigned char*>(data)[i]} << (8 * i);
  }
  return value;
}

double component_at(const unsigned char* data, int type, std::size_t size, bool normalized) {
  const std::uint32_t bits = little_endian(data, size);
  if (type == TINYGLTF_COMPONENT_TYPE_FLOAT) return static_cast<double>(std::bit_cast<float>(bits));
  const auto range = static_cast<double>(std::uint64_t{1} << (8 * size));
  if (type != TINYGLTF_COMPONENT_TYPE_BYTE && type != TINYGLTF_COMPONENT_TYPE_SHORT) {
    return normalized ? bits / (range - 1) : bits;
  }
  const double value = bits >= range / 2 ? bits - range : bits;
  return normalized ? std::max(value / (range / 2 - 1), -1.0) : value;
}

/// The JSON of a .glb, once each of its chunks is found to lie inside the file.
std::string_view json_chunk(std::string_view bytes, const std::string& file) {
  constexpr std::size_t header = 12;
  constexpr std::size_t chunk_header = 8;
  const auto word = [&](std::size_t at) -> std::size_t { return little_endian(&bytes[at], 4); };
  if (bytes.size() < header + chunk_header || word(8) > bytes.size()) {
    fail(file + ": the file is cut short");
  }
  if (word(4) != 2) fail(file + ": this is glTF " + std::to_string(word(4)) + ", not glTF 2");
  for (std::size_t at = header; at == header || at < word(8); at += chunk_header + word(at)) {
    if (at + chunk_header > word(8) || word(at) > word(8) - at - chunk_header) {
      fail(file + ": the chunk at byte " + std::to_string(at) + " runs past the end of the file");
    }
  }
  return bytes.substr(header + chunk_header, word(header));
}

/// Our own parser goes first: it names the line of a fault and limits the nesting.
void check_before_loading(std::string_view json, const std::string& file) {
  const JsonDocument document(std::string(json), file);
  const Json root = document.root();
  const Json version = root["asset"]["version"];
  if (!version.scalar_text().starts_with("2")) version.fail("only glTF 2 can be read");
  for (const Json extension : root["extensionsRequired"].items()) {
    const std::string_view name = extension.text();
    if (name.ends_with("_compression") && name.find("texture") == std::string_view::npos) {
      extension.fail(in_quotes(name) + " cannot be read; export the file without compression");
    }
  }
  for (const Json buffer : root["buffers"].items()) {
    buffer["byteLength"].integer(1, static_cast<std::int64_t>(max_file_bytes));
  }
  // tinygltf follows these without checking them.
  const auto views = static_cast<std::int64_t>(root["bufferViews"].size());
  for (const Json accessor : root["accessors"].items())
    accessor["bufferView"].integer(0, views - 1, 0);
  for (const Json view : root["bufferViews"].items()) {
    view["buffer"].integer(0, static_cast<std::int64_t>(root["buffers"].size()) - 1);
  }
  const auto accessors = static_cast<std::int64_t>(root["accessors"].size());
  for (const Json mesh : root["meshes"].items()) {
    for (const Json primitive : mesh["primitives"].items()) {
      primitive["indices"].integer(0, accessors - 1, 0);
      for (const Json each : primitive["attributes"].members()) each.integer(0, accessors - 1);
      for (const Json target : primitive["targets"].items()) {
        for (const Json each : target.members()) each.integer(0, accessors - 1);
      }
    }
  }
}

tinygltf::FsCallbacks file_access(LoadReport& report) {
  const auto exists = [](const std::string& path, void*) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path_from_text(path), ignored);
  };
  const auto as_written = [](const std::string& path, void*) { return path; };
  const auto read = [](std::vector<unsigned char>* out, std::string* error, const std::string& path,
                       void* user) {
    static_cast<LoadReport*>(user)->files.push_back(path_from_text(path));
    const Result<std::string> bytes = read_file(path_from_text(path));
    if (bytes) out->assign(bytes->begin(), bytes->end());
    if (!bytes && error != nullptr) *error += bytes.error().message;
    return static_cast<bool>(bytes);
  };
  tinygltf::FsCallbacks callbacks{};
  callbacks.FileExists = exists;
  callbacks.ExpandFilePath = as_written;
  callbacks.ReadWholeFile = read;
  // Newer versions ask for the size first.
  [](auto& all) {
    if constexpr (requires { all.GetFileSizeInBytes; }) {
      all.GetFileSizeInBytes = [](std::size_t* size, std::string*, const std::string& path, void*) {
        std::error_code error;
        *size = static_cast<std::size_t>(std::filesystem::file_size(path_from_text(path), error));
        return !error;
      };
      all.WriteWholeFile = [](auto...) { return false; };
    }
  }(callbacks);
  callbacks.user_data = &report;
  return callbacks;
}

}  // namespace

GltfModel::GltfModel(std::string_view bytes, const std::filesystem::path& file, LoadReport& report)
    : file_(path_text(file)) {
  const bool binary = is_binary_gltf(bytes);
  check_before_loading(binary ? json_chunk(bytes, file_) : bytes, file_);

  tinygltf::TinyGLTF loader;
  loader.SetFsCallbacks(file_access(report));
  loader.SetImageLoader([](tinygltf::Image*, int, std::string*, std::string*, int, int,
                           const unsigned char*, int, void*) { return true; },
                        nullptr);
  std::string error;
  std::string about_images;
  const std::string folder = path_text(file.parent_path());
  const auto size = static_cast<unsigned>(bytes.size());
  const bool loaded =
      binary
          ? loader.LoadBinaryFromMemory(&model_, &error, &about_images,
                                        reinterpret_cast<const unsigned char*>(bytes.data()), size,
                                        folder)
          : loader.LoadASCIIFromString(&model_, &error, &about_images, bytes.data(), size, folder);
  if (loaded) return;
  std::replace(error.begin(), error.end(), '\n', ' ');
  fail(file_ + ": " + std::string(trimmed(error.substr(0, 300))));
}

std::vector<double> GltfModel::read(const Run& run, const std::string& place) const {
  const tinygltf::BufferView& view = at(model_.bufferViews, run.view, "bufferViews");
  const std::vector<unsigned char>& buffer = at(model_.buffers, view.buffer, "buffers").data;
  const int component_size =
      tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(run.component));
  if (component_size < 1 || component_size > 4) fail(place + ": its componentType is not glTF's");
  const auto size = static_cast<std::size_t>(component_size);
  const std::size_t item = size * run.width;
  const std::size_t stride = std::max(view.byteStride, item);
  const bool fits = view.byteOffset <= buffer.size() &&
                    view.byteLength <= buffer.size() - view.byteOffset &&
                    run.offset <= view.byteLength && item <= view.byteLength - run.offset &&
                    run.count <= (view.byteLength - run.offset - item) / stride + 1;
  if (!fits) fail(place + ": it reaches past the end of its buffer");

  const unsigned char* data = buffer.data() + view.byteOffset + run.offset;
  std::vector<double> out(run.count * run.width);
  for (std::size_t i = 0; i < out.size(); ++i) {
    out[i] = component_at(data + i / run.width * stride + i % run.width * size, run.component, size,
                          run.normalized);
  }
  return out;
}

std::vector<double> GltfModel::numbers(int accessor_index, std::size_t width) const {
  const tinygltf::Accessor& accessor = at(model_.accessors, accessor_index, "accessors");
  const std::string place = file_ + ": accessors[" + std::to_string(accessor_index) + "]";
  const int type = width == 4   ? TINYGLTF_TYPE_VEC4
                   : width == 3 ? TINYGLTF_TYPE_VEC3
                                : TINYGLTF_TYPE_SCALAR;
  if (accessor.type != type) {
    fail(place + ": its type must be " + (width == 1 ? "SCALAR" : "VEC" + std::to_string(width)));
  }
  if (accessor.count > 3 * max_triangles) {
    fail(place + ": a level holds at most 4 million triangles", ErrorCode::over_limit);
  }
  const Run dense{accessor.bufferView,    accessor.byteOffset, accessor.count, width,
                  accessor.componentType, accessor.normalized};
  std::vector<double> out =
      dense.view >= 0 ? read(dense, place) : std::vector<double>(dense.count * width);
  if (!accessor.sparse.isSparse) return out;

  const auto& sparse = accessor.sparse;
  const auto count = static_cast<std::size_t>(sparse.count);
  const std::vector<double> places =
      read({sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset), count,
            1, sparse.indices.componentType, false},
           place);
  const std::vector<double> values =
      read({sparse.values.bufferView, static_cast<std::size_t>(sparse.values.byteOffset), count,
            width, dense.component, dense.normalized},
           place);
  for (std::size_t i = 0; i < count; ++i) {
    if (!(places[i] >= 0 && places[i] < static_cast<double>(dense.count))) {
      fail(place + ": a sparse index is out of range");
    }
    std::copy_n(&values[i * width], width, &out[static_cast<std::size_t>(places[i]) * width]);
  }
  return out;
}

}  // namespace surefoot::io
