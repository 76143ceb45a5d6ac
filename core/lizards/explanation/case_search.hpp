#pragma once

// Looks for a proof of few cases, with whole groups in each.
//
// If there is room for k, and k groups cover all but a few cells, then those cells are the cases: a
// lizard on the first, or on the second, or on none (Balas and Yu, 1986). Each case with a lizard
// is a smaller question of the same kind. A question has many such near covers, and which leads to
// the fewest cases shows only further down. That is an AND/OR graph, which AO* searches (Nilsson,
// 1980). It starts with gloomy guesses for the questions that it has not looked at, so as to
// finish some proof soon, and goes through again with more hopeful ones.

#include <cstdint>
#include <deque>
#include <map>
#include <utility>
#include <vector>

#include "core/lizards/explanation/argument.hpp"

namespace sightline::lizards {

class CaseSearch {
 public:
  /// To show that no more than `room` lizards fit on `open`. The graph must outlive the search.
  CaseSearch(const SightGraph& graph, const CellSet& open, std::uint32_t room);
  CaseSearch(const CaseSearch&) = delete;
  CaseSearch& operator=(const CaseSearch&) = delete;

  void step(Budget& budget);
  /// Going on would find nothing shorter.
  bool finished() const;

  /// Of the shortest argument so far, or `kNoArgument`.
  std::uint32_t cases() const { return questions_.front().cases; }
  Argument argument() const { return argument_for(questions_.front()); }

  static constexpr std::uint32_t kNoArgument = 1'000'000;

 private:
  struct Question;
  struct NearCover {
    std::vector<std::uint16_t> missed;  ///< In reading order.
    std::vector<std::uint32_t> groups;  ///< Places among the question's maximal cliques.
    std::vector<Question*> cases{};     ///< One for each cell that is missed.
  };
  struct Question {
    CellSet open;
    std::uint32_t room = 0;
    std::vector<NearCover> covers{};  ///< Empty until it is looked at.
    /// In fractions of a case, by way of the cover that is `promising`.
    std::uint32_t estimate = 0;
    std::uint32_t promising = 0;
    bool settled = false;  ///< No guess is left in the estimate.
    /// Of the shortest whole argument, which starts from the cover that is `shortest`.
    std::uint32_t cases = kNoArgument;
    std::uint32_t shortest = 0;
  };

  void descend(Question& question, Budget& budget);
  void expand(Question& question, Budget& budget);
  void revise(Question& question, Budget& budget) const;
  void begin_next_pass(Budget& budget);
  Question& question_of(const CellSet& open, std::uint32_t room);
  Argument argument_for(const Question& question) const;

  const SightGraph* graph_;
  std::deque<Question> questions_;
  std::map<std::pair<std::uint32_t, CellSet>, Question*> by_room_;
  std::size_t pass_ = 0;
  bool untrue_ = false;  ///< It came upon a placement.
};

}  // namespace sightline::lizards
