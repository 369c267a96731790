#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "base/space.hpp"

// All that the walking logic knows of a physics world.
namespace surefoot::detail::on_jolt {

/// A list that never allocates. Adding to a full one does nothing.
template <class Item, std::size_t Capacity>
class ShortList {
 public:
  ShortList() {}  // NOLINT(modernize-use-equals-default): the storage is left as it is.
  /// A copy costs only as much as the list holds.
  ShortList(const ShortList& other) {
    for (const Item& item : other) add(item);
  }
  ShortList& operator=(const ShortList& other) {
    if (this == &other) return *this;
    size_ = other.size_;
    for (std::size_t i = 0; i < size_; ++i) std::construct_at(&items_[i], other.items_[i]);
    return *this;
  }
  ~ShortList() = default;

  void add(const Item& item) {
    if (!full()) std::construct_at(&items_[size_++], item);
  }
  void remove(std::size_t index) { items_[index] = items_[--size_]; }
  void clear() { size_ = 0; }

  bool has(const Item& item) const { return std::find(begin(), end(), item) != end(); }
  bool empty() const { return size_ == 0; }
  bool full() const { return size_ == Capacity; }
  std::size_t size() const { return size_; }
  Item& operator[](std::size_t index) { return items_[index]; }
  const Item& operator[](std::size_t index) const { return items_[index]; }
  Item* begin() { return items_; }
  Item* end() { return items_ + size_; }
  const Item* begin() const { return items_; }
  const Item* end() const { return items_ + size_; }

 private:
  std::size_t size_ = 0;
  union {
    Item items_[Capacity];
  };
};

struct Capsule {
  double radius = 0;
  double height = 0;
};

enum class Mobility : std::uint8_t { fixed, kinematic, dynamic };

/// The nearest point of one convex piece or triangle.
struct Touch {
  std::uint32_t body = 0;
  std::uint32_t part = 0;
  std::uint32_t obstacle = 0;  ///< The surroundings' own index.
  Mobility mobility = Mobility::fixed;
  Vec3 point{};
  Vec3 normal{};   ///< Toward the capsule.
  double gap = 0;  ///< Negative in an overlap.
};

using Touches = ShortList<Touch, 48>;

/// A wall leans by at most 15 degrees, and is not a dynamic body.
inline bool is_wall(const Touch& touch) {
  constexpr double sine_of_lean = 0.26;
  return touch.mobility != Mobility::dynamic && std::abs(touch.normal.y) <= sine_of_lean;
}

struct Tread {
  double height = 0;
  Vec3 normal{};
};

class Surroundings {
 public:
  /// All within `margin` of the capsule; if there are too many, the nearest.
  virtual void touches(Vec3 feet, Capsule capsule, double margin, Touches& found) const = 0;
  /// A quick test. If it passes, nothing is within `margin` of the capsule.
  virtual bool is_far_from_all(Vec3 feet, Capsule capsule, double margin) const = 0;
  /// The first surface straight down, unless `from` is inside something.
  virtual std::optional<Tread> look_down(Vec3 from, double distance) const = 0;
  /// Differs from the touch's own normal at an edge or a corner.
  virtual Vec3 face_normal(const Touch& touch) const = 0;
  virtual Vec3 velocity_at(const Touch& touch) const = 0;

 protected:
  ~Surroundings() = default;
};

}  // namespace surefoot::detail::on_jolt
