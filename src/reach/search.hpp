#pragma once

#include <map>
#include <set>
#include <tuple>
#include <vector>

#include "reach/stretch.hpp"
#include "reach/survey.hpp"

namespace surefoot::reach::detail {

/// What the searches of one check share.
struct Expedition {
  const Course& course;
  Meter& meter;
  double resolution;
  Repertoire repertoire{course};
  Crew crew{course, meter.threads()};
  std::optional<Measurements> limits{};  ///< Measured when first needed.
  std::size_t bytes_held = 0;            ///< By a search that waits for the present one.

  bool stopped(std::size_t bytes = 0);
};

/// The inputs from one moment to another.
struct Way {
  Strokes strokes{};
  std::vector<Window> windows{};

  void append(const Strokes& more, std::span<const Window> their_windows);
};

/// Whether solid ground shuts a target off from everywhere that has been reached.
bool walled_in(const Expedition& expedition, Spot target);

/// Spreads from one moment over the ledges, by the cheapest means first:
///  1. `survey` tries the usual manoeuvres from each ledge reached,
///  2. a `Flood` tries all inputs,
///  3. the tuning's longest and highest jumps are played from each end of each ledge,
///  4. near misses are stretched,
///  5. and, if a target is still missing, a finer flood starts from the ledges nearest to it.
/// Each spot is settled once, in the order of the tightest window on the way to it.
class Search {
 public:
  enum class Manner : std::uint8_t {
    forgiving,
    hurried,  ///< The quickest way, for platforms that go only once.
    anyhow,   ///< No windows are measured.
  };

  /// With `wanted`, which is by spot, it ends at the first of those.
  Search(Expedition& expedition, const Moment& start, Manner manner, std::vector<bool> wanted = {});

  /// Windows of this many steps are good enough, which spares a search for wider ones.
  void be_content_with(int window);

  void end_with_last_target() { targets_only_ = true; }

  /// Returns the wanted spot that it reached.
  std::optional<Spot> run();

  bool reached(Spot spot) const { return arrival_at_[spot] != none; }
  /// In the order in which they were reached.
  std::vector<Spot> ledges_reached() const;
  // These are for a spot that was reached.
  Way way_to(Spot spot) const { return way_of(arrival_at_[spot]); }
  const Moment& moment_at(Spot spot) const { return arrivals_[arrival_at_[spot]].moment; }
  std::vector<Spot> spots_before(Spot spot) const;

  const std::vector<Flood::Haunt>& haunts() const { return flood_.haunts(); }
  Way way_to(const Flood::Haunt& haunt) const;
  /// Pairs of a ledge and a spot that was reached straight from it.
  const std::set<std::pair<Spot, Spot>>& links() const { return links_; }
  /// For a target that was not reached.
  Approach closest(Spot target) const;
  std::size_t bytes() const;

 private:
  static constexpr std::uint32_t none = ~0U;

  struct Arrival {
    std::uint32_t parent = none;
    Leg leg{};
    Moment moment{};
    int tightest = 0;  ///< On the whole way here, up to `easy_seconds`.
    double cost = 0;
  };
  struct Offer {
    Arrival arrival;
    bool rough;  ///< It has needless inputs.
    bool proven = false;
  };
  using Rank = std::tuple<bool, int, double, std::uint64_t>;

  void offer(std::uint32_t parent, Leg leg, int presses, int window, bool rough);
  void enqueue(Offer offer);
  bool prove(Simulator& sim, Offer& offer, bool polish) const;
  void prove_first_offers();
  bool settle_next(int least_window);
  void settle(Arrival arrival);
  void open(Spot ledge);
  void offer_falls();
  void settle_targets_at_once();
  void link(Spot from, Spot to);
  Way way_of(std::uint32_t arrival) const;

  // In search_deeper.cpp.
  void spread(Flood& flood, std::size_t most_nodes);
  bool try_calmer();
  bool try_stunts();
  bool try_near_misses();
  bool try_finer();
  std::vector<const Flood::Sample*> nearest_samples(
      Spot spot, std::span<const Flood::Sample* const> among) const;
  std::vector<Spot> missing_targets();

  Expedition& expedition_;
  const Course& course_;
  Manner manner_;
  std::vector<bool> wanted_;
  bool targets_only_ = false;
  int easy_;
  int comfortable_;

  std::vector<Arrival> arrivals_;
  std::vector<std::uint32_t> arrival_at_;
  std::multimap<Rank, Offer> offers_;
  std::uint64_t offers_made_ = 0;
  std::size_t ledges_opened_ = 0;
  Claims claims_;
  std::set<std::pair<Spot, Spot>> links_;
  std::optional<Spot> found_;

  Flood flood_;
  Flood fine_;
  std::size_t stunts_done_ = 0;     ///< Of `arrivals_`.
  std::vector<bool> in_fine_;       ///< By arrival.
  std::set<std::uint32_t> calmed_;  ///< Arrivals.
  std::set<std::pair<Spot, Flood::NodeId>> stretched_;
  std::map<Spot, Approach> closest_;
  std::map<Spot, bool> walled_in_;
};

}  // namespace surefoot::reach::detail
