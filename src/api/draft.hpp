// A team while a person builds it: what a cup offers, and what is wrong so far.
#pragma once

#include "api/stadium.hpp"
#include "formats/share_link.hpp"

namespace thickclub::stadium {

// The cup's rentals, or the species that a ball of the Challenge Cup hands out.
std::vector<Draftee> on_offer(const Cup& cup);

// The draftee as it would battle. It has no moves or stats if the cup has no such rental.
Pokemon as_entered(const Cup& cup, const Draftee& draftee);

// The positions of the draftees that have each word of the query in their name, nickname, types or moves. A word that
// names a type asks for that type, so "ice" does not find every Ice Beam, and "ice beam" does.
std::vector<std::size_t> search_draftees(const Cup& cup, std::span<const Draftee> draftees, std::string_view query);

// Why the cup would refuse this member of a draft, if it would.
std::optional<std::string> member_fault(const Cup& cup, std::span<const Draftee> draft, std::size_t slot);

// Why it would refuse the draft as a team: a member's fault, its size or its levels.
std::optional<std::string> team_fault(const Cup& cup, std::span<const Draftee> draft);

// The player's side of a fight. Throws an InputError if the cup refuses the draft.
KnownTeam player_team(const Trainer& trainer, std::span<const Draftee> draft);

}  // namespace thickclub::stadium
