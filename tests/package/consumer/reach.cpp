#include "surefoot/motor/presets.hpp"
#include "surefoot/reach/check.hpp"

int main() {
  using namespace surefoot;
  const Level level{.spawn = {1, 0},
                    .shapes = {{corners({{0, 0}, {6, 1}})}},
                    .markers = {{.kind = MarkerKind::goal, .area = {{4, -1}, {5, 0}}}}};
  const Result<reach::Report> report = reach::check(level, *preset("lantern"), {.traps = false});
  return report->targets.at(0).route ? 0 : 1;
}
