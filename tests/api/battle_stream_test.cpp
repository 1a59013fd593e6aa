// What needs no Showdown to compare with. tests/showdown has the rest.
#include "api/battle_stream.hpp"

#include <gmock/gmock.h>

namespace thickclub {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kStart = R"(>start {"formatid":"gen2ou"})";
constexpr std::string_view kP1 = R"(>player p1 {"team":"Mew||||tackle|||||||]Abra||||splash|||||||"})";
constexpr std::string_view kP2 = R"(>player p2 {"team":"Snorlax||||tackle|||||||"})";

std::string send(BattleStream& stream, std::initializer_list<std::string_view> lines) {
  std::string text;
  for (const std::string_view line : lines) {
    for (const auto& message : stream.write(line, {"input", 7}).messages) text += message.text + '\n';
  }
  return text;
}

std::string answer(std::initializer_list<std::string_view> lines, BattleStream::Options options = {}) {
  BattleStream stream(std::move(options));
  try {
    return send(stream, lines);
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(BattleStream, NamesTheLineAndTheCauseOfWhatItCannotDo) {
  EXPECT_EQ(answer({">p1 move 1"}), "input:7: \">p1\" comes before >start");
  EXPECT_THAT(answer({R"(>start {"formatid":"gen9ou"})"}), HasSubstr("use gen2ou, gen2ubers"));
  EXPECT_THAT(answer({R"(>start {"formatid":"gen2ou@@@Inverse Mod"})"}), HasSubstr("Inverse Mod\" is not supported"));
  EXPECT_THAT(answer({">start {"}), testing::StartsWith("input:7: "));
  EXPECT_THAT(answer({kStart, kStart}), HasSubstr("already been started"));
  EXPECT_THAT(answer({kStart, R"(>player p1 {"name":"Red"})"}), HasSubstr("none is generated here"));
  EXPECT_THAT(answer({kStart, R"(>player p3 {})"}), HasSubstr("use p1 or p2"));
  EXPECT_THAT(answer({kStart, R"(>player p1 {"team":"Mew||||tackel|||||||"})"}), HasSubstr("did you mean Tackle"));
  EXPECT_THAT(answer({kStart, R"(>player p1 {"team":[]})"}), testing::StartsWith("input:7: "));
  EXPECT_THAT(answer({kStart, kP1, kP1}), HasSubstr("p1 already has a team"));
  EXPECT_THAT(answer({kStart, kP1, ">forcewin p1"}), HasSubstr("before both players have joined"));
  EXPECT_THAT(answer({kStart, kP1, kP2, ">dance"}), HasSubstr("is not a command"));
}

TEST(BattleStream, GoesOnAsIfAFaultyLineHadNotCome) {
  BattleStream stream({});
  EXPECT_THROW(stream.write(R"(>start {"formatid":"gen21v1","p1":{"team":"Mew"}})"), InputError);
  std::string text = send(stream, {kStart, kP1});
  EXPECT_THROW(stream.write(R"(>player p2 {"name":"X","team":"Mew||||nothing at all|||||||"})"), InputError);
  text += send(stream, {kP2});
  EXPECT_EQ(text, answer({kStart, kP1, kP2}));
}

TEST(BattleStream, RefusesEvalAndPlaysOn) {
  BattleStream stream({});
  send(stream, {kStart, kP1, kP2});
  const BattleStream::Reply reply = stream.write(">eval battle.win('p1')");
  EXPECT_TRUE(reply.refused);
  EXPECT_EQ(reply.messages.at(0).text, "||<<< error: >eval is not supported");
  EXPECT_THAT(send(stream, {">p1 move 1", ">p2 move 1"}), HasSubstr("|turn|2"));
}

TEST(BattleStream, WarnsOfALineThatItSkips) {
  BattleStream stream({});
  EXPECT_THAT(stream.write("p1 move 1").warnings, testing::ElementsAre(HasSubstr("does not begin with >")));
  EXPECT_THAT(stream.write("# a comment").warnings, testing::IsEmpty());
}

TEST(BattleStream, HasLimits) {
  const std::string chat = ">chat-inputlogonly " + std::string(kMaxStreamLineBytes - 100, 'a');
  EXPECT_THAT(answer({chat + chat}), HasSubstr("limit of 64 KiB"));
  BattleStream stream({});
  stream.write(kStart);
  const auto chatter = [&] {
    for (std::size_t sent = 0; sent < 2 * kMaxInputLogBytes; sent += chat.size()) stream.write(chat);
  };
  EXPECT_THAT(chatter, testing::ThrowsMessage<InputError>(HasSubstr("limit of 16 MiB")));
}

TEST(BattleStream, KeepsUsersTextInItsPlace) {
  const std::string text = answer(
      {R"(>start {"formatid":"gen2ou@@@-<script>|x"})",
       R"(>player p1 {"name":"a\n\nend\n|win|a","avatar":"|","team":[{"name":"b|c\n","species":"Mew","moves":["tackle"]}]})",
       kP2, ">p1 switch \r|win|a", ">forcewin p1"});
  EXPECT_THAT(text, Not(testing::ContainsRegex("\n\n|\r|</summary> -<script>|\n\\|win\\|a\n")));
  EXPECT_THAT(text, HasSubstr("|switch|p1a: bc|Mew|"));
}

TEST(BattleStream, TakesStatsAsTheSimulatorDoesWithNoEvsUnlessGiven) {
  EXPECT_THAT(answer({kStart, kP1, kP2}), HasSubstr("|switch|p1a: Mew|Mew|340/340"));
}

TEST(BattleStream, ASpectatorGetsNoRequestAndNoExactHp) {
  const std::string text = answer({kStart, kP1, kP2, ">p1 move 1", ">p2 move 1"}, {.replay = Audience::Spectator});
  EXPECT_THAT(text, HasSubstr("|turn|2"));
  EXPECT_THAT(text, Not(testing::ContainsRegex("request|split|/340")));
}

TEST(BattleStream, ASeedDecidesTheBattleInEitherSpelling) {
  const auto with_seed = [](std::string_view seed) {
    const std::string start = R"(>start {"formatid":"gen2ou","seed":)" + std::string(seed) + "}";
    return answer({start, kP1, kP2, ">p1 move 1", ">p2 move 1", ">p1 move 1", ">p2 move 1"});
  };
  EXPECT_EQ(with_seed("[1,2,3,4]"), with_seed(R"("1,2,3,4")"));
  EXPECT_NE(with_seed("[1,2,3,4]"), with_seed("[1,2,3,5]"));
  EXPECT_EQ(with_seed("[]"), with_seed("null"));
}

}  // namespace
}  // namespace thickclub
