// What solve, max, count and list say, against brute force.

#include <set>

#include "core/lizards/search/solver.hpp"
#include "tests/unit/properties/nurseries.hpp"

namespace sightline::lizards::search_test {
namespace {

/// Annealing alone never ends without a placement, so it is watched for this long.
constexpr std::int64_t kWorkToWatch = 5'000;

class EachSearch : public testing::TestWithParam<std::tuple<Algorithm, bool, Givens>> {};

INSTANTIATE_TEST_SUITE_P(Properties, EachSearch,
                         testing::Combine(testing::ValuesIn(kAlgorithms), testing::Bool(),
                                          testing::Values(Givens::None, Givens::Any)),
                         [](const auto& named) {
                           return std::string(name_of(std::get<0>(named.param))) +
                                  (std::get<1>(named.param) ? "_textbook" : "_tuned") +
                                  (std::get<2>(named.param) == Givens::None ? "" : "_givens");
                         });

template <typename Searcher>
void check_verdict(Searcher& searcher, bool can_prove, const Truth& truth) {
  if (truth.ways() > 0) {
    RC_ASSERT(name_of(run(searcher)) == "solved");
    RC_ASSERT(truth.is_completion(searcher.lizards()));
  } else if (can_prove) {
    RC_ASSERT(name_of(run(searcher)) == "impossible");
  } else {
    RC_ASSERT(name_of(run(searcher, kWorkToWatch)) != "solved");
  }
}

TEST_P(EachSearch, AgreesWithBruteForce) {
  const Algorithm algorithm = std::get<0>(GetParam());
  const bool textbook = std::get<1>(GetParam());
  for_all_samples(std::get<2>(GetParam()), [&](const Sample& sample, const Truth& truth) {
    const Task task{algorithm, sample.nursery, truth.lizards()};
    const SearchOptions options{.seed = sample.seed, .textbook = textbook};
    const bool exhaustive = algorithm != Algorithm::Annealing;
    Solver solver(task, options);
    check_verdict(solver, exhaustive || !textbook, truth);
    if (truth.ways() > 0) RC_ASSERT(truth.is_placement(solver.outcome().board, task.lizards));

    // The prover would hide a search that cannot prove, so a tuned one also runs alone.
    if (textbook || truth.ways() > 0 || truth.givens_clash() || truth.given() > task.lizards)
      return;
    check_verdict(*make_search(task, options), exhaustive, truth);
  });
}

class EachCommand : public testing::TestWithParam<Givens> {};

INSTANTIATE_TEST_SUITE_P(Properties, EachCommand, testing::Values(Givens::None, Givens::Any),
                         [](const auto& named) {
                           return named.param == Givens::None ? "bare" : "givens";
                         });

TEST_P(EachCommand, MaxAgreesWithBruteForce) {
  for_all_samples(GetParam(), [](const Sample& sample, const Truth& truth) {
    const Maximum maximum = maximise(sample.nursery, {.seed = sample.seed}, {});
    RC_ASSERT(maximum.conflict.empty() != truth.givens_clash());
    if (truth.givens_clash()) return;
    RC_ASSERT(maximum.lizards == truth.maximum());
    RC_ASSERT(maximum.upper_bound == truth.maximum());
    RC_ASSERT(truth.is_placement(maximum.board, truth.maximum()));
  });
}

TEST_P(EachCommand, CountAgreesWithBruteForce) {
  for_all_samples(GetParam(), [](const Sample& sample, const Truth& truth) {
    RC_ASSERT(count(sample.nursery, truth.lizards(), {}, {}).placements ==
              std::to_string(truth.ways()));
  });
}

/// As many different true placements as there are, up to the limit, are all of them.
TEST_P(EachCommand, ListAgreesWithBruteForce) {
  for_all_samples(GetParam(), [](const Sample& sample, const Truth& truth) {
    // Often just at the number of placements, or one to either side of it.
    const std::uint64_t limit =
        std::clamp<std::uint64_t>(truth.ways() + (sample.seed % 4), 2, 60) - 1;
    const Task task{kAlgorithms[sample.seed % 3], sample.nursery, truth.lizards()};
    const Listing listing = list(task, limit, {.seed = sample.seed}, {});
    std::set<Mask> different;
    for (const std::vector<Square>& placement : listing.placements) {
      RC_ASSERT(truth.is_placement(truth.mask_of(placement), truth.lizards()));
      RC_ASSERT(different.insert(truth.mask_of(placement)).second);
    }
    RC_ASSERT(different.size() == std::min(limit, truth.ways()));
    RC_ASSERT(listing.complete == (truth.ways() <= limit));
    RC_ASSERT(listing.has_more == (truth.ways() > limit));
  });
}

}  // namespace
}  // namespace sightline::lizards::search_test
