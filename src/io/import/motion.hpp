#pragma once

#include <map>
#include <string>

#include "io/import/rules.hpp"

namespace surefoot::io {

/// Whether the object's properties, with those that it inherits, describe a motion.
bool has_motion(const Item& item);

struct Motion {
  Path path{};  ///< From where the object is drawn.
  std::string why{};
  bool is_guessed = false;        ///< Nothing but the room around it says where it goes.
  SourceObject* route = nullptr;  ///< The line or mark that it follows.
};

/// Works out how the objects of one level move, from any of the schemes that games use.
class MotionFinder {
 public:
  explicit MotionFinder(SourceLevel& level);

  /// `box` is around the object. With no sign of a motion, the path has one waypoint.
  Motion find(const Item& item, const Rect& box) const;

 private:
  struct Route {
    std::vector<Vec2> offsets{};
    std::string why{};
    PathMode mode = PathMode::ping_pong;
    std::optional<double> speed{};
    SourceObject* object = nullptr;
  };

  static Route along(const Item& line, Vec2 start, std::string why);
  Route by_reference(const Item& item, const Rect& box) const;
  Route by_nearby_line(const Item& item, const Rect& box) const;
  static Route by_boundaries(const Item& item, const Rect& box);
  static Route by_distance(const Item& item);
  static Route by_free_room(const Item& item, const Rect& box);
  static void read_pace(const Item& item, const Route& route, Motion& motion);

  std::map<std::string_view, Item> by_id_;
  std::map<std::string_view, Item> by_name_;
  std::vector<Item> spare_lines_;
};

}  // namespace surefoot::io
