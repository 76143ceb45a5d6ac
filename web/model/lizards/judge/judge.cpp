#include "web/model/lizards/judge/judge.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/safe_text.hpp"
#include "web/model/lizards/document/cards.hpp"
#include "web/model/lizards/play/play.hpp"
#include "web/model/lizards/solver/jobs.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::lizards_page {
namespace {

using lizards::Status;
using lizards::Verdict;

/// A FAIL that no search has proved or refuted within this many seconds is undecided.
constexpr double kSecondsToJudgeFail = 60;

/// The length of the last row of digits, which is the side of a square board.
int apparent_side(std::string_view text) {
  text = text.substr(0, text.find_last_of("012") + 1);
  text.remove_prefix(text.find_last_of("\r\n") + 1);
  return static_cast<int>(std::ranges::count_if(text, [](char c) { return c >= '0' && c <= '2'; }));
}

}  // namespace

Parsed<lizards::Answer> read_any_answer(std::string_view text, int expected_side) {
  Parsed<lizards::Answer> answer = lizards::read_answer(text, expected_side);
  const int side = apparent_side(text);
  if (answer.value || side < 1 || side > kPageLimits.nursery_side) return answer;
  Parsed<lizards::Answer> resized = lizards::read_answer(text, side);
  return resized.value ? resized : answer;
}

Judge::Judge(NurseryEditor& editor) : editor_(&editor), job_(editor.host()) {
  judge_all();
}

void Judge::document_changed() {
  // A verdict on FAIL may have taken a long search, so it is kept if it still holds.
  const lizards::Task task = editor_->setup().task();
  const lizards::Task& judged = cases_.front().task;
  if (judged_ == editor_->document().answers && task.nursery == judged.nursery &&
      task.lizards == judged.lizards) {
    return;
  }
  judge_all();
}

void Judge::judge_all() {
  judged_ = editor_->document().answers;
  const Answers& answers = *judged_;
  job_.cancel();
  cases_ = {{"", editor_->setup().task()}};
  for (const auto& [name, task] : answers.inputs) cases_.push_back({printable(name), task});
  entries_.clear();
  for (const auto& [file, input, pairing] : answers.list) {
    Case& asked = cases_[input];
    Entry& entry = entries_.emplace_back(Entry{printable(file.name), input});
    Parsed<lizards::Answer> answer = read_any_answer(file.text, asked.task.nursery.rows());
    if (!answer.value) {
      entry.judgement = lizards::verify_malformed(answer.error);
      continue;
    }
    entry.board = std::move(answer.value->board);
    entry.says_fail = !entry.board;
    entry.waiting = pairing == Answers::Pairing::Waiting;
    entry.assumed = pairing == Answers::Pairing::Assumed;
    if (entry.waiting) continue;
    if (entry.board) entry.judgement = lizards::verify_placement(asked.task, *entry.board);
    if (entry.judgement.verdict == Verdict::Right && !asked.fail) {
      asked.fail = lizards::settle_fail({.placement = entry.board});
    }
  }
  chosen_ = answers.first_new;
  settle_fails();
}

void Judge::settle_fails() {
  for (Entry& entry : entries_) {
    if (!entry.says_fail || entry.waiting) continue;
    Case& asked = cases_[entry.input];
    if (asked.fail) {
      entry.judgement = asked.fail->judgement;
    } else if (!busy()) {
      const auto on_report = [this, &asked](lizards::Outcome truth) {
        if (busy()) return;
        asked.fail = lizards::settle_fail({}, std::move(truth));
        settle_fails();
      };
      SearchRequest request{asked.task, editor_->setup().options(), kSecondsToJudgeFail};
      request.options.textbook = false;
      job_.start<DecideJob>(request, on_report,
                            [on_report](std::string_view reason) { on_report(abandoned(reason)); });
    }
  }
  editor_->scene_changed();
}

void Judge::stop() {
  job_.cancel();
  for (Case& asked : cases_) {
    if (!asked.fail) asked.fail = lizards::settle_fail({}, abandoned(kCancelled));
  }
  settle_fails();
}

void Judge::choose(std::size_t index) {
  chosen_ = index;
  editor_->scene_changed();
}

bool Judge::chosen_is_foreign() const {
  return chosen().board && !same_trees(*chosen().board, cases_[chosen().input].task.nursery);
}

