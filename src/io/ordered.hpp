#pragma once

#include <cstddef>
#include <map>
#include <utility>
#include <vector>

namespace surefoot::io {

/// Values in the order in which their keys first came.
template <class Key, class Value>
class Ordered {
 public:
  Value& operator[](const Key& key) {
    const auto [place, fresh] = indices_.try_emplace(key, entries_.size());
    if (fresh) entries_.emplace_back(key, Value{});
    return entries_[place->second].second;
  }
  const std::vector<std::pair<Key, Value>>& entries() const { return entries_; }

 private:
  std::map<Key, std::size_t> indices_;
  std::vector<std::pair<Key, Value>> entries_;
};

}  // namespace surefoot::io
