#include <functional>

#include "formats/labels.hpp"
#include "formats/replay.hpp"

namespace thickclub {
namespace {

// Records show these as counters, or not at all.
constexpr Volatile kUnlistedFlags = Volatile::Flinch | Volatile::Disable | Volatile::Protect | Volatile::Endure |
                                    Volatile::Wrap | Volatile::UnfinishedBeatUp;

template <class T, std::size_t Size>
std::array<int, Size> numbers(const std::array<T, Size>& values, auto to_number) {
  std::array<int, Size> result{};
  std::transform(values.begin(), values.end(), result.begin(), to_number);
  return result;
}

auto numbers(const Moves& moves) { return numbers(moves, index<Move>); }
auto numbers(const std::array<Pp, kMoveSlots>& pp) { return numbers(pp, std::mem_fn(&Pp::left)); }

// These two are written as words, but compared as numbers.
struct ListedFlags {
  Volatile all;
};
void write_json(JsonWriter& out, ListedFlags flags) { out.value(labels_of(flags.all)); }
ListedFlags flags(const Side& side) { return {static_cast<Volatile>(index(side.volatiles) & ~index(kUnlistedFlags))}; }

struct StatusWord {
  Status status;
};
void write_json(JsonWriter& out, StatusWord word) { out.value(label(word.status)); }

std::string member_prefix(SideId id, std::size_t position) {
  return std::string(label(id)).append({'.', static_cast<char>('1' + position), '.'});
}

}  // namespace

ReplayReport::ReplayReport(const Replay& replay) : teams_(&replay.teams) {
  out_.begin_object().field("id", replay.id).key("steps").begin_array();
}

template <class T>
void ReplayReport::write_if_changed(std::string_view prefix, std::string_view key, const T& value) {
  if (next_value_ == last_values_.size()) last_values_.emplace_back();
  std::string& last = last_values_[next_value_++];
  static_assert(std::has_unique_object_representations_v<T>);
  const std::string_view bytes(reinterpret_cast<const char*>(&value), sizeof value);
  if (bytes == last) return;
  last = bytes;
  out_.field(std::string(prefix).append(key), value);
}

void ReplayReport::write_side(SideId id, const Side& side) {
  std::string prefix;
  const auto put = [&](std::string_view key, const auto& value) { write_if_changed(prefix, key, value); };
  const Team& team = teams_->team(id);
  for (std::size_t position = 0; position < team.size(); ++position) {
    const Member member = side.member(static_cast<int>(position));
    prefix = member_prefix(id, position);
    put("hp", member.hp);
    put("status", StatusWord{member.status});
    put("item", index(member.item));
    put("moves", numbers(team[position].moves));
    put("pp", numbers(member.pp));
  }
  prefix = std::string(label(id)) + '.';
  put("active", side.active + 1);
  put("species", index(teams_->form(side.form).species));
  put("types", numbers(side.types, cartridge_number));
  put("item", index(side.item));
  put("moves", numbers(side.moves));
  put("pp", numbers(side.pp));
  put("stats", side.stats);
  put("boosts", side.stages);
  put("flags", flags(side));
  put("substitute", side.substitute);
  put("spikes", side.spikes ? 1 : 0);
  for (const Timer timer : {Timer::Safeguard, Timer::LightScreen, Timer::Reflect, Timer::FutureSight}) {
    put(label(timer), side.timer(timer));
  }
  put("future_sight_damage", side.future_sight_damage);
  put("lock", side.lock);
  put("bide", side.bide_damage);
  put("confusion", side.has(Volatile::Confusion) ? side.confusion : 0);
  put("toxic", side.toxic);
  put("encore", side.encore);
  put("perish_song", side.perish_song);
  put("rage", side.rage);
  put("fury_cutter", side.fury_cutter);
  put("protect", side.protect_streak);
  put("wrap", side.wrap);
  put("disable", side.disable);
  put("disabled_slot", side.has(Volatile::Disable) ? side.disabled_slot + 1 : 0);
  put("last_move", index(side.last_move));
  put("last_counter_move", index(side.last_counter_move));
}

void ReplayReport::write_state(const Battle& battle, int bytes_drawn) {
  next_value_ = 0;
  write_if_changed("", "rolls", bytes_drawn);
  write_if_changed("", "weather", index(battle.weather));
  write_if_changed("", "weather_turns", battle.weather_turns);
  for (const SideId id : kSides) write_side(id, battle.side(id));
}

void ReplayReport::add_step(const Battle& battle, int bytes_drawn, std::span<const Choices> legal) {
  out_.begin_object();
  if (!legal.empty()) {
    out_.key("legal").begin_array();
    for (const Choices choices : legal) {
      out_.begin_array();
      for (const Choice choice : choices) out_.value(label(choice));
      out_.end_array();
    }
    out_.end_array();
  }
  if (battle.phase == Phase::Choosing) {
    out_.key("state").begin_object();
    write_state(battle, bytes_drawn);
  } else {
    out_.key("hp").begin_object().field("rolls", bytes_drawn);
    for (const SideId id : kSides) {
      for (std::size_t position = 0; position < teams_->team(id).size(); ++position) {
        out_.field(member_prefix(id, position) + "hp", battle.side(id).member(static_cast<int>(position)).hp);
      }
    }
  }
  out_.end_object().end_object();
}

std::string ReplayReport::finish(const Battle& battle) {
  std::string_view end = battle.is_over() ? "tie" : "in_progress";
  for (const SideId id : kSides) {
    if (battle.won_by(id)) end = label(id);
  }
  return out_.end_array().field("end", end).end_object().text();
}

}  // namespace thickclub
