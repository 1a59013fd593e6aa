#include <algorithm>

#include "api/checked.hpp"
#include "api/numbers.hpp"
#include "api/outcomes.hpp"
#include "api/session.hpp"
#include "api/stadium.hpp"
#include "boundary.hpp"
#include "formats/teams/json_team.hpp"
#include "formats/teams/read.hpp"
#include "formats/view_json.hpp"

using namespace thickclub;
using namespace thickclub::c;

static_assert(THICKCLUB_FORCED == index(Choice::Forced) && THICKCLUB_MOVE == index(Choice::Move1) &&
              THICKCLUB_SWITCH == index(Choice::Switch1) && THICKCLUB_CHOICE_COUNT == kChoiceCount);
static_assert(THICKCLUB_STADIUM2 == index(RuleSet::Stadium2) && THICKCLUB_SHOWDOWN == index(RuleSet::Showdown));
static_assert(THICKCLUB_OMNISCIENT == index(Audience::Omniscient) && THICKCLUB_SPECTATOR == index(Audience::Spectator));
static_assert(std::extent_v<decltype(thickclub_prediction::trios)> == stadium::kTrioCount * stadium::kTrioSize);

namespace {

struct Listed {
  Teams teams;
  std::vector<Outcome> outcomes;
};

constinit Table<Roster, 'T'> rosters;
constinit Table<Session, 'B'> sessions;
constinit Table<Listed, 'O'> listings;

void check_flags(std::uint32_t flags, std::uint32_t allowed) {
  if ((flags & ~allowed) != 0) throw InputError("this call does not take flag " + std::to_string(flags & ~allowed));
}

SessionOptions options_of(std::uint32_t flags, std::uint64_t seed) {
  return {.seed = seed, .protocol = (flags & THICKCLUB_KEEP_PROTOCOL) != 0};
}

// Returns use(p1, p2), with a status of its own for a choice that the battle does not allow.
auto with_choices(const Session& session, std::int32_t p1, std::int32_t p2, auto use) {
  try {
    check_choices(session.teams(), session.battle(), choice_numbered(p1), choice_numbered(p2));
  } catch (const InputError& error) {
    throw Fault(THICKCLUB_ILLEGAL_CHOICE, error.what());
  }
  return use(static_cast<Choice>(p1), static_cast<Choice>(p2));
}

std::int32_t result_of(const Battle& battle) {
  return battle.is_over() ? THICKCLUB_P1_WON + index(battle.phase) - index(Phase::P1Won) : THICKCLUB_ONGOING;
}

thickclub_state state_of(const Battle& battle) {
  thickclub_state state{.result = result_of(battle), .turn = battle.turn};
  for (const SideId id : kSides) {
    const Side& side = battle.side(id);
    state.active[index(id)] = side.active;
    for (int position = 0; position < kPartySize; ++position) state.hp[index(id)][position] = side.member(position).hp;
  }
  return state;
}

thickclub_prediction flattened(const stadium::Prediction& prediction) {
  thickclub_prediction flat{.denominator = prediction.denominator};
  for (const auto& [trio, n] : prediction.outcomes) flat.trios[flat.count++] = {n, {trio[0], trio[1], trio[2]}};
  for (std::size_t slot = 0; slot < prediction.six.size(); ++slot) {
    name(prediction.six[slot].species).copy(flat.species[slot], sizeof flat.species[slot] - 1);
  }
  return flat;
}

thickclub_status add_team(thickclub_team* team, auto make) {
  return guarded([&] {
    required(team, "team");
    team->id = rosters.add(make());
  });
}

thickclub_status add_battle(thickclub_battle* battle, auto make) {
  return guarded([&] {
    required(battle, "the place for the battle");
    battle->id = sessions.add(make());
  });
}

thickclub_status use_battle(thickclub_battle battle, auto use) {
  return guarded([&] { sessions.with(battle.id, use); });
}

}  // namespace