Scene Judge::scene() const {
  if (entries_.empty()) return Scene(editor_->setup());
  const Entry& entry = chosen();
  const Case& asked = cases_[entry.input];
  Scene scene(entry.input == 0 ? editor_->setup() : Setup::of(asked.task));
  scene.setup.remove_placed_lizards();
  if (entry.says_fail && asked.fail && !entry.waiting) {
    const lizards::Outcome& truth = asked.fail->truth;
    if (truth.status == Status::Solved) scene.setup.board = truth.board;
    scene.show_proof(truth);
  }
  if (!entry.board) return scene;
  if (chosen_is_foreign() || entry.waiting) {
    // The answer is for another nursery, and nothing says how many lizards that one asks for.
    const auto placed = static_cast<std::uint32_t>(count_of(*entry.board, Cell::Lizard));
    scene.setup.lizards =
        std::max(placed, entry.board->rows() == scene.setup.side() ? scene.setup.lizards : 1);
    scene.setup.given.clear();
  }
  scene.setup.board = *entry.board;
  for (const Fault& fault : entry.judgement.faults) {
    std::ranges::copy_if(fault.squares, std::back_inserter(scene.faults),
                         [&](Square cell) { return scene.setup.board.contains(cell); });
  }
  return scene;
}

std::string Judge::name_with_input(const Entry& entry) const {
  return entry.input == 0 ? entry.name : entry.name + " for " + cases_[entry.input].name;
}

/// The verdict on the chosen answer. `Card::word` is "OK" only for a right placement, as the first
/// line of an output file would be.
Card Judge::card(const Scene& scene) const {
  if (busy()) return Card::searching("Only solving the nursery can tell whether FAIL is right.");
  if (entries_.empty()) {
    return {
        Tone::Neutral, "Check an answer",
        "Open or drop output.txt files, with or without their inputs, in any order. Each gets a "
        "verdict, and its faults are marked on the board."};
  }
  const Entry& entry = chosen();
  if (entry.waiting) {
    return {Tone::Warning, "Waiting for its input",
            entry.name + ": nothing says which nursery it answers. Open its input file."};
  }
  const std::string detail = fmt::format("{}: {}.", name_with_input(entry), entry.judgement.reason);
  switch (entry.judgement.verdict) {
    case Verdict::Right:
      if (!entry.says_fail) return {Tone::Good, "Right answer", detail, "OK"};
      return {Tone::Good, "Right to say FAIL",
              scene.why.empty() ? detail
                                : name_with_input(entry) + ": no placement exists. " + scene.why,
              "FAIL"};
    case Verdict::Wrong:
      return {Tone::Bad, "Wrong answer",
              detail + (entry.says_fail ? " It is shown on the board." : ""), "FAIL"};
    default: return {Tone::Warning, "Undecided", detail, "FAIL"};
  }
}

std::string Judge::score() const {
  const auto right = std::ranges::count_if(entries_, [](const Entry& entry) {
    return !entry.waiting && entry.judgement.verdict == Verdict::Right;
  });
  return fmt::format("{} of {} right", right, tally(entries_.size(), "answer"));
}

void Judge::describe(const Scene& scene, View& view) const {
  view.card = card(scene);
  if (!busy() && !entries_.empty() && chosen().assumed) {
    view.card.detail += " It is only assumed to be for this nursery.";
  }
  const auto latest = std::span(entries_).subspan(editor_->document().answers->first_new);
  if (busy() || latest.size() < 2) return;
  view.summary = view.card.text();
  for (const Entry& entry : latest) {
    view.summary += fmt::format("\n{}: {}", entry.name, entry.verdict());
  }
}

void Judge::play_on(std::optional<DocumentSolver::Aim> aim) const {
  Setup setup = chosen().input == 0 ? editor_->setup() : Setup::of(cases_[chosen().input].task);
  setup.remove_placed_lizards();
  for (const Square cell : editor_->scene().setup.board.find_all(Cell::Lizard)) {
    if (setup.board.contains(cell) && setup.board[cell] == Cell::Empty) {
      setup.board[cell] = Cell::Lizard;
    }
  }
  open_to_play(std::move(setup), aim);
}

void Judge::use_its_own_nursery() const {
  open_to_play(editor_->scene().setup, std::nullopt);
}

void Judge::open_to_play(Setup setup, std::optional<DocumentSolver::Aim> aim) const {
  for (const Square cell : setup.given) {
    if (setup.board.contains(cell)) setup.board[cell] = Cell::Lizard;
  }
  Draft draft = NurseryEditor::draft(editor_->context(), chosen().name, {.setup = std::move(setup)},
                                     PlayMode);
  if (aim) draft.start = [aim](Editor& editor) { editor.in<Play>()->solver().ask(*aim); };
  editor_->context().open(std::move(draft));
}

void Judge::judge_against_own_nursery() {
  const std::size_t index = chosen_;
  Answers answers = *judged_;
  answers.list[index].input = 0;
  answers.list[index].pairing = Answers::Pairing::Sure;
  editor_->change([&](Document& document) {
    document.answers = std::make_shared<const Answers>(std::move(answers));
  });
  choose(index);
}

void Judge::clear() {
  if (entries_.empty()) return;
  editor_->change([](Document& document) { document.answers = Document{}.answers; });
}

}  // namespace sightline::web::lizards_page
