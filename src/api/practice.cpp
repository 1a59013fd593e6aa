#include "api/practice.hpp"

#include <fmt/core.h>

#include "dex/input_error.hpp"
#include "stadium/game_random.hpp"
#include "stadium/play/opponent.hpp"
#include "stadium/play/pilot.hpp"

namespace thickclub::stadium {
namespace {

void check_pick(const Cup& cup, const Team& team, const Pick& pick) {
  const auto is_same_trio = [&](const Pick& allowed) { return std::ranges::is_permutation(allowed, pick); };
  if (std::ranges::any_of(picks_of(cup, team), is_same_trio)) return;
  throw InputError(cup.limits_trio_levels()
                       ? fmt::format("bring three whose levels add up to at most {}", cup.trio_levels)
                       : "bring three different members of your team");
}

// "Chen" of "Sage Chen", and "Grunt ♂" of "Rocket Grunt ♂".
std::string short_name(std::string_view name) {
  return std::string(name.substr(name.rfind(' ', name.find_last_of("abcdefghijklmnopqrstuvwxyz")) + 1));
}

Session opening(const Trainer& trainer, const KnownTeam& six, const KnownTeam& player, const Pick& pick,
                Random& random) {
  const Team own = player.draw(random.next32());
  const Team foes = six.draw(random.next32());
  check_pick(*trainer.cup, own, pick);
  const std::uint32_t first_half = random.next32();
  const Trio trio = trio_for_seed(predict(trainer, foes, own), game_seed(first_half, random.next32()));

  return {trio_of(own, pick),
          trio_of(foes, trio),
          format_of(*trainer.cup),
          {.seed = random.next32(),
           .narration = true,
           .names = {{"Player", short_name(trainer.name)}},
           .displays = {Display::stadium(foes), Display::stadium(own)}}};
}

Game against(const Trainer& trainer, const Session& session) {
  return {session, make_trainer_player(session.teams(), trainer.ai)};
}

}  // namespace

Practice::Practice(const Trainer& trainer, const KnownTeam& six, const KnownTeam& player, const Pick& pick,
                   std::uint64_t seed)
    : random_(seed),
      game_(against(trainer, opening(trainer, six, player, pick, random_))),
      coach_(make_pilot(session().teams())) {
  ask_coach();
}

void Practice::play(Choice choice) {
  game_.play(choice);
  ask_coach();
}

// At every choice, wanted or not, since the coach keeps count of what it has seen.
void Practice::ask_coach() {
  const Battle& battle = session().battle();
  hint_ = battle.is_over() ? Choice::Pass : decide(*coach_, session().teams(), battle, SideId::P1, random_);
}

}  // namespace thickclub::stadium
