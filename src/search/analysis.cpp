#include "search/analysis.hpp"

namespace thickclub {

Choice SideAnalysis::draw(Random& random) const {
  PerChoice mix{};
  std::ranges::transform(choices, mix.begin(), &ChoiceAnalysis::share);
  return choices[draw_from(mix, random)].choice;
}

Choice SideAnalysis::favourite() const { return std::ranges::max_element(choices, {}, &ChoiceAnalysis::share)->choice; }

}  // namespace thickclub
