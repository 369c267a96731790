#include <clocale>
#include <locale>

#include "fixtures.hpp"
#include "surefoot/io/tuning_file.hpp"

#ifdef __linux__
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#endif

namespace surefoot::io_test {
namespace {

namespace fs = std::filesystem;

TEST(Files, WritingReplacesTheContentAndLeavesNothingElse) {
  const Folder folder;
  const fs::path file = folder.write("new/deep/näme.txt", "first");
  ASSERT_TRUE(write_file(file, std::string_view("a\0b", 3)));
  EXPECT_EQ(*read_file(file), std::string_view("a\0b", 3));
  EXPECT_EQ(std::distance(fs::directory_iterator(file.parent_path()), {}), 1);
}

TEST(Files, WritingFollowsALinkAndKeepsPermissions) {
  const Folder folder;
  const fs::path real = folder.write("real.txt", "old");
  fs::permissions(real, fs::perms::owner_read | fs::perms::owner_write);
  const fs::perms before = fs::status(real).permissions();
  std::error_code problem;
  fs::create_symlink(real, folder / "link.txt", problem);
  if (problem) GTEST_SKIP() << "no symbolic links here";
  ASSERT_TRUE(write_file(folder / "link.txt", "new"));
  EXPECT_EQ(*read_file(real), "new");
  EXPECT_TRUE(fs::is_symlink(folder / "link.txt"));
  EXPECT_EQ(fs::status(real).permissions(), before);
}

TEST(Files, FailuresNameTheFile) {
  const Folder folder;
  EXPECT_TRUE(fails_with(read_file(folder / "absent.txt"), {"absent.txt", "cannot read"}));
  EXPECT_EQ(read_file(folder / "absent.txt").error().code, ErrorCode::not_found);
  EXPECT_TRUE(fails_with(read_file(folder / ""), {"folder"}));
  EXPECT_TRUE(fails_with(write_file(folder / "yard.tmx/inside", "x"), {"inside", "cannot write"}));
  fs::resize_file(folder.write("huge", ""), (256U << 20U) + 1);
  EXPECT_TRUE(fails_with(read_file(folder / "huge"), {"huge", "256 MB"}));
}

TEST(Files, QuotingKeepsTextAsText) {
  EXPECT_EQ(json_quoted("a\"b\\\n{}é"), "\"a\\\"b\\\\\\n{}é\"");
  EXPECT_EQ(json_quoted("\xFF"), "\"\xEF\xBF\xBD\"");
}

std::string as_utf16(std::string_view ascii) {
  std::string text = "\xFF\xFE";
  for (const char c : ascii) text.append({c, '\0'});
  return text;
}

TEST(SavedFiles, MarksAndLineEndingsChangeNothing) {
  for (const char* name : {"tiled/yard.tmx", "tiled/yard.tmj"}) {
    const std::string clean = fixture_text(name);
    const Level wanted = load_text(clean)->level;
    for (const std::string& saved : {"\xEF\xBB\xBF" + clean, replaced(clean, "\n", "\r\n"),
                                     "\n  " + clean + "\n\n", as_utf16(clean)}) {
      EXPECT_EQ(load_text(saved)->level, wanted) << name;
    }
  }
}

TEST(SavedFiles, NumbersAndFlagsMayBeStrings) {
  const std::string clean = fixture_text("tiled/yard.tmj");
  std::string saved = replaced(clean, "\"tilewidth\":8", "\"tilewidth\":\"8\"");
  saved = replaced(saved, "\"visible\":false", "\"visible\":\"False\"");
  saved = replaced(saved, "\"x\":96", "\"x\":\" 96.0 \"");
  EXPECT_EQ(load_text(saved)->level, load_text(clean)->level);
  EXPECT_TRUE(fails_with(load_text(replaced(clean, "\"x\":96", "\"x\":\"96,5\"")),
                         {"objects[1].x", "decimal point", "96,5"}));
}

TEST(SavedFiles, PathsAreFoundHoweverTheyWereWritten) {
  const Folder folder;
  const std::string map = fixture_text("tiled/cellar.tmx");
  folder.write("Tile Sets/Ötzi.tsx",
               replaced(fixture_text("tiled/sheet.tsx"), "sheet.png", "..\\SHEET.PNG"));
  for (const char* path : {"Tile Sets/Ötzi.tsx", ".\\Tile Sets\\Ötzi.tsx", "tile sets/ötzi.TSX",
                           R"(C:\Users\me\game\Tile Sets\Ötzi.tsx)"}) {
    LoadReport report;
    const Result<LoadedLevel> loaded =
        load_level(folder.write("a.tmx", replaced(map, "sheet.tsx", path)), {}, &report);
    ASSERT_TRUE(loaded) << loaded.error().message;
    EXPECT_EQ(loaded->counts.solid, 3U);
    EXPECT_TRUE(loaded->art.images.at(0).found);
    EXPECT_EQ(report.files.size(), 3U);
    EXPECT_EQ(report.warnings.size(), 0U);
  }
}

TEST(SavedFiles, TwoFilesThatDifferOnlyInCaseAreAmbiguous) {
  const Folder folder;
  if (fs::exists(folder / "SHEET.tsx")) GTEST_SKIP() << "this file system ignores case";
  folder.write("SHEET.tsx", fixture_text("tiled/sheet.tsx"));
  const std::string map = replaced(fixture_text("tiled/cellar.tmx"), "sheet.tsx", "Sheet.tsx");
  EXPECT_TRUE(fails_with(load_level(folder.write("a.tmx", map)),
                         {"SHEET.tsx", "sheet.tsx", "letter case"}));
}

TEST(SavedFiles, TheLocaleChangesNothing) {
  struct Commas : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\3"; }
  };
  const auto read_all = [] {
    return *format_level(load_level(fixture("own/everything.level.json"))->level) +
           *format_level(load_level(fixture("tiled/farm.world"))->level) +
           format_tuning(*load_tuning(fixture("own/heavy.tuning.json")));
  };
  const std::string wanted = read_all();
  const std::locale before = std::locale::global(std::locale(std::locale::classic(), new Commas));
  std::setlocale(LC_NUMERIC, "de_DE.UTF-8");  // Where it is installed.
  const std::string got = read_all();
  std::setlocale(LC_NUMERIC, "C");
  std::locale::global(before);
  EXPECT_EQ(got, wanted);
}

TEST(Files, AReadOnlyFileIsNotReplaced) {
  const Folder folder;
  const std::filesystem::path file = folder.write("kept.txt", "old");
  std::filesystem::permissions(file, std::filesystem::perms::owner_read);
  EXPECT_TRUE(fails_with(write_file(file, "new"), {"kept.txt", "read-only"}));
  EXPECT_EQ(*read_file(file), "old");
  std::filesystem::permissions(file, std::filesystem::perms::owner_all);
}

#ifdef __linux__
TEST(Files, AnInterruptedWriteLeavesNoTemporaryFile) {
  const Folder folder;
  const std::filesystem::path file = folder.write("out/big.bin", "old");
  const std::string bytes(std::size_t{16} << 20U, 'x');
  const auto files_there = [&] {
    return std::distance(std::filesystem::directory_iterator(folder / "out"), {});
  };
  const pid_t writer = fork();
  if (writer == 0) {
    std::signal(SIGINT, SIG_DFL);
    while (write_file(file, bytes)) {
    }
    _exit(1);
  }
  int status = 0;
  while (files_there() == 1) ASSERT_EQ(waitpid(writer, &status, WNOHANG), 0);
  kill(writer, SIGINT);
  waitpid(writer, &status, 0);
  EXPECT_TRUE(WIFSIGNALED(status));
  EXPECT_EQ(files_there(), 1);
}
#endif

}  // namespace
}  // namespace surefoot::io_test
