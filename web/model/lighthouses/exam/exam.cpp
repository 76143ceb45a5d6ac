#include "web/model/lighthouses/exam/exam.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "core/lighthouses/contest/report.hpp"
#include "core/lighthouses/exam/exam.hpp"
#include "core/lighthouses/exam/key.hpp"
#include "core/lighthouses/format/format.hpp"
#include "core/text/safe_text.hpp"
#include "core/text/text_reader.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::lighthouses_page {
namespace {

/// The seconds that a pupil's program gets.
constexpr double kSecondsForExam = 3;
/// The key is made between two frames, so a contest has one only up to this many entries, and up to
/// this many cells in its sea.
constexpr std::size_t kMostEntriesInKey = 50;
constexpr std::size_t kMostCellsInKey = 400;
/// At most this many lines of a program's output are kept.
constexpr std::size_t kMostLinesKept = 200;

/// The task does not say how a program asks for a lighthouse's row, column and number. So these
/// pairs of separators are tried in turn, until the program can read what is typed.
constexpr std::array<std::array<const char*, 2>, 5> kSeparators{
    {{"\n", "\n"}, {" ", " "}, {" ", "\n"}, {",", "\n"}, {",", ","}}};

std::string typed_for(const Trial& trial, std::size_t attempt) {
  const auto [first, second] = kSeparators.at(attempt);
  return fmt::format("{}{}{}{}{}\n", trial.square->row + 1, first, trial.square->column + 1, second,
                     trial.number);
}

/// The first lines of `printed`, made fit to draw.
std::string first_lines(std::string_view printed) {
  constexpr std::size_t kLongestLine = 500;
  std::string kept;
  LineReader lines(printed);
  for (std::size_t count = 0; const auto line = lines.next(); ++count) {
    if (count == kMostLinesKept) return kept + "…\n";
    kept += printable(line->text.substr(0, kLongestLine)) + '\n';
  }
  return kept;
}

Draft exam_draft(const Editor::Context& context, std::string name, Puzzle puzzle, Entries entries,
                 std::optional<Source> source) {
  Document document{.puzzle = std::move(puzzle), .entries = std::move(entries), .sample = true};
  document.preferences.frozen = true;
  ExamRun& run = document.preferences.exam.emplace(ExamRun{});
  if (!document.puzzle.sea.contains(*run.trial.square)) run.trial.square = Square();
  const std::string id = "exam " + fingerprint(encode(document.puzzle) + encode(document.entries));
  Draft draft = SeaEditor::draft(context, std::move(name), std::move(document), ExamMode);
  draft.id = id;
  if (!source) return draft;
  draft.start = [taken = std::move(*source)](Editor& opened) { opened.in<Exam>()->take(taken); };
  return draft;
}

}  // namespace

Draft new_exam(const Editor::Context& context, std::optional<Source> source) {
  const std::uint32_t seed = context.host->fresh_seed();
  auto [puzzle, entries] = lighthouses::make_exam(seed);
  return exam_draft(context, fmt::format("Practice exam, seed {}", seed), std::move(puzzle),
                    shared(std::move(entries)), std::move(source));
}

Draft open_program(Source source, Editor& open) {
  const Document& contest = dynamic_cast<SeaEditor&>(open).document();
  // The sample contest has a damaged entry, which the exam promises not to have.
  const bool is_sample = contest.sample && !contest.preferences.exam;
  if (is_sample || contest.entries->empty()) return new_exam(open.context(), std::move(source));
  const std::string name = "Exam for " + source.main;
  Draft draft =
      exam_draft(open.context(), name, contest.puzzle, contest.entries, std::move(source));
  if (contest.preferences.exam) draft.id = open.id();
  return draft;
}

Exam::Exam(SeaEditor& editor) : editor_(&editor) {
  Exam::document_changed();
}

void Exam::document_changed() {
  const Document& document = editor_->document();
  report_ = contest_report(lighthouses::Contest(document.puzzle, *document.entries));
  const bool has_key = document.entries->size() <= kMostEntriesInKey &&
                       document.puzzle.sea.cells().size() <= kMostCellsInKey;
  key_ = has_key ? lighthouses::write_key(document.puzzle, *document.entries)
                 : fmt::format("A contest has a key only up to {} entries and {} cells.\n",
                               kMostEntriesInKey, kMostCellsInKey);
}

void Exam::edit_run(const std::function<void(ExamRun&)>& edit) {
  editor_->edit_preferences([&](Preferences& changed) { edit(*changed.exam); });
  editor_->scene_changed();
}

void Exam::take(const Source& source) {
  edit_run([&](ExamRun& run) {
    const bool is_update = run.source && run.source->is_updated_by(source);
    run.source = is_update ? run.source->updated_by(source) : source;
  });
  run();
}

