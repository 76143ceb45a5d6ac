#include "core/lizards/search/team/member.hpp"

#include <algorithm>
#include <utility>

#include "core/lizards/search/annealing/annealing.hpp"
#include "core/lizards/search/interface/judged.hpp"
#include "core/lizards/search/maximiser.hpp"
#include "core/lizards/search/proof/upper_bound_search.hpp"

namespace sightline::lizards::team {
namespace {

/// What a helper takes besides its tables: its own copy of the program, and its stack of branches.
constexpr std::uint64_t kLeastHelperBytes = std::uint64_t{32} << 20;

/// Finds weights and cuts afresh. `whole` has every cell of the loan.
BranchAndBound search_of(const Loan& loan, const Subproblem& whole, Budget& budget) {
  OpenVertices open(whole.size());
  for (const Square cell : loan.cells) open[whole.vertex_at(cell)] = 1;
  Subproblem problem = whole.restricted(open);
  Tightening tightening(Cuts::CliquesAndBlossoms);
  while (!tightening.stalled() && tightening.step(problem, budget) >= loan.lizards) {
  }
  return {std::move(problem), static_cast<int>(loan.lizards)};
}

class Leader final : public Member {
 public:
  Leader(Nursery nursery, const SearchOptions& options, std::int64_t patience)
      : maximiser_(nursery, options), nursery_(std::move(nursery)), patience_(patience) {}

  void advance(Budget& budget) override {
    const std::uint64_t before = question();
    work_on_branch_ += budget.left();
    maximiser_.advance(budget);
    if (question() != before) work_on_branch_ = 0;
    if (!asked_ || proof() == nullptr || work_on_branch_ < patience_) return;
    if (!shared_) shared_ = proof()->lend();
    asked_ = !shared_;
  }

  void obey(const Order& order) override {
    if (proof() == nullptr) return;
    const std::uint64_t before = question();
    if (std::holds_alternative<Share>(order)) asked_ = true;
    if (const auto* offer = std::get_if<Offer>(&order)) proof()->offer(offer->board);
    if (const auto* repay = std::get_if<Repay>(&order); repay && repay->question == before)
      proof()->repay(repay->loans);
    if (const auto* loan = std::get_if<Loan>(&order)) take_back(*loan);
    if (question() != before) work_on_branch_ = 0;
  }

  bool has_news() const override {
    return shared_ || waiting() != told_waiting_ || (has_lent_ && question() != told_question_);
  }

  Report report() override {
    Report report{.question = question(),
                  .shared = std::exchange(shared_, std::nullopt),
                  .loans_taken = loans_taken_,
                  .wants_work = waiting()};
    if (std::exchange(told_lizards_, maximiser_.lizards()) != maximiser_.lizards()) {
      report.best = maximiser_.result();
    }
    report.best.upper_bound = maximiser_.upper_bound();
    report.best.nodes = maximiser_.nodes();
    has_lent_ = report.shared || (has_lent_ && question() == told_question_);
    told_question_ = question();
    told_waiting_ = waiting();
    return report;
  }

  bool finished() const override { return maximiser_.finished(); }

 private:
  UpperBoundSearch* proof() const { return maximiser_.bound_search(); }
  std::uint64_t question() const { return proof() != nullptr ? proof()->question() : 0; }
  bool waiting() const { return proof() != nullptr && proof()->waiting(); }

  void take_back(const Loan& loan) {
    ++loans_taken_;
    told_waiting_ = false;
    if (loan.question != question()) return;
    if (whole_.size() == 0) whole_ = Subproblem::of(Segments(nursery_));
    Budget unmetered(0);
    proof()->take_back(search_of(loan, whole_, unmetered));
    work_on_branch_ = 0;
  }

  mutable Maximiser maximiser_;
  Nursery nursery_;
  std::int64_t patience_;
  Subproblem whole_;
  std::optional<Loan> shared_;
  std::int64_t work_on_branch_ = 0;
  std::uint32_t loans_taken_ = 0;
  bool asked_ = false;
  bool has_lent_ = false;  ///< From the question last told.
  std::uint64_t told_question_ = 0;
  std::uint32_t told_lizards_ = 0;
  bool told_waiting_ = false;
};

class Helper final : public Member {
 public:
  Helper(Nursery nursery, const SearchOptions& options, std::int64_t patience)
      : nursery_(std::move(nursery)),
        segments_(std::make_shared<const Segments>(nursery_)),
        whole_(Subproblem::of(*segments_)),
        annealing_(segments_, StartingCells(*segments_)->totals().room(), options.seed,
                   Annealing::Prices::Ignored),
        search_limit_bytes_(options.memory_limit_bytes / 4),
        patience_(patience) {
    OpenVertices open(whole_.size(), 1);
    std::vector<Domination> dominations;
    Budget unmetered(0);
    close_dominated(whole_, open, unmetered, &dominations);
    for (const Domination& domination : dominations) annealing_.forbid(domination.closed);
  }

