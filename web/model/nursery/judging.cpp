#include "web/model/nursery/judging.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/safe_text.hpp"
#include "web/model/nursery/jobs.hpp"

namespace sightline::web::nursery {
namespace {

using lizards::Status;
using lizards::Verdict;

constexpr double kSecondsToJudgeFail = 60;

/// The length of the last row of digits, which is the side of a square board.
int apparent_side(std::string_view text) {
  text = text.substr(0, text.find_last_of("012") + 1);
  text.remove_prefix(text.find_last_of("\r\n") + 1);
  return static_cast<int>(std::ranges::count_if(text, [](char c) { return c >= '0' && c <= '2'; }));
}

bool same_trees(const Nursery& a, const Nursery& b) {
  return std::ranges::equal(a.cells(), b.cells(),
                            [](Cell x, Cell y) { return (x == Cell::Tree) == (y == Cell::Tree); });
}

}  // namespace

Parsed<lizards::Answer> read_any_answer(std::string_view text, int expected_side) {
  Parsed<lizards::Answer> answer = lizards::read_answer(text, expected_side);
  const int side = apparent_side(text);
  if (answer.value || side < 1 || side > kPageLimits.nursery_side) return answer;
  Parsed<lizards::Answer> resized = lizards::read_answer(text, side);
  return resized.value ? resized : answer;
}

Judging::Judging(Context context, std::span<const File> files, OpenReport& report)
    : context_(std::move(context)), job_(*context_.host) {
  const lizards::Task task = context_.setup->task();
  for (const File& file : files) {
    Parsed<lizards::Answer> answer = read_any_answer(file.text, task.nursery.rows());
    Entry& entry = entries_.emplace_back();
    entry.name = printable(file.name);
    if (!answer.value) {
      entry.judgement = lizards::verify_malformed(answer.error);
      continue;
    }
    report.note(file, answer);
    entry.board = std::move(answer.value->board);
    entry.says_fail = !entry.board;
    if (entry.board) entry.judgement = lizards::verify_placement(task, *entry.board);
    if (entry.judgement.verdict == Verdict::Right) {
      truth_.status = Status::Solved;
      truth_.board = *entry.board;
    }
  }
  choose(0);
  if (truth_.status == Status::Solved) {
    settle_fails(truth_);
  } else if (entries_.size() > 1 || chosen().says_fail) {
    SearchRequest request{task, context_.setup->options(), kSecondsToJudgeFail};
    request.task.algorithm = Algorithm::Annealing;
    request.options.textbook = false;
    job_.start<lizards::Outcome>(
        kSolveJob, request,
        [this](lizards::Outcome truth) {
          if (!busy()) settle_fails(std::move(truth));
        },
        [this](std::string_view reason) { settle_fails(abandoned(reason)); });
  }
}

void Judging::settle_fails(lizards::Outcome truth) {
  truth_ = std::move(truth);
  const lizards::Judgement judgement = lizards::verify_fail(truth_);
  for (Entry& entry : entries_) {
    if (entry.says_fail) entry.judgement = judgement;
  }
  context_.restage();
}

void Judging::stop() {
  job_.cancel();
  settle_fails(abandoned("the search was cancelled"));
}

void Judging::choose(std::size_t index) {
  chosen_ = index;
  foreign_ = chosen().board && !same_trees(*chosen().board, context_.setup->board);
  context_.restage();
}

Finding Judging::finding() const {
  if (busy()) return searching("Only solving the case can tell whether FAIL is right.");
  const lizards::Judgement& judgement = chosen().judgement;
  const bool right = judgement.verdict == Verdict::Right;
  const bool wrong = judgement.verdict == Verdict::Wrong;
  // With one answer the word is about that answer; with several, about the case.
  const bool ok = entries_.size() == 1 ? right && chosen().board : truth_.status == Status::Solved;
  std::string detail = fmt::format("{}: {}.", chosen().name, judgement.reason);
  if (wrong && chosen().says_fail) detail += " It is shown on the board.";
  if (right) return {Tone::Good, ok ? "OK" : "FAIL", "Right answer", detail};
  return {wrong ? Tone::Bad : Tone::Warning, ok ? "OK" : "FAIL",
          wrong ? "Wrong answer" : "Undecided", detail};
}

std::string Judging::listing() const {
  std::string text;
  for (const Entry& entry : entries_)
    text += fmt::format("\n{}: {}", entry.name, name_of(entry.judgement.verdict));
  return text;
}

void Judging::stage(Scene& scene) const {
  const Entry& entry = chosen();
  if (entry.board) {
    scene.board = *entry.board;
    for (const Fault& fault : entry.judgement.faults) {
      std::ranges::copy_if(fault.squares, std::back_inserter(scene.faults),
                           [&](Square square) { return scene.board.contains(square); });
    }
  } else if (entry.says_fail && truth_.status == Status::Solved) {
    scene.board = truth_.board;
  } else {
    scene.board = context_.setup->task().nursery;
    if (entry.says_fail) scene.cover = truth_.cover;
  }
}

}  // namespace sightline::web::nursery
