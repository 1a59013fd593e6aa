// A guess at any pick's result against any trio, learnt from all the battles so far. It adds up one term for each
// meeting of two Pokémon, for the two leads, and for each berry.
#pragma once

#include "stadium/planning/campaign.hpp"

namespace thickclub::stadium {

// The variance of what such a sum gets wrong, in log-odds.
inline constexpr float kMisfit = 0.35F;

// From log-odds to a chance. It uses only the four operations, which give the same bits on every platform.
constexpr float logistic(float x) {
  float odds = 1 + std::min(x < 0 ? -x : x, 12.0F) / 32;
  for (int squaring = 0; squaring < 5; ++squaring) odds *= odds;
  return (x < 0 ? 1 : odds) / (1 + odds);
}

class FormGuide {
 public:
  FormGuide(std::size_t fights, std::size_t recruits);

  // The parts of the sum.
  float base(std::size_t fight, std::uint8_t level, const Trio& foes) const;
  float member(std::size_t fight, Entrant entrant, const Trio& foes) const;
  float lead(std::size_t fight, Entrant entrant, const Trio& foes) const;
  float sum(const Order& order) const;

  // A recruit's terms against an average trio.
  float strength(std::size_t fight, std::size_t recruit) const;

  // One step of a Kalman filter that keeps a variance for each term. `surprise` and `information` are the gradient and
  // the curvature of the log-likelihood in the sum.
  void learn(const Order& order, float surprise, float information);

 private:
  struct Term {
    float mean = 0;
    float variance = 0;
  };

  struct FightTerms {
    Term base;
    std::array<Term, kPartySize> foe, foe_leading;
    std::array<Term, kItemKinds> item;
  };
  struct RecruitTerms {
    Term member, leading;
    std::array<Term, kItemKinds> item;
  };
  struct MeetingTerms {
    Term member;
    std::array<Term, kPartySize> foe, leads;
  };

  static void visit_base(auto& guide, std::size_t fight, std::uint8_t level, const Trio& foes, auto visit);
  static void visit_member(auto& guide, std::size_t fight, Entrant entrant, const Trio& foes, auto visit);
  static void visit_lead(auto& guide, std::size_t fight, Entrant entrant, const Trio& foes, auto visit);
  static void visit_all(auto& guide, const Order& order, auto visit);

  std::array<Term, kMaxLevel + 1> levels_;
  std::vector<FightTerms> fights_;
  std::vector<RecruitTerms> recruits_;
  std::vector<MeetingTerms> meetings_;  // by fight, then recruit
};

}  // namespace thickclub::stadium