  void advance(Budget& budget) override {
    if (!search_) {
      annealing_.advance(budget, nullptr);
      return;
    }
    work_on_branch_ += budget.left();
    const Status status = search_->advance(budget);
    if (status == Status::Solved) next_.found = board_of(search_->lizards());
    next_.out_of_memory = status == Status::Running && search_->bytes() > search_limit_bytes_;
    if (status != Status::Running || next_.out_of_memory) return end_search();
    if (!asked_ || next_.shared || work_on_branch_ < patience_) return;
    if (const auto branch = search_->split_off()) {
      next_.shared = Loan{loan_.question, loan_.lizards, branch->cells()};
      asked_ = false;
      has_news_ = true;
    }
  }

  void obey(const Order& order) override {
    if (std::holds_alternative<Share>(order)) asked_ = true;
    if (std::holds_alternative<Abandon>(order) && search_) end_search();
    if (const auto* loan = std::get_if<Loan>(&order)) {
      ++loans_taken_;
      loan_ = *loan;
      Budget unmetered(0);
      search_ = search_of(loan_, whole_, unmetered);
      work_on_branch_ = 0;
    }
  }

  bool has_news() const override { return has_news_; }

  Report report() override {
    Report report = std::exchange(next_, {});
    if (std::exchange(told_lizards_, annealing_.best_size()) != annealing_.best_size()) {
      report.best.board = board_of(annealing_.best());
      report.best.lizards = segments_->given_lizards() + annealing_.best_size();
    }
    report.best.nodes = nodes_ + annealing_.statistics().nodes;
    report.loans_taken = loans_taken_;
    report.wants_work = !search_;
    has_news_ = false;
    return report;
  }

  bool finished() const override { return false; }

 private:
  Nursery board_of(const std::vector<Square>& added) const {
    return judged_board(nursery_, added,
                        segments_->given_lizards() + static_cast<std::uint32_t>(added.size()));
  }

  void end_search() {
    nodes_ += search_->nodes();
    search_.reset();
    has_news_ = true;
  }

  Nursery nursery_;
  SharedSegments segments_;
  Subproblem whole_;
  Annealing annealing_;
  std::uint64_t search_limit_bytes_;
  std::int64_t patience_;
  Loan loan_;
  std::optional<BranchAndBound> search_;
  Report next_;
  std::int64_t work_on_branch_ = 0;
  std::uint64_t nodes_ = 0;
  std::uint32_t loans_taken_ = 0;
  std::uint32_t told_lizards_ = 0;
  bool asked_ = false;
  bool has_news_ = true;
};

}  // namespace

std::unique_ptr<Member> make_leader(Nursery nursery, const SearchOptions& options,
                                    std::int64_t patience) {
  return std::make_unique<Leader>(std::move(nursery), options, patience);
}

std::unique_ptr<Member> make_helper(Nursery nursery, const SearchOptions& options,
                                    std::int64_t patience) {
  return std::make_unique<Helper>(std::move(nursery), options, patience);
}

std::vector<SearchOptions> options_of_members(const Nursery& nursery, const SearchOptions& options,
                                              std::size_t cores) {
  const std::uint64_t tables =
      bytes_to_search(nursery, false) + (Subproblem::kBytesPerCell * nursery.cells().size());
  const std::uint64_t half = options.memory_limit_bytes / 2;
  const std::uint64_t helpers =
      std::min<std::uint64_t>(cores - 1, half / (kLeastHelperBytes + (2 * tables)));
  if (helpers == 0) return {options};
  std::vector all{options};
  all.front().memory_limit_bytes = half;
  while (all.size() <= helpers) {
    all.push_back({.seed = options.seed + all.size(), .memory_limit_bytes = half / helpers});
  }
  return all;
}

}  // namespace sightline::lizards::team
