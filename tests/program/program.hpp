#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace surefoot::program_test {

struct Outcome {
  int exit_code = -1;
  std::string out{};
  std::string err{};
};

/// Runs the built `surefoot` as a user would, in a folder of its own.
class Program : public testing::Test {
 protected:
  void SetUp() override;
  void TearDown() override;

  /// `arguments` goes to the shell as it is.
  Outcome run(const std::string& arguments) const;

  std::filesystem::path path(const std::string& name) const { return folder_ / name; }
  void write(const std::string& name, std::string_view text) const;
  std::string read(const std::string& name) const;

  /// Expects exit 2, nothing on standard output, and each of `words` on standard error.
  void expect_refused(const std::string& arguments, const std::vector<std::string>& words) const;

 private:
  std::filesystem::path folder_;
};

std::vector<std::string> split(const std::string& text, char separator);

/// One column of a CSV trace, from row 0.
std::vector<std::string> column(const std::string& trace, std::string_view name);

}  // namespace surefoot::program_test
