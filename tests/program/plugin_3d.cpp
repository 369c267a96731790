// A plugin for 3D: its one ability rises at 2 m/s while up is held.
#include "surefoot/game/plugin.hpp"
#include "surefoot/jolt/ability3d.hpp"

namespace {

class Balloon final : public surefoot::Ability3d {
 public:
  std::string_view name() const override { return "balloon"; }

  void before_3d(surefoot::AbilityContext3d& context) const override {
    context.take_control = (context.input.held & surefoot::button::up) != 0;
    if (context.take_control) context.velocity = {0, 2, 0};
  }
};

surefoot::Plugin make_plugin() {
  return {.abilities = {std::make_shared<Balloon>()}};
}

}  // namespace

SUREFOOT_PLUGIN(make_plugin)
