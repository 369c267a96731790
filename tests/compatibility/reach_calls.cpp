#include "compatibility/yard.hpp"
#include "surefoot/reach/check.hpp"
#include "surefoot/reach/navigation.hpp"

namespace surefoot::compatibility {
namespace {

TEST(Release1, Checker) {
  const reach::CheckOptions options{.budget = {.threads = 1}, .resolution = 2, .traps = false};
  const reach::Report report = *reach::check(yard(), *preset("lantern"), options);
  EXPECT_EQ(name(report.ending), "ran_dry");
  ASSERT_TRUE(report.targets.at(1).route);
  const reach::Press* press = report.targets[1].route->tightest();
  EXPECT_TRUE(press == nullptr || (press->window() > 0 && report.hardest() != nullptr));
  EXPECT_TRUE(reach::compare(report, report)->lost.empty());
}

TEST(Release1, Bots) {
  World world = *make_world(yard(), 60);
  Character bot = *Character::spawn(world, *preset("lantern"), {1, 0});
  const reach::NavGraph graph = *reach::NavGraph::build(world, bot.motor(), {{0, -4}, {12, 1}});
  const std::uint32_t floor = graph.node_at(world, {1, 0}).value();
  EXPECT_TRUE(graph.connects(floor, floor) && graph.links().size() < graph.nodes().size());
  reach::Pilot pilot(graph);
  pilot.go_to({9, 0}, 0.25);
  bool planned = false;
  for (int i = 0; i < 200; ++i) {
    bot.step(world, pilot.next(world, bot));
    planned |= !pilot.planned_path().empty();
  }
  EXPECT_TRUE(planned);
  EXPECT_EQ(pilot.status(), reach::PilotStatus::arrived);
  pilot.stop();
  EXPECT_EQ(pilot.next(world, bot), Input{});
}

}  // namespace
}  // namespace surefoot::compatibility
