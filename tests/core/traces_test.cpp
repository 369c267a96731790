// The classic presets against step-by-step models of the controllers that they reproduce.
#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>

#include "support/stage.hpp"

namespace surefoot::testing {
namespace {

const char* const trace_folder = SUREFOOT_SOURCE_DIR "/tests/data/traces";

std::vector<std::string> trace_names() {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(trace_folder)) {
    const std::filesystem::path& path = entry.path();
    if (path.extension() != ".csv") continue;
    names.push_back(path.parent_path().filename().string() + "/" + path.stem().string());
  }
  std::sort(names.begin(), names.end());
  return names;
}

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

class Trace : public ::testing::TestWithParam<std::string> {};

TEST_P(Trace, MatchesTheReference) {
  const std::vector<std::string> name = split(GetParam(), '/');
  Stage stage(*preset(name[1].starts_with("shipped") ? name[0] + "-shipped" : name[0]));
  stage.floor();
  if (name[1].starts_with("wall_")) {
    const std::map<std::string, double> faces{
        {"lantern", 115}, {"climber", 66}, {"glider", 3.7}, {"runner", 48}};
    stage.box(faces.at(name[0]), 0, faces.at(name[0]) + 100, 10'000);
  }
  stage.spawn(0, 0);

  std::ifstream file(std::string(trace_folder) + "/" + GetParam() + ".csv");
  std::string line;
  std::getline(file, line);
  int rows = 0;
  for (; std::getline(file, line); ++rows) {
    const std::vector<std::string> cells = split(line, ',');
    Buttons held = 0;
    for (const std::string& each : split(cells[1], '+')) held |= find_button(each).value();
    if (rows > 0) stage.step(held);
    ASSERT_NEAR(stage.x(), std::stod(cells[2]), 1e-4) << line;
    ASSERT_NEAR(-stage.height(), std::stod(cells[3]), 1e-4) << line;
    ASSERT_NEAR(stage.velocity().x, std::stod(cells[4]), 1e-4) << line;
    ASSERT_NEAR(-stage.velocity().y, std::stod(cells[5]), 1e-4) << line;
  }
  EXPECT_GT(rows, 20);
}

INSTANTIATE_TEST_SUITE_P(Classic, Trace, ::testing::ValuesIn(trace_names()));

TEST(Traces, AreAllPresent) {
  EXPECT_EQ(trace_names().size(), 24U);
}

}  // namespace
}  // namespace surefoot::testing
