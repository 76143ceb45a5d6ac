#include "core/lizards/optimise/team_member.hpp"

#include <algorithm>
#include <utility>

#include "core/lizards/board/reduction.hpp"
#include "core/lizards/optimise/maximiser.hpp"
#include "core/lizards/optimise/upper_bound_search.hpp"
#include "core/lizards/rules/judge.hpp"
#include "core/lizards/search/annealing/annealing.hpp"

namespace sightline::lizards::team {
namespace {

/// The bytes that a helper takes besides its tables: its own copy of the program, and its stack of
/// branches.
constexpr std::uint64_t kLeastHelperBytes = std::uint64_t{32} << 20;

/// A search of a stolen branch, with weights and cuts that are found afresh. `whole` has every cell
/// of the branch.
BranchAndBound search_of(const StolenBranch& branch, const Subproblem& whole, Budget& budget) {
  OpenVertices open(whole.size());
  for (const Square cell : branch.cells) open[whole.vertex_at(cell)] = 1;
  Subproblem problem = whole.restricted(open);
  Tightening tightening(Cuts::CliquesAndBlossoms);
  while (!tightening.stalled() && tightening.step(problem, budget) >= branch.lizards) {
  }
  return {std::move(problem), static_cast<int>(branch.lizards)};
}

class Leader final : public Member {
 public:
  Leader(Nursery nursery, const SearchOptions& options, std::int64_t patience)
      : maximiser_(nursery, options), nursery_(std::move(nursery)), patience_(patience) {}

  Status advance(Budget& budget) override {
    const std::uint64_t before = question();
    work_on_branch_ += budget.left();
    const Status status = maximiser_.advance(budget);
    if (question() != before) work_on_branch_ = 0;
    if (asked_ && bound_search() != nullptr && work_on_branch_ >= patience_) give_up_branch();
    return status;
  }

  void obey(const Command& command) override {
    if (bound_search() == nullptr) return;
    const std::uint64_t before = question();
    if (std::holds_alternative<StealRequest>(command)) asked_ = true;
    if (const auto* offer = std::get_if<Incumbent>(&command))
      bound_search()->offer(offer->board.find_all(Cell::Lizard));
    if (const auto* refuted = std::get_if<BranchesRefuted>(&command);
        refuted && refuted->question == before) {
      bound_search()->branches_refuted(refuted->count);
    }
    if (const auto* branch = std::get_if<StolenBranch>(&command)) adopt(*branch);
    if (question() != before) work_on_branch_ = 0;
  }

  bool has_news() const override {
    return given_up_ || waiting() != told_waiting_ ||
           (was_stolen_from_ && question() != told_question_);
  }

  Report report() override {
    Report report{.question = question(),
                  .given_up = std::exchange(given_up_, std::nullopt),
                  .branches_received = branches_received_,
                  .wants_work = waiting()};
    if (std::exchange(told_lizards_, maximiser_.lizards()) != maximiser_.lizards()) {
      report.best = maximiser_.result();
    }
    report.best.upper_bound = maximiser_.upper_bound();
    report.best.nodes = maximiser_.nodes();
    was_stolen_from_ = report.given_up || (was_stolen_from_ && question() == told_question_);
    told_question_ = question();
    told_waiting_ = waiting();
    return report;
  }

 private:
  UpperBoundSearch* bound_search() const { return maximiser_.bound_search(); }
  std::uint64_t question() const {
    return bound_search() != nullptr ? bound_search()->question() : 0;
  }
  bool waiting() const { return bound_search() != nullptr && bound_search()->waiting(); }

  void give_up_branch() {
    if (!given_up_ && bound_search()->has_branch_to_steal()) {
      given_up_ = {question(), bound_search()->current_part().upper_bound,
                   bound_search()->steal()->cells()};
    }
    asked_ = !given_up_;
  }

  void adopt(const StolenBranch& branch) {
    ++branches_received_;
    told_waiting_ = false;
    if (branch.question != question()) return;
    if (whole_.size() == 0) whole_ = Subproblem::of(*Reduction(nursery_).segments());
    Budget unmetered(0);
    bound_search()->adopt(search_of(branch, whole_, unmetered));
    work_on_branch_ = 0;
  }

  mutable Maximiser maximiser_;
  Nursery nursery_;
  std::int64_t patience_;
  Subproblem whole_;
  std::optional<StolenBranch> given_up_;
  std::int64_t work_on_branch_ = 0;
  std::uint32_t branches_received_ = 0;
  bool asked_ = false;
  /// Whether a branch was given up during `told_question_`, the question last reported to the team.
  bool was_stolen_from_ = false;
  std::uint64_t told_question_ = 0;
  std::uint32_t told_lizards_ = 0;
  bool told_waiting_ = false;
};

class Helper final : public Member {
 public:
  Helper(Nursery nursery, const SearchOptions& options, std::int64_t patience)
      : nursery_(std::move(nursery)),
        segments_(Reduction(nursery_).segments()),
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

  Status advance(Budget& budget) override {
    if (search_) {
      search_branch(budget);
    } else {
      annealing_.advance(budget, nullptr);
    }
    return Status::Running;
  }

  void obey(const Command& command) override {
    if (std::holds_alternative<StealRequest>(command)) asked_ = true;
    if (std::holds_alternative<Abandon>(command) && search_) end_search();
    if (const auto* branch = std::get_if<StolenBranch>(&command)) {
      ++branches_received_;
      branch_ = *branch;
      Budget unmetered(0);
      search_ = search_of(branch_, whole_, unmetered);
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
    report.branches_received = branches_received_;
    report.wants_work = !search_;
    has_news_ = false;
    return report;
  }

 private:
  void search_branch(Budget& budget) {
    work_on_branch_ += budget.left();
    const Status status = search_->advance(budget);
    if (status == Status::Solved) next_.found = board_of(search_->lizards());
    next_.out_of_memory = status == Status::Running && search_->bytes() > search_limit_bytes_;
    if (status != Status::Running || next_.out_of_memory) return end_search();
    if (!asked_ || next_.given_up || work_on_branch_ < patience_) return;
    if (const auto piece = search_->split_off()) {
      next_.given_up = StolenBranch{branch_.question, branch_.lizards, piece->cells()};
      asked_ = false;
      has_news_ = true;
    }
  }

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
  StolenBranch branch_;
  std::optional<BranchAndBound> search_;
  Report next_;
  std::int64_t work_on_branch_ = 0;
  std::uint64_t nodes_ = 0;
  std::uint32_t branches_received_ = 0;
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
