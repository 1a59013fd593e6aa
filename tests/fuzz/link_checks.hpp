// A share link that is read holds only Pokémon that the engine can play, and that an opponent can choose against.
#pragma once

#include "api/checked.hpp"
#include "api/draft.hpp"
#include "fuzz/checks.hpp"

namespace thickclub::fuzz {

inline bool check_link(std::string_view text) {
  using namespace stadium;
  const auto link = unless_refused([&] { return read_link(text); });
  if (!link) return false;
  for (const Draftee& draftee : link->team) require_printable(draftee.nickname);
  if (team_fault(*link->cup, link->team) || link->cup->pool == Pool::None) return true;
  for (const Draftee& draftee : link->team) check_team({as_entered(*link->cup, draftee)});
  const Trainer& foe = *opponents(*link->cup).at(link->foe - 1);
  require(!predict(foe, player_team(foe, link->team).exact()).outcomes.empty(), "the opponent brings nobody", text);
  return true;
}

// As a whole link, and as the fields of one whose checksum is right. Returns whether either was accepted.
inline bool check_link_or_fields(std::string_view text) {
  return check_link(text) || check_link(stadium::seal_link(text));
}

}  // namespace thickclub::fuzz
