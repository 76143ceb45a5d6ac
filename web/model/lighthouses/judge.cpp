#include "web/model/lighthouses/judge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/base/safe_text.hpp"
#include "core/lighthouses/format.hpp"
#include "core/lighthouses/report.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::seas {

std::string_view label_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::Unreadable: return "Unreadable";
    case Verdict::OtherPuzzle: return "Other puzzle";
    case Verdict::ShipCount: return "Ship count";
    case Verdict::Adjacency: return "Adjacency";
    case Verdict::LighthouseCount: return "Lighthouse count";
    case Verdict::Correct: return "Correct";
    case Verdict::Unlit: return "Unlit";
  }
  return {};
}

Tone tone_of(Verdict verdict) {
  if (verdict == Verdict::Correct) return Tone::Good;
  return verdict <= Verdict::OtherPuzzle ? Tone::Warning : Tone::Bad;
}

Judge::Judge(SeaEditor& editor) : editor_(&editor) {
  judge_all();
}

void Judge::document_changed() {
  judge_all();
}

void Judge::judge_all() {
  const Document& document = editor_->document();
  if (judged_ == document.entries && contest_.puzzle() == document.puzzle) return;
  if (std::exchange(judged_, document.entries) == document.entries) {
    contest_.set_puzzle(document.puzzle);
  } else {
    contest_ = lighthouses::Contest(document.puzzle, *document.entries);
    query_ = {};
    chosen_ = document.entries->size() == 1 ? std::optional<std::size_t>(0) : std::nullopt;
  }
  their_puzzle_ = contest_.puzzle_of_the_majority();
  if (query_.verdict && contest_.count(*query_.verdict) == 0) query_.verdict.reset();
  set_query(query_);
  choose(chosen_);
}

void Judge::set_query(TableQuery query) {
  query_ = std::move(query);
  rows_ = table_rows(contest_, query_);
}

void Judge::choose(std::optional<std::size_t> entry) {
  chosen_ = entry;
  faults_.clear();
  if (entry) faults_ = faults_of(contest_.puzzle(), contest_.entries()[*entry]);
  trial_.square.reset();
  editor_->restage();
}

void Judge::choose_next(int step) {
  if (rows_.empty()) return;
  const std::ptrdiff_t count = std::ssize(rows_);
  std::ptrdiff_t row = std::find(rows_.begin(), rows_.end(), chosen_) - rows_.begin();
  if (row == count && step > 0) row = -1;
  row = (row + step + count) % count;
  choose(rows_[row]);
}

void Judge::set_trial(Trial trial) {
  if (trial.square && !sea_on_board().contains(*trial.square)) trial.square.reset();
  trial_ = trial;
  editor_->restage();
}

std::string Judge::trial_difficulty() const {
  return lighthouses::difficulty_report(trial_.number);
}

std::string Judge::trial_squares() const {
  return trial_.square ? forbidden_report(sea_on_board(), *trial_.square) : "";
}

const Sea& Judge::sea_on_board() const {
  if (!chosen_ || contest_.entries()[*chosen_].damage) return contest_.puzzle().sea;
  return contest_.entries()[*chosen_].sea;
}

void Judge::show_faults(Scene& scene) const {
  const Sea& sea = sea_on_board();
  const Verdict verdict = contest_.verdict(*chosen_);
  if (verdict == Verdict::Adjacency) scene.show_contacts(sea);
  if (verdict >= Verdict::LighthouseCount) scene.show_sightings(sea, true);
  int ships = 0;
  for (const Fault& fault : faults_) {
    for (const Square square : fault.squares) {
      if (!sea.contains(square)) continue;
      DrawnCell& drawn = scene.board[square];
      if (verdict == Verdict::ShipCount) {
        drawn.ordinal = ++ships;
      } else {
        drawn.fault = true;
      }
      if (verdict == Verdict::OtherPuzzle && drawn.cell.is_water()) drawn.ghost = Ghost::Lighthouse;
      if (verdict != Verdict::LighthouseCount) continue;
      for (const Square ship : ships_seen_from(sea, square)) scene.board[ship].lit = true;
    }
  }
}

Scene Judge::scene() const {
  Scene scene(sea_on_board());
  if (chosen_) show_faults(scene);
  if (const auto square = trial_.square) {
    scene.board[*square] = {.cell = Cell::lighthouse(trial_.number), .singled = true};
    for (const Square beside : squares_around(sea_on_board(), *square)) {
      scene.board[beside].shaded = true;
    }
  }
  return scene;
}

Card Judge::card() const {
  const std::size_t entries = contest_.entries().size();
  if (entries == 0) {
    return {Tone::Neutral, "No entries yet",
            "Open, drop or paste a solution.txt, or any number of single entries. They never "
            "leave this browser."};
  }
  if (their_puzzle_) {
    return {Tone::Warning, "Is this the right puzzle?",
            "Most entries answer another puzzle than the one on screen."};
  }
  const std::size_t correct = contest_.count(Verdict::Correct);
  return {correct > 0 ? Tone::Good : Tone::Neutral,
          fmt::format("{} correct of {}", grouped(correct), grouped(entries)),
          editor_->document().sample ? "This is a sample. Open your own puzzle and entries." : ""};
}

std::string Judge::summary() const {
  std::string text;
  if (trial_.square) {
    text = fmt::format("Exercise 1\n{}Exercise 2\n{}", trial_difficulty(), trial_squares());
  }
  if (contest_.entries().empty()) return text + card().text();
  text += contest_report(contest_);
  if (const std::size_t count = contest_.count(Verdict::Unreadable); count > 0) {
    text += fmt::format("Unreadable, and counted in no part: {}\n", count);
  }
  if (their_puzzle_) text += card().detail + '\n';
  if (chosen_) {
    const Entry& entry = contest_.entries()[*chosen_];
    text += fmt::format(
        "On the board: {}. {}. {}", printable(entry.name), label_of(contest_.verdict(*chosen_)),
        faults_.empty() ? "" : as_sentence(reasons_in_brief(editor_->puzzle(), entry)));
  }
  return text;
}

void Judge::describe(const Scene& /*scene*/, View& view) const {
  view.card = card();
  view.summary = summary();
  if (contest_.entries().empty()) return;
  view.downloads.push_back({"solution.txt", "All the entries", [this] { download_entries(); }});
  view.downloads.push_back({"winners.txt", "The correct ones", [this] { download_winners(); }});
  view.downloads.push_back({"results.csv", "Every verdict", [this] { download_table(); }});
}

void Judge::use_their_puzzle() const {
  if (!their_puzzle_) return;
  Document theirs = editor_->new_contest(*their_puzzle_);
  theirs.entries = judged_;
  const Editor::Context& context = editor_->context();
  context.open(SeaEditor::draft(context, "The entries' own puzzle", std::move(theirs), JudgeMode));
}

void Judge::clear_entries() {
  editor_->change([](Document& document) {
    document.entries = shared({});
    document.sample = false;
  });
}

void Judge::download_winners() const {
  editor_->host().download("winners.txt", winners_report(contest_));
}

void Judge::download_table() const {
  editor_->host().download("results.csv", contest_csv(contest_));
}

void Judge::download_entries() const {
  editor_->host().download("solution.txt", lighthouses::write_entries(contest_.entries()));
}

}  // namespace sightline::web::seas
