#include "surefoot/io/input_script.hpp"

#include "fixtures.hpp"

namespace surefoot::io_test {
namespace {

TEST(InputScript, GivesAnInputForEachStep) {
  const std::vector<Input> steps = *load_input_script(fixture("own/hop.inputs"));
  ASSERT_EQ(steps.size(), 46U);
  EXPECT_EQ(steps[29].held, button::right);
  EXPECT_EQ(steps[30].held, button::right | button::jump);
  EXPECT_EQ(steps[31], Input{});
  EXPECT_EQ(steps[45], (Input{.stick = {0.5, -1}, .look = {2, 0}}));
}

TEST(InputScript, TakesWhatPeopleType) {
  const std::vector<Input> wanted = *parse_input_script("2 right+jump\n1");
  for (const char* text : {"\xEF\xBB\xBF"
                           "2 right+jump\r\n1\r\n",
                           " 2\tRight + JUMP # go\r\r1\r0 left", "2\xC2\xA0right, jump\n\n1"}) {
    EXPECT_EQ(*parse_input_script(text), wanted) << text;
  }
}

TEST(InputScript, ReadsBackWhatItWrites) {
  const std::vector<Input> steps{{.held = button::left},
                                 {.held = button::left},
                                 {},
                                 {button::user(3), button::dash, {0.1, -1.0 / 3}, {1e-9, 400}}};
  EXPECT_TRUE(format_input_script(steps).starts_with("2 left\n1\n"));
  EXPECT_EQ(*parse_input_script(format_input_script(steps)), steps);
}

TEST(InputScript, MistakesNameTheLine) {
  const auto bad = [](const char* text) { return parse_input_script(text, "run.txt"); };
  EXPECT_TRUE(fails_with(bad("1\r\n\r\n3 jmup"), {"run.txt:3", "did you mean \"jump\""}));
  for (const char* text : {"right", "-1 right", "1.5", "1.000 left"}) {
    EXPECT_TRUE(fails_with(bad(text), {"run.txt:1", "count"})) << text;
  }
  EXPECT_TRUE(fails_with(bad("1 stick=0,5,1"), {"two numbers"}));
  EXPECT_TRUE(fails_with(bad("1 stick=2,0"), {"-1 to 1"}));
  EXPECT_TRUE(fails_with(bad("99999999999999999999999 left"), {"2 million"}));
}

}  // namespace
}  // namespace surefoot::io_test
