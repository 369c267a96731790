// Libraries that the program must refuse. ENTRY is the name that this one exports.
#include "surefoot/game/plugin.hpp"

extern "C" SUREFOOT_DETAIL_EXPORT const surefoot::detail::PluginEntry* ENTRY() {
  static const surefoot::detail::PluginEntry entry{"Surefoot 0.1.0"};
  return &entry;
}
