#include "showdown/driver/given_dice.hpp"

#include <fmt/format.h>

#include <map>
#include <numeric>

#include "dex/names.hpp"
#include "formats/labels.hpp"
#include "showdown/driver/facts.hpp"

namespace thickclub::test_kit {
namespace {

constexpr auto kRollNames = std::to_array<std::string_view>(
    {"SpeedTie",   "SwitchOrder", "QuickClaw",       "SelfHit",      "Infatuation", "FullParalysis",
     "Accuracy",   "Critical",    "SecondaryEffect", "KingsRock",    "FocusBand",   "Protect",
     "Thaw",       "SleepTurns",  "ConfusionTurns",  "FatigueTurns", "ThrashTurns", "BideTurns",
     "WrapTurns",  "EncoreTurns", "DisableTurns",    "SpitePp",      "Psywave",     "TripleKickHits",
     "TriAttack",  "MultiHits",   "Magnitude",       "Present",      "Roar",        "SleepTalk",
     "Conversion", "Conversion2", "Metronome"});
static_assert(kRollNames.size() == index(Roll::Metronome) + 1);

std::string question_of(Roll roll, SideId side) { return fmt::format("{} {}", kRollNames[index(roll)], label(side)); }

std::string range(int least, int greatest) { return fmt::format("{}..{}", least, greatest); }

Type type_numbered(int number) {
  int type = 0;
  while (cartridge_number(static_cast<Type>(type)) != number) ++type;
  return static_cast<Type>(type);
}

}  // namespace

void GivenDice::give(std::vector<GivenRoll> rolls) {
  const std::string claw = question_of(Roll::QuickClaw, SideId::P1);
  const auto unasked = std::ranges::find(rolls_, claw, &GivenRoll::question);
  if (unasked != rolls_.end() && !std::ranges::contains(rolls, claw, &GivenRoll::question)) rolls.push_back(*unasked);
  rolls_ = std::move(rolls);
  spare_.clear();
}

bool GivenDice::chance(Roll roll, SideId side, Odds odds) {
  if (odds.times == 0 || odds.times == odds.out_of) return odds.times != 0;
  const int common = std::gcd(odds.times, odds.out_of);
  return answer(question_of(roll, side), fmt::format("{}/{}", odds.times / common, odds.out_of / common), {0, 1}) != 0;
}

int GivenDice::between(Roll roll, SideId side, int least, int greatest) {
  return least == greatest ? least : answer(question_of(roll, side), range(least, greatest), {least, greatest});
}

int GivenDice::weighted(Roll roll, SideId side, Weights weights) {
  return answer(question_of(roll, side), fmt::format("{}", fmt::join(weights, ":")),
                {0, static_cast<int>(weights.size()) - 1});
}

int GivenDice::one_of(Roll roll, SideId side, const Options& options) {
  std::multimap<std::string, int> by_name;
  for (int i = 0; i < options.size(); ++i) by_name.emplace(option_name(roll, side, options[i]), options[i]);
  std::string names;
  for (const auto& [name, option] : by_name) names += (names.empty() ? "" : ",") + name;
  return std::next(by_name.begin(), answer(question_of(roll, side), names, {0, options.size() - 1}))->second;
}

int GivenDice::damage(SideId side, int unrolled, int /*lethal*/) {
  const std::string factors = range(kLeastDamageFactor, kGreatestDamageFactor);
  return varied(unrolled,
                answer(fmt::format("Damage {}", label(side)), factors, {kLeastDamageFactor, kGreatestDamageFactor}));
}

std::vector<std::string> GivenDice::faults() const {
  std::vector<std::string> all;
  for (const GivenRoll& roll : rolls_) {
    if (!roll.optional) all.push_back(fmt::format("only Showdown rolls {} at {}", roll.question, roll.odds));
  }
  return all;
}

int GivenDice::answer(const std::string& question, const std::string& odds, Range possible) {
  const auto found = std::ranges::find_if(
      rolls_, [&](const GivenRoll& roll) { return roll.question == question && roll.odds == odds; });
  if (found == rolls_.end()) {
    spare_.push_back(fmt::format("{} at {}", question, odds));
    return high_ ? possible.greatest : possible.least;
  }
  const int given = found->answer;
  rolls_.erase(found);
  return given;
}

std::string GivenDice::option_name(Roll roll, SideId side, int option) const {
  const Moves& moves = battle_->side(side).moves;
  switch (roll) {
    case Roll::Metronome: return id(static_cast<Move>(option));
    case Roll::SleepTalk: return id(moves[option]);
    case Roll::Conversion: return std::string(name(data(moves[option]).type));
    case Roll::Conversion2: return std::string(name(type_numbered(option)));
    default: return std::to_string(option + 1);
  }
}

}  // namespace thickclub::test_kit