void Exam::set_trial(Trial trial) {
  edit_run([&](ExamRun& run) { run.trial = trial; });
  run();
}

void Exam::run() {
  if (!last_run().source) return;
  stop();
  trouble_.clear();
  python_percent_ = 100;
  edit_run([](ExamRun& run) { run = {run.source, run.trial}; });
  editor_->host().prepare_python(*this);
  attempt_ = 0;
  run_attempt();
}

void Exam::run_attempt() {
  const Document& document = editor_->document();
  const std::array files{File{"puzzle.txt", write_puzzle(document.puzzle)},
                         File{"solution.txt", lighthouses::write_entries(*document.entries)}};
  editor_->host().run_python(
      {last_run().source->beside(files), typed_for(last_run().trial, *attempt_), kSecondsForExam});
}

void Exam::stop() {
  attempt_.reset();
  editor_->host().stop_python(*this);
  editor_->text_changed();
}

void Exam::on_python_progress(int percent) {
  python_percent_ = percent;
  editor_->text_changed();
}

void Exam::on_python_failure(std::string_view reason) {
  trouble_ = reason;
  stop();
}

void Exam::on_python_result(const PythonResult& result) {
  const bool failed = result.ending != PythonResult::Ending::Succeeded;
  const std::string printed = first_lines(result.printed);
  // Of the attempts that fail, the one that got furthest is kept. One that asks for ever has not.
  const bool got_further =
      result.ending == PythonResult::Ending::Failed && printed.size() > last_run().printed.size();
  if (!failed || !last_run().has_run || got_further) {
    edit_run([&](ExamRun& run) {
      run = {run.source,
             run.trial,
             true,
             typed_for(run.trial, *attempt_),
             printed,
             result.traceback(),
             result.reason(kSecondsForExam)};
    });
  }
  if (!failed || ++*attempt_ == kSeparators.size()) return stop();
  run_attempt();
}

std::string Exam::right_output() const {
  const auto& [square, number] = last_run().trial;
  return fmt::format("Exercise 1\n{}Exercise 2\n{}{}", lighthouses::difficulty_report(number),
                     forbidden_report(editor_->puzzle().sea, *square), report_);
}

Scene Exam::scene() const {
  const Sea& sea = editor_->puzzle().sea;
  Scene scene(sea);
  scene.show_trial(sea, *last_run().trial.square, last_run().trial.number);
  return scene;
}

Card Exam::card() const {
  const ExamRun& run = last_run();
  if (busy()) {
    Card card = Card::searching(
        python_percent_ < 100 ? fmt::format("Loading Python: {} %", python_percent_) : "");
    card.title = "Running…";
    return card;
  }
  if (!trouble_.empty()) return {Tone::Bad, "The program could not be run", trouble_};
  if (!run.source) {
    return {
        Tone::Neutral, "A practice exam",
        "Open, drop or paste your Python program, and it runs here on this exam's puzzle.txt and "
        "solution.txt. For another language, Save has both files."};
  }
  if (!run.has_run) return {Tone::Warning, "Stopped", "No output was kept. Run it again."};
  if (run.failure.empty()) {
    return {Tone::Neutral, "Your program has run",
            "Compare its output with the right one. Where an answer differs, the key says which "
            "mistake may be the cause."};
  }
  if (run.errors.find("'input.txt'") != std::string::npos) {
    return {Tone::Warning, "Is this the lizard program?",
            "It looks for input.txt. To try it at that task, go to Solve, and open it there."};
  }
  const std::string lacking =
      what_the_page_lacks(run.errors, "To run it on your own computer, Save has the exam's files.");
  return {Tone::Bad, "Your program failed",
          as_sentence(printable(run.failure)) + (lacking.empty() ? "" : '\n' + lacking)};
}

void Exam::describe(const Scene& /*scene*/, View& view) const {
  view.card = card();
  const auto offer = [&](std::string name, const char* detail, std::string text) {
    const auto save = [this, name, text = std::move(text)] {
      editor_->host().download(name, text);
    };
    view.downloads.push_back({std::move(name), detail, save});
  };
  offer("solution.txt", "The entries", lighthouses::write_entries(*editor_->document().entries));
  offer("key.txt", "The answers, and their reasons", key_);
  if (last_run().source) {
    for (const File& file : last_run().source->files) offer(file.name, "Your program", file.text);
  }
  if (busy() || !last_run().has_run) return;
  view.summary = fmt::format("{}\nYour output:\n{}{}\nThe right output:\n{}", view.card.text(),
                             last_run().printed, last_run().errors, right_output());
}

}  // namespace sightline::web::lighthouses_page
