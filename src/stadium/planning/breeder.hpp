// Makes teams that the cups accept, favouring the recruits that have done well.
#pragma once

#include "stadium/planning/form_guide.hpp"

namespace thickclub::stadium {

// The kept species, and then others, each at the lowest level on offer. If a level limit refuses this team, it refuses
// all. It is short if there are not six species.
Entry humblest_entry(const PlanRequest& request);

class Breeder {
 public:
  explicit Breeder(const Campaign& campaign);

  void rank(const FormGuide& guide);

  // With a bias of 1 every recruit is as likely; each further step leans harder on those that are strong in the fight.
  // Campaign::fights() stands for the whole run.
  Entry draw(std::size_t fight, int bias, Random& random) const;

  // The parent with a member or two replaced, or with other berries. Sometimes just the parent.
  Entry vary(const Entry& parent, Random& random) const;

 private:
  const Pokemon& pokemon(Entrant entrant) const { return campaign_->request().recruits[entrant.recruit].pokemon; }
  const Kept* kept(Entrant entrant) const;
  bool is_allowed(const Entry& entry) const;
  bool replace(Entry& entry, std::size_t slot, std::size_t fight, int bias, Random& random) const;
  void change_item(Entry& entry, Random& random) const;
  void hand_out_berries(Entry& entry, Random& random) const;

  const Campaign* campaign_;
  Entry humblest_;
  int trio_levels_ = kTrioSize * kMaxLevel;
  std::vector<std::vector<std::uint16_t>> rankings_;  // recruits, strongest first, by fight and then for the whole run
};

}  // namespace thickclub::stadium
