// One battle with all that a front end wants of it: checked choices, seeded dice, each player's view, and its story.
#pragma once

#include <memory>

#include "formats/narrator.hpp"
#include "formats/protocol/writer.hpp"
#include "view/draw.hpp"

namespace thickclub {

struct SessionOptions {
  std::uint64_t seed = 0;
  // Keeping either makes an update, and a copy of the session, far slower. The battle is the same with or without.
  bool protocol = false;
  bool narration = false;
  Names names = {};
  std::array<Display, 2> displays = {};  // what each player is shown of the other
};

// A copy goes on by itself, with the same dice until reseed(). Anything that cannot be done throws InputError, and
// leaves the session as it was.
class Session {
 public:
  Session(const Team& p1, const Team& p2, Format format = {}, const SessionOptions& options = {});
  // From a position that has been checked. Each player is taken to have seen only what the position proves.
  Session(const Teams& teams, const Battle& battle, const SessionOptions& options = {});

  const Teams& teams() const { return origin_->teams; }
  const Battle& battle() const { return battle_; }
  const Revealed& revealed() const { return revealed_; }  // holds both sides' secrets
  const SessionOptions& options() const { return origin_->options; }

  Choices choices(SideId side) const { return thickclub::choices(teams(), battle_, side); }
  void update(Choice p1, Choice p2);
  void reseed(std::uint64_t seed);

  // In the protocol lines and requests from now on. A saved session has the first name throughout.
  void rename(SideId side, std::string_view name);

  View view(SideId side) const;

  // These need SessionOptions::protocol. Every audience has the same number of lines, so `from` suits them all.
  std::vector<std::string> protocol(Audience audience = Audience::Omniscient, std::size_t from = 0) const;
  std::string request(SideId side) const;                              // the JSON of Showdown's |request|
  Choice showdown_choice(SideId side, std::string_view answer) const;  // "move thunder", "switch 2", in its order
  const Transcript& transcript() const;

  // This needs SessionOptions::narration. It gives both sides' exact HP.
  std::vector<std::string> narration(std::size_t from = 0) const;

  // JSON that load() turns back into the same session, dice and story included. Both refuse more than 1 MiB.
  std::string save() const;
  static Session load(std::string_view text, std::string_view source = "the saved battle");

 private:
  struct Origin {
    Teams teams;
    std::optional<Battle> position;
    SessionOptions options;
  };
  struct Reseeding {
    std::size_t after_updates;
    std::uint64_t seed;
  };
  class Listeners;

  explicit Session(Origin origin);
  void play_aloud(auto play);

  std::shared_ptr<const Origin> origin_;
  Battle battle_;
  FastDice dice_;
  Revealed revealed_;
  std::vector<std::array<Choice, 2>> history_;
  std::vector<Reseeding> reseedings_;
  std::optional<ProtocolWriter> writer_;
  std::optional<Narrator> narrator_;
  std::vector<std::string> narration_;
};

}  // namespace thickclub