thickclub_status thickclub_team_read(const void* bytes, size_t size, const char* selector, thickclub_team* team) {
  return add_team(team, [&] {
    const std::string_view file(static_cast<const char*>(required(bytes, "bytes")), size);
    return read_team(file, "team", selector == nullptr ? "" : selector);
  });
}

thickclub_status thickclub_team_rent(const char* cup, const char* names, thickclub_team* team) {
  return add_team(team, [&] {
    const std::array<std::string, 1> words{required(names, "names")};
    const Team rented = stadium::rentals_named(stadium::entry_rules_named(required(cup, "cup")), words);
    check_team(rented);
    return roster_of(rented);
  });
}

thickclub_status thickclub_team_json(thickclub_team team, thickclub_text* json) {
  return guarded([&] { give(JsonWriter().value(rosters.copy(team.id)).text(), json); });
}

thickclub_status thickclub_team_free(thickclub_team team) {
  return guarded([&] { rosters.remove(team.id); });
}

thickclub_status thickclub_battle_create(thickclub_team p1, thickclub_team p2, int32_t rules, uint32_t flags,
                                         uint64_t seed, thickclub_battle* battle) {
  return add_battle(battle, [&] {
    check_flags(flags,
                THICKCLUB_KEEP_PROTOCOL | THICKCLUB_SLEEP_CLAUSE | THICKCLUB_FREEZE_CLAUSE | THICKCLUB_NO_FIXED_DAMAGE);
    const Clauses clauses{.sleep = (flags & THICKCLUB_SLEEP_CLAUSE) != 0,
                          .freeze = (flags & THICKCLUB_FREEZE_CLAUSE) != 0,
                          .no_fixed_damage = (flags & THICKCLUB_NO_FIXED_DAMAGE) != 0};
    SessionOptions options = options_of(flags, seed);
    const auto enter = [&](thickclub_team team, SideId side) {
      return rosters.with(team.id, [&](const Roster& roster) {
        if (options.protocol) options.names.nicknames[index(side)] = roster.nicknames;
        return roster.team();
      });
    };
    const std::array teams{enter(p1, SideId::P1), enter(p2, SideId::P2)};
    return Session(teams[0], teams[1], {rules_numbered(rules), clauses}, options);
  });
}

thickclub_status thickclub_battle_from_position(const char* json, uint32_t flags, uint64_t seed,
                                                thickclub_battle* battle) {
  return add_battle(battle, [&] {
    check_flags(flags, THICKCLUB_KEEP_PROTOCOL);
    const Position position = read_position(required(json, "json"), "position");
    return Session(position.teams, position.battle, options_of(flags, seed));
  });
}

thickclub_status thickclub_battle_copy(thickclub_battle battle, thickclub_battle* copy) {
  return add_battle(copy, [&] { return sessions.copy(battle.id); });
}

thickclub_status thickclub_battle_reseed(thickclub_battle battle, uint64_t seed) {
  return use_battle(battle, [&](Session& session) { session.reseed(seed); });
}

thickclub_status thickclub_battle_free(thickclub_battle battle) {
  return guarded([&] { sessions.remove(battle.id); });
}

thickclub_status thickclub_battle_choices(thickclub_battle battle, int32_t side, thickclub_choices* choices) {
  return use_battle(battle, [&](const Session& session) {
    const Choices legal = session.choices(side_numbered(side));
    *required(choices, "choices") = {.mask = legal.bits(), .count = legal.size()};
#pragma GCC unroll 12
    for (int i = 0; i < kChoiceCount; ++i) choices->list[i] = index(legal[i]);
  });
}

thickclub_status thickclub_battle_update(thickclub_battle battle, int32_t p1_choice, int32_t p2_choice,
                                         int32_t* result) {
  return use_battle(battle, [&](Session& session) {
    with_choices(session, p1_choice, p2_choice, [&](Choice p1, Choice p2) { session.update(p1, p2); });
    if (result != nullptr) *result = result_of(session.battle());
  });
}

thickclub_status thickclub_battle_state(thickclub_battle battle, thickclub_state* state) {
  return use_battle(battle, [&](const Session& session) { *required(state, "state") = state_of(session.battle()); });
}

