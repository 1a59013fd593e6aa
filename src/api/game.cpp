#include "api/game.hpp"

#include <fmt/core.h>

#include "api/checked.hpp"
#include "dex/input_error.hpp"
#include "dex/lookup.hpp"
#include "formats/labels.hpp"
#include "formats/text.hpp"

namespace thickclub {
namespace {

Game against(const Session& session, const PlayerSpec& opponent, const RunOptions& thinking) {
  return {session, make_player(opponent, session.teams(), thinking)};
}

}  // namespace

Game::Game(const Team& own, const Team& foe, Format format, const PlayerSpec& opponent, std::uint64_t seed,
           const RunOptions& thinking)
    : Game(against({own, foe, format, {.seed = seed, .narration = true, .names = {.players = {"Player", "Rival"}}}},
                   opponent, thinking)) {}

Game::Game(const Session& session, std::unique_ptr<Player> opponent)
    : session_(session), opponent_(std::move(opponent)), random_(derive_seed(session.options().seed, 1)) {
  opponent_->new_battle();
  play_while_forced();
}

Choice Game::choice_named(std::string_view typed) const {
  const Choices legal = session_.choices(SideId::P1);
  const std::string key = normalise(typed);
  if (key.find_first_not_of("0123456789") == std::string::npos) {
    for (const Choice choice : legal) {
      if (trim(typed) == std::to_string(number_of(choice))) return choice;
    }
    throw InputError(fmt::format("{} is not on the menu", quote(typed)));
  }
  const Position now = position();
  std::vector<std::string> names;
  for (const Choice choice : legal) {
    if (key == normalise(label(choice))) return choice;
    names.push_back(describe(now, SideId::P1, choice));
  }
  std::vector<Candidate> candidates;
  candidates.reserve(names.size());
  for (const std::string& name : names) candidates.push_back({name});
  return legal[static_cast<int>(pick(typed, candidates, "choice"))];
}

void Game::play(Choice choice) {
  check_choices(session_.teams(), session_.battle(), choice, session_.choices(SideId::P2)[0]);
  play_one(choice);
  play_while_forced();
}

void Game::play_one(Choice choice) {
  session_.update(choice, decide(*opponent_, session_.teams(), session_.battle(), SideId::P2, random_));
}

void Game::play_while_forced() {
  while (session_.choices(SideId::P1).size() == 1) play_one(session_.choices(SideId::P1)[0]);
}

std::vector<std::string> Game::take_lines() {
  std::vector<std::string> lines = session_.narration(lines_taken_);
  lines_taken_ += lines.size();
  return lines;
}

SideAnalysis Game::hint(const RunOptions& options) const {
  constexpr Budget kBudget{.iterations = 300'000};
  return analyse(session_.teams(), session_.battle(), kBudget, random_.state(), options).side(SideId::P1);
}

}  // namespace thickclub
