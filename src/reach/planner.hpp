#pragma once

#include <optional>
#include <span>

#include "reach/flood.hpp"
#include "reach/nav_data.hpp"

namespace surefoot::reach::detail {

/// Works out a pilot's next few inputs by playing them on a copy. It remembers nothing.
class Planner {
 public:
  explicit Planner(const NavData& graph) : graph_(graph), pool_(graph.terrain, 1) {}

  Simulator& simulator() { return pool_.simulator(); }

  /// Along the ledge towards `x`, which on a platform is relative to it, for a short while or until
  /// at rest there. Empty if the body is there already.
  Inputs walk(const Moment& now, Spot ledge, double x, double tolerance);

  /// From the link's first node to its second.
  std::optional<Inputs> cross(const Moment& now, std::uint32_t link);

  /// From the air, water or a dangerous floor to the node with the least cost, by node.
  std::optional<Inputs> land(const Moment& now, std::span<const double> costs);

 private:
  std::optional<double> resting_x(const Moment& from, Spot ledge, Inputs* inputs);
  std::optional<Inputs> flood_to(Flood& flood, const Moment& now, const Claims& claims);

  const NavData& graph_;
  WorkerPool pool_;
};

}  // namespace surefoot::reach::detail
