#pragma once

// Places lizards in a nursery of many parts, one part at a time, so that the searches of the parts
// add up and do not multiply. Every lizard comes from the algorithm that was asked for.
//
// Nobody knows beforehand how many lizards each part must hold. So a part has a best placement and
// a ceiling, and is asked for its share of the lizards that are missing. A "yes" raises its best,
// and a "no" lowers its ceiling. So does a search that takes too long, since other parts may make
// up for it. If the ceilings then add up to too few, those of the slow parts are lifted again, and
// the searches of the next round get longer. A round goes on to its end, so no part starves
// another.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/lizards/board/parts.hpp"
#include "core/lizards/search/search_with_prover.hpp"

namespace sightline::lizards {

/// It has the member functions of `SearchWithProver`, which describes them.
class PartByPart {
 public:
  /// `wanted` is the number of lizards to add to the `given` ones.
  PartByPart(Algorithm algorithm, Parts parts, std::uint32_t wanted, std::uint32_t given,
             const SearchOptions& options);

  Status advance(Budget& budget, Observer* observer);

  Status status() const;
  /// False if the search of some part has itself shown that its lizards do not fit.
  bool by_prover() const { return status() == Status::Impossible && !has_exhausted_a_part_; }
  std::string why_impossible() const;

  /// Those of the part being searched, after the best placements of all the others.
  std::vector<Square> lizards() const;
  /// The nodes are those of all the searches, and the levels of BFS those of the latest.
  Statistics statistics() const;

 private:
  /// What is known of how many lizards one copy of a part holds.
  struct Account {
    std::vector<Square> best;
    std::uint32_t ceiling = 0;      ///< The most to ask for. It is never above `upper_bound`.
    std::uint32_t upper_bound = 0;  ///< This is proved.

    std::uint32_t placed() const { return static_cast<std::uint32_t>(best.size()); }
  };

  std::size_t current() const { return round_[place_in_round_]; }
  void lift_ceilings();
  void next_round();
  PartBegun begin_search(Budget& budget);
  void end_search();

  Algorithm algorithm_;
  std::shared_ptr<const Parts> parts_;
  std::uint32_t wanted_;
  std::uint32_t given_;
  SearchOptions options_;

  std::vector<Account> accounts_;  ///< One for each of `parts_->all()`.
  // The sums over all the copies of all the parts.
  std::uint64_t placed_ = 0;
  std::uint64_t ceiling_ = 0;
  std::uint64_t upper_bound_ = 0;

  /// The parts that were below their ceilings when this round of searches began.
  std::vector<std::size_t> round_;
  std::size_t place_in_round_ = 0;
  std::size_t unsettled_ = 0;  ///< How many parts are below their upper bounds.
  /// The units of `Budget` that a search may take for each cell of its part.
  std::int64_t patience_;
  /// The parts whose searches took too long since the ceilings were last lifted.
  std::vector<std::size_t> slow_;
  bool has_lifted_ = false;  ///< Whether ceilings were lifted in this round.

  std::optional<SearchWithProver> search_;
  std::uint32_t asked_ = 0;     ///< The lizards that `search_` is to place.
  std::int64_t work_left_ = 0;  ///< The units of `Budget` until `search_` is given up.
  Statistics ended_;            ///< Of the searches that have ended.
  std::optional<PartBegun::Ended> latest_;
  bool has_exhausted_a_part_ = false;
};

}  // namespace sightline::lizards
