#include "api/session.hpp"

#include "api/checked.hpp"
#include "api/views.hpp"
#include "dex/input_error.hpp"
#include "formats/labels.hpp"
#include "formats/protocol/request.hpp"

namespace thickclub {
namespace {

// One stream serves both players, so it shows exact HP only if both may see it.
bool shows_exact_hp(const SessionOptions& options) {
  return options.displays[0].exact_hp && options.displays[1].exact_hp;
}

std::array<std::string, 2> narrated_names(const Names& names) {
  const auto name_of = [&](SideId id) {
    const std::string given = protocol_field(names.players[index(id)]);
    return given.empty() ? std::string(label(id)) : given;
  };
  return {name_of(SideId::P1), name_of(SideId::P2)};
}

}  // namespace

class Session::Listeners final : public Observer {
 public:
  explicit Listeners(Session& session) : session_(&session) {}

  void observe(const Battle& battle, const Event& event) override {
    session_->revealed_.observe(battle, event);
    if (session_->writer_) session_->writer_->observe(battle, event);
    if (session_->narrator_) session_->narrator_->observe(battle, event);
  }

 private:
  Session* session_;
};

void Session::play_aloud(auto play) {
  DiceRef dice(dice_);
  Listeners listeners(*this);
  play(dice, listeners);

  if (narrator_) std::ranges::move(narrator_->take_lines(), std::back_inserter(narration_));
}

Session::Session(const Team& p1, const Team& p2, Format format, const SessionOptions& options)
    : Session(Origin{checked_teams(p1, p2, format), std::nullopt, options}) {}

Session::Session(const Teams& teams, const Battle& battle, const SessionOptions& options)
    : Session(Origin{teams, battle, options}) {}

Session::Session(Origin origin) : origin_(std::make_shared<const Origin>(std::move(origin))), dice_(options().seed) {
  for (const SideId id : kSides) check_display(options().displays[index(id)], teams().team(other(id)));
  if (options().protocol) writer_.emplace(teams(), options().names, shows_exact_hp(options()));
  if (options().narration) narrator_.emplace(teams(), narrated_names(options().names));
  if (const auto& position = origin_->position) {
    battle_ = *position;
    revealed_ = Revealed::proved_by(teams(), battle_);
    if (writer_) writer_->join(battle_);
  } else {
    battle_ = teams().line_up();
    play_aloud([&](Dice& dice, Observer& observer) { begin_with(teams(), battle_, dice, observer); });
  }
}

void Session::update(Choice p1, Choice p2) {
  check_choices(teams(), battle_, p1, p2);
  history_.push_back({p1, p2});
  if (!writer_ && !narrator_) return thickclub::update(teams(), battle_, p1, p2, dice_, revealed_);
  if (writer_) writer_->begin_update(p1, p2);
  play_aloud([&](Dice& dice, Observer& observer) { thickclub::update(teams(), battle_, p1, p2, dice, observer); });
}

void Session::reseed(std::uint64_t seed) {
  if (!reseedings_.empty() && reseedings_.back().after_updates == history_.size()) reseedings_.pop_back();
  reseedings_.push_back({history_.size(), seed});
  dice_ = FastDice(seed);
}

void Session::rename(SideId side, std::string_view name) {
  if (writer_) writer_->rename(side, name);
}

View Session::view(SideId side) const {
  return view_of(teams(), battle_, revealed_, side, options().displays[index(side)]);
}

const Transcript& Session::transcript() const {
  if (!writer_) throw InputError("this battle keeps no protocol; ask for it when the battle is made");
  return writer_->transcript();
}

std::vector<std::string> Session::protocol(Audience audience, std::size_t from) const {
  const std::span<const ProtocolLine> told = transcript().lines();
  std::vector<std::string> lines = introduction(teams().format(), options().names.players, shows_exact_hp(options()));
  const std::size_t skipped = std::min(from, lines.size());
  lines.erase(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(skipped));
  for (std::size_t i = from - skipped; i < told.size(); ++i) lines.push_back(told[i].as_read_by(audience));
  return lines;
}

std::string Session::request(SideId side) const { return request_json(transcript(), battle_, side); }

Choice Session::showdown_choice(SideId side, std::string_view answer) const {
  return read_showdown_choice(answer, transcript(), battle_, side).choice;
}

std::vector<std::string> Session::narration(std::size_t from) const {
  if (!narrator_) throw InputError("this battle keeps no narration; ask for it when the battle is made");
  return {narration_.begin() + static_cast<std::ptrdiff_t>(std::min(from, narration_.size())), narration_.end()};
}

}  // namespace thickclub