thickclub_status thickclub_battle_position(thickclub_battle battle, thickclub_text* json) {
  return use_battle(battle, [&](const Session& session) {
    JsonWriter out;
    write_position(out, session.teams(), session.battle());
    give(out.text(), json);
  });
}

thickclub_status thickclub_battle_view(thickclub_battle battle, int32_t side, thickclub_text* json) {
  return use_battle(battle, [&](const Session& session) {
    give(JsonWriter().value(session.view(side_numbered(side))).text(), json);
  });
}

thickclub_status thickclub_battle_protocol(thickclub_battle battle, int32_t reader, size_t first,
                                           thickclub_text* lines) {
  return use_battle(battle, [&](const Session& session) {
    const auto audience = static_cast<Audience>(checked_index(reader, kAudienceLabels.size(), "reader"));
    std::string text;
    for (const std::string& line : session.protocol(audience, first)) text.append(line).push_back('\n');
    give(text, lines);
  });
}

thickclub_status thickclub_battle_save(thickclub_battle battle, thickclub_text* json) {
  return use_battle(battle, [&](const Session& session) { give(session.save(), json); });
}

thickclub_status thickclub_battle_load(const char* json, thickclub_battle* battle) {
  return add_battle(battle, [&] { return Session::load(required(json, "json")); });
}

thickclub_status thickclub_battle_outcomes(thickclub_battle battle, int32_t p1_choice, int32_t p2_choice, size_t limit,
                                           thickclub_outcomes* outcomes, size_t* count, int32_t* is_complete) {
  return use_battle(battle, [&](const Session& session) {
    required(outcomes, "outcomes"), required(count, "count"), required(is_complete, "is_complete");
    TurnOutcomes turn = with_choices(session, p1_choice, p2_choice, [&](Choice p1, Choice p2) {
      return list_outcomes(session.teams(), session.battle(), p1, p2,
                           {.max_outcomes = limit == 0 ? kDefaultMaxOutcomes : limit});
    });
    const std::size_t listed = turn.outcomes.size();
    outcomes->id = listings.add({session.teams(), std::move(turn.outcomes)});
    *count = listed;
    *is_complete = turn.is_complete ? 1 : 0;
  });
}

thickclub_status thickclub_outcomes_get(thickclub_outcomes outcomes, size_t index, double* probability,
                                        thickclub_state* state, thickclub_battle* battle) {
  return guarded([&] {
    std::optional<Teams> teams;
    const Outcome outcome = listings.with(outcomes.id, [&](const Listed& listed) {
      if (battle != nullptr) teams = listed.teams;
      return listed.outcomes[checked_index(static_cast<std::int64_t>(index), listed.outcomes.size(), "outcome")];
    });
    if (teams) battle->id = sessions.add(Session(*teams, outcome.battle));
    if (probability != nullptr) *probability = outcome.probability;
    if (state != nullptr) *state = state_of(outcome.battle);
  });
}

thickclub_status thickclub_outcomes_free(thickclub_outcomes outcomes) {
  return guarded([&] { listings.remove(outcomes.id); });
}

thickclub_status thickclub_predict(const char* trainer, const char* rentals, thickclub_prediction* prediction) {
  return guarded([&] {
    const stadium::Trainer& foe = stadium::trainer_named(required(trainer, "trainer"));
    const auto names = stadium::split_names(std::array<std::string, 1>{required(rentals, "rentals")});
    *required(prediction, "prediction") = flattened(stadium::predict_rentals(foe, names));
  });
}

thickclub_status thickclub_predict_team(const char* trainer, thickclub_team team, thickclub_prediction* prediction) {
  return guarded([&] {
    const stadium::Trainer& foe = stadium::trainer_named(required(trainer, "trainer"));
    const Team own = rosters.with(team.id, [](const Roster& roster) { return roster.team(); });
    *required(prediction, "prediction") = flattened(stadium::predict_own_team(foe, own));
  });
}
