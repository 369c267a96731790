#include <array>
#include <string>

#include "c/callbacks.hpp"
#include "c/conversions.hpp"
#include "c/handles.hpp"
#include "game/game_data.hpp"

using namespace surefoot;
using namespace surefoot::c;

namespace {

const surefoot_game* running_game_handle() {
  static const auto* const handle =
      static_cast<const surefoot_game*>(add_object(std::make_shared<surefoot_game>()));
  return handle;
}

class CallbackLogic final : public Logic {
 public:
  CallbackLogic(UserData data, const surefoot_logic& given)
      : data_(std::move(data)), given_(given), name_(need_text(given.name, "the logic's name")) {
    if (given.step == nullptr) fail(SUREFOOT_INVALID, "the logic's step is null");
  }

  const UserData& data() const { return data_; }

  std::string_view name() const override { return name_; }
  std::size_t memory_size() const override { return given_.memory_size; }
  std::size_t searched_size() const override { return given_.searched_size; }

  void step(LogicContext& context) const override {
    std::array<surefoot_input, detail::most_players> inputs;
    for (std::size_t i = 0; i < context.inputs.size(); ++i) inputs[i] = to_c(context.inputs[i]);
    surefoot_logic_context seen{sizeof seen,           game_,
                                inputs.data(),         context.inputs.size(),
                                context.memory.data(), context.memory.size()};
    const CallbackScope scope(&seen, nullptr, &context);
    if (given_.step(data_.pointer(), &seen) != SUREFOOT_OK)
      data_.note_failure("logic", name_, "failed");
  }

 private:
  UserData data_;
  surefoot_logic given_;
  std::string name_;
  const surefoot_game* game_ = running_game_handle();
};

LogicContext& running_logic(const surefoot_logic_context* context) {
  const CallbackScope* scope = CallbackScope::current();
  if (scope == nullptr || scope->logic == nullptr || scope->context != context) {
    fail(SUREFOOT_INVALID, "the context is not that of a logic that is running on this thread");
  }
  return *scope->logic;
}

}  // namespace

std::shared_ptr<const Logic> surefoot::c::logic_from(const surefoot_logic* given) {
  if (given == nullptr) return nullptr;
  need_sized(given, "logic");
  UserData data(given->user, given->release, given->thread_safe != 0);
  return std::make_shared<const CallbackLogic>(std::move(data), *given);
}

const UserData& surefoot::c::user_data_of(const Logic& logic) {
  return static_cast<const CallbackLogic&>(logic).data();
}

surefoot_status surefoot_logic_defaults(surefoot_logic* logic, size_t struct_size) {
  return give_defaults(__func__, logic, struct_size, blank<surefoot_logic>());
}

surefoot_status surefoot_logic_apply(surefoot_logic_context* context,
                                     const surefoot_command* command) {
  return guarded(__func__, [&] {
    LogicContext& logic = running_logic(context);
    const surefoot_command& given = need_sized(command, "command");
    // This way needs no string, and so allocates nothing.
    check(given.type == SUREFOOT_COMMAND_SET_FLAG
              ? logic.set_flag(need_text(given.name, "the flag's name"), given.on != 0)
              : logic.apply(command_from(given)));
  });
}

surefoot_status surefoot_logic_drive(surefoot_logic_context* context, uint32_t character,
                                     const surefoot_input* input) {
  return guarded(__func__, [&] {
    LogicContext& logic = running_logic(context);
    need_index(character, logic.game.character_count(), "character");
    if (character < logic.game.player_count()) {
      fail(SUREFOOT_INVALID,
           "character " + std::to_string(character) + " is a player, and cannot be driven");
    }
    logic.drive(character, from_c(need(input, "input")));
  });
}
