#pragma once

#include <gtest/gtest.h>

#include <chrono>
#include <filesystem>
#include <random>
#include <string>

#include "playground/session/session.hpp"
#include "surefoot/io/files.hpp"
#include "surefoot/io/input_script.hpp"

namespace surefoot::playground {

/// A folder for a test's files.
class Desk : public testing::Test {
 protected:
  void SetUp() override { std::filesystem::create_directories(folder); }
  void TearDown() override { std::filesystem::remove_all(folder); }

  /// Each save gets a later time, however coarse the file system's clock is.
  std::string save(const std::string& name, std::string_view text) {
    EXPECT_TRUE(write_file(folder / name, text));
    std::filesystem::last_write_time(folder / name, saved_at += std::chrono::seconds(2));
    return path_text(folder / name);
  }

  const std::filesystem::path folder = std::filesystem::temp_directory_path() /
                                       ("surefoot-desk-" + std::to_string(std::random_device{}()));
  std::filesystem::file_time_type saved_at = std::filesystem::file_time_type::clock::now();
};

inline std::unique_ptr<Session> session_in(std::string_view room) {
  return *Session::make({.room = *find_room(room)}, {});
}

inline void play_script(Session& session, std::string_view script) {
  for (const Input& input : *parse_input_script(script)) session.single_step(input);
}

}  // namespace surefoot::playground
