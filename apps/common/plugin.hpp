#pragma once

#include <string>

#include "common/command.hpp"
#include "surefoot/game/plugin.hpp"

// A shared library stays loaded for the life of the process, so there is one plugin for all of it.
namespace surefoot::app {

/// --plugin.
void declare_plugin(Arguments& arguments);
/// Loads the library that --plugin names, if it was given. Call it once, after parsing.
Status load_plugin();

/// Returns the end of an error about a recording whose ability or logic the program lacks.
const char* missing_code_advice();

/// What --plugin names, or nothing.
const std::string& plugin_file();
/// It is empty without --plugin.
const Plugin& plugin();

}  // namespace surefoot::app
