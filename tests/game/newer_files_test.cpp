// Files from a later version of Surefoot, forged with types that have more than today's.
#include <gtest/gtest.h>

#include "serial/base_fields.hpp"
#include "serial/reader.hpp"
#include "serial/writer.hpp"

namespace surefoot::detail {
namespace {

enum class OldColour : std::uint8_t { red, green };
enum class NewColour : std::uint8_t { red, green, blue };

struct OldLamp {
  OldColour colour = OldColour::red;
};
struct NewLamp {
  NewColour colour = NewColour::red;
  double watts = 40;
  friend bool operator==(const NewLamp&, const NewLamp&) = default;
};
struct Room {
  std::vector<NewLamp> lamps{};
  std::optional<NewLamp> spare{};
  friend bool operator==(const Room&, const Room&) = default;
};

}  // namespace

SUREFOOT_ENUM(OldColour, green, 2);
SUREFOOT_ENUM(NewColour, blue, 2);

SUREFOOT_FIELDS(OldLamp) {
  FIELD(colour);
}
SUREFOOT_FIELDS(NewLamp) {
  FIELD(colour);
  ADDED_FIELD(watts);
}
SUREFOOT_FIELDS(Room) {
  FIELD(lamps);
  ADDED_FIELD(spare);
}

namespace {

template <class Read, class Written>
Result<Read> write_and_read(const Written& written) {
  Writer writer;
  writer.field(written);
  const ByteList file = writer.seal(game_file);
  Reader reader = *Reader::open(game_file, file);
  Read read;
  reader.field(read);
  if (const Status status = reader.finish(); !status) return status.error();
  return read;
}

TEST(NewerFiles, OpenIfTheyUseNothingNew) {
  const Result<OldLamp> lamp = write_and_read<OldLamp>(NewLamp{NewColour::green});
  ASSERT_TRUE(lamp);
  EXPECT_EQ(lamp->colour, OldColour::green);
}

TEST(NewerFiles, AnUnknownFieldIsNamed) {
  const std::string message = write_and_read<OldLamp>(NewLamp{.watts = 60}).error().message;
  EXPECT_TRUE(
      message.ends_with("it is from a newer version of Surefoot, and holds the field "
                        "\"NewLamp.watts\", which this one does not know"))
      << message;
}

TEST(NewerFiles, AnUnknownEnumeratorSaysThatTheFileIsNewer) {
  const std::string message = write_and_read<OldLamp>(NewLamp{NewColour::blue}).error().message;
  EXPECT_NE(message.find("it is from a newer version of Surefoot"), std::string::npos) << message;
}

TEST(AddedFields, StayWithTheirOwnItemAndMayHoldOthers) {
  const Room room{.lamps = {{}, {.watts = 60}, {}, {NewColour::blue, 0}},
                  .spare = NewLamp{NewColour::green, 25}};
  EXPECT_EQ(*write_and_read<Room>(room), room);
  const Room last_only{.lamps = {{}, {}}, .spare = NewLamp{.watts = 25}};
  EXPECT_EQ(*write_and_read<Room>(last_only), last_only);
}

}  // namespace
}  // namespace surefoot::detail
