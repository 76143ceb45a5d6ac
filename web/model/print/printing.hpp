#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "web/model/job_slot.hpp"
#include "web/model/print/sheet.hpp"

namespace sightline::web {

inline constexpr int kLongestFreshSide = 12;
inline constexpr int kMostPuzzlesOnASheet = 24;

/// What a puzzle has to say about putting its document on paper.
struct Printable {
  std::string_view job;  ///< From a PrintRequest to a PrintedPuzzle.
  std::string_view title;
  std::string rules;
  Bytes puzzle;
  bool may_answer = true;
  std::array<int, 3> shortest_side{};  ///< Of a new puzzle, at each difficulty from easy.
};

struct PrintRequest {
  Bytes puzzle;  ///< If empty, the next three make one.
  int side = 0;
  int difficulty = 0;
  std::uint32_t seed = 0;
  bool with_answer = false;
};

void fields(auto& archive, PrintRequest& request) {
  archive(request.puzzle, request.side, request.difficulty, request.seed, request.with_answer);
}

struct PrintOrder {
  bool fresh = false;  ///< New puzzles, and not the one on screen.
  int side = 8;
  int difficulty = 0;
  int count = 6;
  bool with_answers = true;
  std::string title{};  ///< If empty, the puzzle's own.
};

/// Has a worker make a sheet's puzzles, one after another.
class Printing {
 public:
  using OnSheet = std::function<void(std::string_view html)>;

  explicit Printing(Host& host) : host_(&host), job_(host) {}

  void start(const Printable& source, const PrintOrder& order, OnSheet on_sheet);
  void stop();

  bool busy() const { return job_.running(); }
  std::size_t made() const { return puzzles_.size(); }
  /// A sentence, if the last order gave no sheet.
  const std::string& refusal() const { return refusal_; }

 private:
  void ask();
  void hear(PrintedPuzzle puzzle);

  Host* host_;
  JobSlot job_;
  std::string_view kind_;
  PrintRequest request_;
  std::string title_;
  std::size_t wanted_ = 0;
  int tries_left_ = 0;
  OnSheet on_sheet_;
  std::vector<PrintedPuzzle> puzzles_;
  std::string refusal_;
};

}  // namespace sightline::web
