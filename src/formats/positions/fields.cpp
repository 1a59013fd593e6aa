#include "formats/positions/fields.hpp"

#include "battle/mechanics/stages.hpp"
#include "battle/party_order.hpp"
#include "battle/rules/crystal.hpp"
#include "battle/rules/rules.hpp"

namespace thickclub::positions {
namespace {

template <class Owner, auto Member>
constexpr Field<Owner> field_of(std::string_view key, int least, int most) {
  using Value = std::remove_reference_t<decltype(Owner().*Member)>;
  constexpr Kind kKind = std::is_same_v<Value, bool>      ? Kind::Flag
                         : std::is_same_v<Value, Move>    ? Kind::Move
                         : std::is_same_v<Value, Weather> ? Kind::Weather
                         : std::is_same_v<Value, Phase>   ? Kind::Phase
                                                          : Kind::Number;
  return {key,
          kKind,
          [](const Owner& owner) { return static_cast<int>(owner.*Member); },
          [](Owner& owner, int value) { owner.*Member = static_cast<Value>(value); },
          least,
          most};
}

template <auto Member>
constexpr Field<Side> side(std::string_view key, int least = 0, int most = 0) {
  return field_of<Side, Member>(key, least, most);
}

template <auto Member>
constexpr Field<Side> slot(std::string_view key) {
  Field<Side> field = side<Member>(key, 1, kMoveSlots);
  field.kind = Kind::Slot;
  return field;
}

template <Mark Which>
constexpr Field<Side> mark(std::string_view key) {
  return {.key = key,
          .kind = Kind::Flag,
          .get = [](const Side& s) { return static_cast<int>(s.is(Which)); },
          .set = [](Side& s, int on) { on != 0 ? s.mark(Which) : s.unmark(Which); }};
}

template <Timer Which>
constexpr Field<Side> timer(std::string_view key, int most) {
  return {.key = key,
          .kind = Kind::Number,
          .get = [](const Side& s) { return s.timer(Which); },
          .set = [](Side& s, int turns) { s.timer(Which) = turns; },
          .most = most,
          .is_timer = Which != Timer::FutureSight};
}

template <auto Member>
constexpr Field<Battle> battle(std::string_view key, int least = 0, int most = 0) {
  return field_of<Battle, Member>(key, least, most);
}

template <int Value>
constexpr auto kAlways = [](const auto& /*owner*/) { return Value; };

int last_move(const Side& s) { return index(s.last_move); }
int slot_of_last_move(const Side& s) { return s.last_move == Move::None ? 0 : s.slot_of(s.last_move) % kMoveSlots; }
int move_of_lock(const Side& s) { return index(s.has(Volatile::Recharging) ? Move::HyperBeam : Move::None); }
int full_substitute(const Side& s) { return std::max(1, s.max_hp / 4); }
int ended_confusion(const Side& s) { return s.has(Volatile::Confusion) ? 0 : s.confusion; }
int fresh_weather(const Battle& b) { return b.weather == Weather::None ? 0 : 5; }

int evident_phase(const Battle& b) {
  const auto& [p1, p2] = b.sides;
  if (p1.is_defeated()) return index(p2.is_defeated() ? Phase::Tie : Phase::P2Won);
  if (p2.is_defeated()) return index(Phase::P1Won);
  if (p1.passing || p2.passing) return index(Phase::PassingSecond);
  return index(p1.hp == 0 || p2.hp == 0 ? Phase::Replacing : Phase::Choosing);
}

constexpr Field<Side> ended_confusion_field() {
  Field<Side> field = side<&Side::confusion>("ended_confusion", 0, 255);
  field.get = ended_confusion;
  return field;
}

constexpr Field<Side> cured_toxic_field() {
  Field<Side> field = side<&Side::toxic>("cured_toxic_count", 0, 255);
  field.get = [](const Side& s) { return s.has(Volatile::Toxic) ? 0 : int{s.toxic}; };
  return field;
}

// There are no pointers to bit-fields.
#define BIT_FIELD(member, key, kind, least, most)                                                                  \
  Field<Side> {                                                                                                    \
    key, kind, [](const Side& s) -> int { return s.member; }, [](Side& s, int value) { s.member = value; }, least, \
        most                                                                                                       \
  }

using enum Volatile;

// clang-format off
constexpr std::array kSideFields{
    side<&Side::last_move>("last_move"),
    side<&Side::last_counter_move>("last_counter_move").by_default(last_move),
    slot<&Side::slot>("slot").by_default(slot_of_last_move),
    side<&Side::move>("move").by_default(move_of_lock),
    side<&Side::move_called>("move_called"),

    ended_confusion_field(),
    side<&Side::confusion>("confusion", 0, 255).under(Confusion).by_default(kAlways<3>),
    side<&Side::substitute>("substitute", 1, kMaxStat / 4).under(Substitute).by_default(full_substitute),
    cured_toxic_field(),
    side<&Side::toxic>("toxic", 0, 255).under(Toxic),
    side<&Side::disable>("disable", 1, 8).under(Disable).by_default(kAlways<4>),
    slot<&Side::disabled_slot>("disabled_slot").under(Disable).by_default(slot_of_last_move),
    side<&Side::encore>("encore", 1, Crystal::kEncoreTurns.greatest).under(Encore).by_default(kAlways<3>),
    side<&Side::perish_song>("perish_song", 1, 4).under(PerishSong).by_default(kAlways<3>),
    side<&Side::wrap>("wrap", 1, 6).under(Wrap).by_default(kAlways<3>),
    side<&Side::wrap_move>("wrap_move").under(Wrap).by_default(kAlways<index(Move::Wrap)>),
    side<&Side::lock>("thrashing", 1, 3).under(Thrashing).by_default(kAlways<1>),
    side<&Side::lock>("rollout", 1, 4).under(Rollout).by_default(kAlways<1>),
    side<&Side::lock>("bide", 1, 4).under(Bide).by_default(kAlways<2>),
    side<&Side::bide_damage>("bide_damage", 0, 0xFFFF).under(Bide),
    side<&Side::rage>("rage_hits", 0, 255),
    side<&Side::fury_cutter>("fury_cutter", 0, 255),
    side<&Side::protect_streak>("protect_streak", 0, 8),
    side<&Side::just_frozen>("just_frozen"),
    side<&Side::passing>("passing"),

    side<&Side::spikes>("spikes"),
    timer<Timer::Reflect>("reflect", 5),
    timer<Timer::LightScreen>("light_screen", 5),
    timer<Timer::Safeguard>("safeguard", 5),
    timer<Timer::FutureSight>("future_sight", 4),
    side<&Side::future_sight_damage>("future_sight_damage", 0, 999),

    mark<Mark::Renewed>("renewed"),
    mark<Mark::CuredToxic>("cured_toxic"),
    mark<Mark::LooseWrap>("loose_wrap"),
    side<&Side::stray_disabled>("stray_disabled"),
    BIT_FIELD(lock_on, "lock_on_turns", Kind::Number, 0, 2),
    BIT_FIELD(lock_on_target, "lock_on_target", Kind::Slot, 1, kPartySize),
    BIT_FIELD(seer, "future_sight_user", Kind::Slot, 1, kPartySize),
    BIT_FIELD(rested, "rested", Kind::Number, 0, (1 << kPartySize) - 1),
    BIT_FIELD(order, "bench_order", Kind::Number, 0, kBenchOrders - 1),
};
#undef BIT_FIELD

constexpr std::array kBattleFields{
    battle<&Battle::turn>("turn", 1, kTurnLimit).by_default(kAlways<1>),
    battle<&Battle::phase>("phase").by_default(evident_phase),
    battle<&Battle::resume_at>("resume_at", 0, 10),
    battle<&Battle::weather>("weather"),
    battle<&Battle::weather_turns>("weather_turns", 0, 5).by_default(fresh_weather),
    battle<&Battle::stale_critical>("stale_critical"),
    battle<&Battle::loaded_move>("loaded_move"),
};

constexpr std::array kClauseFields{
    field_of<Clauses, &Clauses::sleep>("sleep_clause", 0, 0),
    field_of<Clauses, &Clauses::freeze>("freeze_clause", 0, 0),
    field_of<Clauses, &Clauses::no_fixed_damage>("no_fixed_damage", 0, 0),
};
// clang-format on

static_assert(kClauseFields.size() == sizeof(Clauses), "each clause needs a field");
static_assert(kPhaseLabels.size() == index(Phase::Tie) + 1);

}  // namespace

std::span<const Field<Side>> side_fields() { return kSideFields; }
std::span<const Field<Battle>> battle_fields() { return kBattleFields; }
std::span<const Field<Clauses>> clause_fields() { return kClauseFields; }

Profile usual_profile(const Teams& teams, SideId id, int active, int form) {
  Profile profile = teams.profile(id, active);
  profile.form = form;
  profile.types = teams.form(form).types();
  profile.moves = teams.form(form).moves;
  return profile;
}

std::array<std::uint16_t, kBattleStatCount> usual_stats(const Teams& teams, Side side) {
  with_rules(teams.format().rules,
             [&]<class Rules>(Rules /*rules*/) { mechanics::recompute_stats<Rules>(teams, side); });
  return side.stats;
}

}  // namespace thickclub::positions
