#include "program.hpp"

#include <algorithm>
#include <cstdlib>
#include <random>

#include "surefoot/io/files.hpp"

#ifndef _WIN32
#include <sys/wait.h>
#endif

namespace surefoot::program_test {

void Program::SetUp() {
  std::random_device random;
  do {
    folder_ = std::filesystem::temp_directory_path() / ("surefoot-" + std::to_string(random()));
  } while (!std::filesystem::create_directory(folder_));
}

void Program::TearDown() {
  std::filesystem::remove_all(folder_);
}

Outcome Program::run(const std::string& arguments) const {
  const std::string line = "\"" + folder_.string() + "\" && \"" SUREFOOT_PROGRAM "\" " + arguments +
                           " >stdout.txt 2>stderr.txt";
#ifdef _WIN32
  const int code = std::system(("cd /d " + line).c_str());
#else
  const int status = std::system(("cd " + line).c_str());
  const int code = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
#endif
  Outcome outcome{code, read("stdout.txt"), read("stderr.txt")};
  std::erase(outcome.out, '\r');
  std::erase(outcome.err, '\r');
  return outcome;
}

void Program::write(const std::string& name, std::string_view text) const {
  ASSERT_TRUE(write_file(path(name), text));
}

std::string Program::read(const std::string& name) const {
  const Result<std::string> text = read_file(path(name));
  EXPECT_TRUE(text) << text.error().message;
  return text ? *text : "";
}

void Program::expect_refused(const std::string& arguments,
                             const std::vector<std::string>& words) const {
  const Outcome outcome = run(arguments);
  EXPECT_EQ(outcome.exit_code, 2) << arguments;
  EXPECT_EQ(outcome.out, "") << arguments;
  for (const std::string& word : words) {
    EXPECT_NE(outcome.err.find(word), std::string::npos)
        << arguments << ": no \"" << word << "\" in: " << outcome.err;
  }
}

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts(1);
  for (const char letter : text) {
    if (letter == separator) {
      parts.emplace_back();
    } else {
      parts.back() += letter;
    }
  }
  return parts;
}

std::vector<std::string> column(const std::string& trace, std::string_view name) {
  const std::vector<std::string> lines = split(trace, '\n');
  const std::vector<std::string> names = split(lines[0], ',');
  const auto index = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
  std::vector<std::string> values;
  for (std::size_t i = 1; i + 1 < lines.size(); ++i)
    values.push_back(split(lines[i], ',').at(index));
  return values;
}

}  // namespace surefoot::program_test
