#pragma once

#include <tiny_gltf.h>

#include <array>

#include "io/level3d.hpp"

namespace surefoot::io {

/// A parsed glTF file. tinygltf checks few of a file's indices and lengths, so every use of one
/// goes through here, and throws a `Failure` if it is wrong.
class GltfModel {
 public:
  GltfModel(std::string_view bytes, const std::filesystem::path& file, LoadReport& report);

  const tinygltf::Model* operator->() const { return &model_; }
  const std::string& file() const { return file_; }

  template <class Item>
  const Item& at(const std::vector<Item>& items, int index, const char* list) const {
    if (index < 0 || static_cast<std::size_t>(index) >= items.size()) {
      fail(file_ + ": " + list + "[" + std::to_string(index) + "] is used, but there are " +
           std::to_string(items.size()));
    }
    return items[static_cast<std::size_t>(index)];
  }

  /// The accessor's items, each of `width` numbers, one after another.
  std::vector<double> numbers(int accessor_index, std::size_t width) const;

 private:
  struct Run {
    int view;
    std::size_t offset;
    std::size_t count;
    std::size_t width;
    int component;
    bool normalized;
  };
  std::vector<double> read(const Run& run, const std::string& place) const;

  tinygltf::Model model_;
  std::string file_;
};

}  // namespace surefoot::io
