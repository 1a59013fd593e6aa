#include "stadium/planning/form_guide.hpp"

namespace thickclub::stadium {

// The variances that the terms start with say how much each kind is expected to matter.
FormGuide::FormGuide(std::size_t fights, std::size_t recruits) {
  levels_.fill({0, 1});
  FightTerms fight{{0, 4}};
  fight.foe.fill({0, 0.5F});
  fight.foe_leading.fill({0, 0.1F});
  fight.item.fill({0, 0.02F});
  fights_.assign(fights, fight);
  RecruitTerms recruit{{0, 1}, {0, 0.03F}};
  recruit.item.fill({0, 0.02F});
  recruits_.assign(recruits, recruit);
  MeetingTerms meeting{{0, 0.1F}};
  meeting.foe.fill({0, 0.2F});
  meeting.leads.fill({0, 0.2F});
  meetings_.assign(fights * recruits, meeting);
}

void FormGuide::visit_base(auto& guide, std::size_t fight, std::uint8_t level, const Trio& foes, auto visit) {
  auto& terms = guide.fights_[fight];
  if (level != 0) visit(guide.levels_[level]);
  visit(terms.base);
  visit(terms.foe_leading[foes[0]]);
  for (const std::size_t foe : foes) visit(terms.foe[foe]);
}

void FormGuide::visit_member(auto& guide, std::size_t fight, Entrant entrant, const Trio& foes, auto visit) {
  auto& meeting = guide.meetings_[fight * guide.recruits_.size() + entrant.recruit];
  const std::size_t item = kind_of(entrant.item);
  visit(guide.recruits_[entrant.recruit].member);
  visit(guide.recruits_[entrant.recruit].item[item]);
  visit(guide.fights_[fight].item[item]);
  visit(meeting.member);
  if (foes == kAnyTrio) return visit(meeting.foe[0]);
  for (const std::size_t foe : foes) visit(meeting.foe[foe]);
}

void FormGuide::visit_lead(auto& guide, std::size_t fight, Entrant entrant, const Trio& foes, auto visit) {
  visit(guide.recruits_[entrant.recruit].leading);
  visit(guide.meetings_[fight * guide.recruits_.size() + entrant.recruit].leads[foes[0]]);
}

void FormGuide::visit_all(auto& guide, const Order& order, auto visit) {
  visit_base(guide, order.fight, order.level, order.foes, visit);
  visit_lead(guide, order.fight, order.pick[0], order.foes, visit);
  for (const Entrant entrant : order.members()) visit_member(guide, order.fight, entrant, order.foes, visit);
}

float FormGuide::base(std::size_t fight, std::uint8_t level, const Trio& foes) const {
  float total = 0;
  visit_base(*this, fight, level, foes, [&](const Term& term) { total += term.mean; });
  return total;
}

float FormGuide::member(std::size_t fight, Entrant entrant, const Trio& foes) const {
  float total = 0;
  visit_member(*this, fight, entrant, foes, [&](const Term& term) { total += term.mean; });
  return total;
}

float FormGuide::lead(std::size_t fight, Entrant entrant, const Trio& foes) const {
  float total = 0;
  visit_lead(*this, fight, entrant, foes, [&](const Term& term) { total += term.mean; });
  return total;
}

float FormGuide::sum(const Order& order) const {
  float total = 0;
  visit_all(*this, order, [&](const Term& term) { total += term.mean; });
  return total;
}

float FormGuide::strength(std::size_t fight, std::size_t recruit) const {
  const MeetingTerms& meeting = meetings_[fight * recruits_.size() + recruit];
  float total = recruits_[recruit].member.mean + meeting.member.mean;
  for (const Term& foe : meeting.foe) total += foe.mean / 2;
  return total;
}

void FormGuide::learn(const Order& order, float surprise, float information) {
  // A filter that keeps no covariances grows too sure of itself, so no term is allowed to freeze.
  constexpr float kLeastVariance = 0.0005F;
  float doubt = kMisfit;
  visit_all(*this, order, [&](const Term& term) { doubt += term.variance; });
  const float damping = 1 / (1 + information * doubt);
  visit_all(*this, order, [&](Term& term) {
    term.mean += term.variance * surprise * damping;
    term.variance = std::max(kLeastVariance, term.variance * (1 - term.variance * information * damping));
  });
}

}  // namespace thickclub::stadium
