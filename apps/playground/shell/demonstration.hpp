#pragma once

#include "playground/shell/shell.hpp"

namespace surefoot::playground {

/// Says why there is no window, plays the script or a tour instead, and draws a picture of the run.
/// With `narrate`, it prints what happened.
Status demonstrate(const Error& reason, Session& session, const ShellOptions& options,
                   bool narrate);

}  // namespace surefoot::playground
