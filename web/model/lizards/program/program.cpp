#include "web/model/lizards/program/program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/text/encoding.hpp"
#include "core/text/error_output.hpp"
#include "core/text/safe_text.hpp"
#include "web/model/lizards/document/opening.hpp"
#include "web/model/storage/library.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::lizards_page {
namespace {

using lizards::CaseResult;
using lizards::Verdict;

/// If a program has run out of time on each of this many first cases, which are one for each
/// algorithm and tiny, the rest are not run.
constexpr std::size_t kMostEndless = 3;

/// What the grader would make of the run, on a nursery of that side.
PracticeRun as_graded(const PythonResult& result, int side, double limit) {
  PracticeRun graded;
  lizards::ProgramRun& run = graded.run;
  run.seconds = result.seconds;
  const auto output = std::ranges::find(result.written, "output.txt", &File::name);
  const bool has_output = output != result.written.end();
  if (!has_output || !lizards::is_an_answer(output->text)) {
    const auto holds_it = [&](const File& file) {
      return run.find_answer_in_file(file.name, file.text);
    };
    if (std::ranges::none_of(result.written, holds_it)) run.find_answer_in_printed(result.printed);
  }
  if (result.ending != PythonResult::Ending::Succeeded) {
    const bool late = result.ending == PythonResult::Ending::TimedOut;
    run.failure = {late ? Verdict::Timeout : Verdict::Crash, result.reason(limit)};
  } else if (!has_output) {
    run.fail_for_lack_of_output();
  } else if (const Parsed<std::string> text = decode_text(output->text); text.value) {
    graded.answer = lizards::read_answer(*text.value, side);
  } else {
    graded.answer.error = text.error;
  }
  if (run.failure) run.errors = result.traceback();
  return graded;
}

constexpr std::string_view kIdStart = "program ";

/// The programs in the Library, the latest first, each with the id of its document.
std::vector<std::pair<std::string, Source>> stored_programs(const Library& library) {
  std::vector<std::pair<std::string, Source>> programs;
  for (const Library::Key& key : library.keys()) {
    const Record& record = *library.find(key);
    if (!record.id.starts_with(kIdStart)) continue;
    const std::optional<Document> document = read_document(record.content, record.version);
    if (document && document->preferences.program) {
      programs.emplace_back(record.id, (*document->preferences.program)->source);
    }
  }
  return programs;
}

/// The id of the document whose program `source` is a new version of. Otherwise that of a new one,
/// and `source` gains any module of its own that was opened before it, and so taken for a program.
std::string find_document(Source& source, const NurseryEditor& open) {
  auto programs = stored_programs(*open.context().library);
  if (const auto& shown = open.document().preferences.program) {
    programs.emplace(programs.begin(), open.id(), (*shown)->source);
  }
  // A file that was once run by itself belongs first of all to a program that imports it.
  for (const bool as_module : {true, false}) {
    for (const auto& [id, program] : programs) {
      if ((program.main != source.main) == as_module && program.is_updated_by(source)) return id;
    }
  }
  Source earlier{{}, source.main};
  for (const auto& [id, program] : programs) {
    std::ranges::copy_if(program.files, std::back_inserter(earlier.files),
                         [&main = program.main](const File& file) { return file.name == main; });
  }
  source = earlier.updated_by(source);
  return std::string(kIdStart) + source.main;
}

}  // namespace

Draft open_program(Source source, Editor& open) {
  Draft draft = blank_document(open.context());
  draft.name = source.main;
  draft.mode = ProgramMode;
  draft.id = find_document(source, dynamic_cast<const NurseryEditor&>(open));
  // A level and a limit that are on screen hold for the program that is opened next.
  const Program* shown = open.in<Program>();
  const auto next = shown != nullptr ? std::optional(shown->next()) : std::nullopt;
  draft.start = [source = std::move(source), next](Editor& opened) {
    Program& program = *opened.in<Program>();
    if (next) program.set_next(*next);
    program.take(source);
  };
  return draft;
}

Program::Program(NurseryEditor& editor) : editor_(&editor), job_(editor.host()) {
  if (const auto& stored = editor.document().preferences.program) tried_ = **stored;
  if (tried_) next_ = tried_->settings;
}

void Program::take(const Source& source) {
  if (!tried_) tried_.emplace(TriedProgram{source});
  tried_->source = tried_->source.updated_by(source);
  run();
}

void Program::run() {
  if (!tried_) return;
  editor_->host().stop_python(*this);
  TriedProgram& tried = *tried_;
  if (std::exchange(tried.finished, false)) {
    tried.verdicts_before.clear();
    for (const CaseResult& each : tried.report.results)
      tried.verdicts_before.push_back(each.mark.verdict);
    tried.score_before = tried.report.score().earned;
  }
  if (std::exchange(tried.settings, next_).level != next_.level) tried.verdicts_before.clear();
  tried.report = {};
  chosen_.reset();
  trouble_.clear();
  python_percent_ = 100;
  store();
  editor_->host().prepare_python(*this);
  if (suites_.contains(tried.settings.level)) return start_practice();
  job_.start<SuiteJob>(
      tried.settings.level,
      [this](lizards::TieredSuite suite) {
        suites_[tried_->settings.level] = std::move(suite);
        start_practice();
      },
      [this](std::string_view reason) { give_up(as_sentence(reason)); });
}

void Program::start_practice() {
  job_.start<PracticeJob>(
      suites_.at(tried_->settings.level), [this](PracticeStep step) { take_step(std::move(step)); },
      [this](std::string_view reason) { give_up(as_sentence(reason)); });
}

void Program::take_step(PracticeStep step) {
  tried_->report = std::move(step.report);
  editor_->scene_changed();
  if (!step.next) {
    tried_->finished = true;
    editor_->host().stop_python(*this);
    return store();
  }
  side_ = step.next->nursery.rows();
  const File input{"input.txt", lizards::write_task_with_givens(*step.next)};
  editor_->host().run_python(
      {tried_->source.beside({&input, 1}), "", static_cast<double>(tried_->settings.seconds)});
}

void Program::on_python_progress(int percent) {
  python_percent_ = percent;
  editor_->text_changed();
}

void Program::on_python_result(const PythonResult& result) {
  PracticeRun graded = as_graded(result, side_, tried_->settings.seconds);
  const std::vector<CaseResult>& results = tried_->report.results;
  graded.skips_the_rest =
      result.ending == PythonResult::Ending::TimedOut && results.size() + 1 == kMostEndless &&
      std::ranges::all_of(results,
                          [](const auto& each) { return each.mark.verdict == Verdict::Timeout; });
  job_.tell<PracticeJob>(graded);
}

void Program::stop() {
  if (!busy()) return;
  job_.cancel();
  editor_->host().stop_python(*this);
  store();
}

void Program::give_up(std::string reason) {
  trouble_ = std::move(reason);
  stop();
  editor_->host().stop_python(*this);
  editor_->text_changed();
}

void Program::store() {
  Preferences preferences = editor_->document().preferences;
  preferences.program = std::make_shared<const TriedProgram>(*tried_);
  editor_->prefer(std::move(preferences));
}

bool Program::has_changed(std::size_t index) const {
  const std::vector<Verdict>& before = tried_->verdicts_before;
  return index < before.size() &&
         (before[index] == Verdict::Right) != tried_->report.results[index].is_right();
}

std::string Program::changes() const {
  const lizards::PracticeReport& report = tried_->report;
  if (!tried_->finished || tried_->verdicts_before.empty()) return "";
  std::size_t mended = 0;
  std::size_t broken = 0;
  for (std::size_t index = 0; index < report.results.size(); ++index) {
    const bool was_not_run = index >= tried_->verdicts_before.size();
    const bool right = report.results[index].is_right();
    if (has_changed(index) || (was_not_run && right)) ++(right ? mended : broken);
  }
  if (mended + broken == 0) return "Since the last run, no case has been mended or broken.";
  return fmt::format("Since the last run: {} mended, and {} broken. The score was {}.",
                     tally(mended, "case"), broken, lizards::format_points(tried_->score_before));
}

std::vector<std::string> Program::remarks() const {
  if (!tried_ || !tried_->finished) return {};
  const lizards::PracticeReport& report = tried_->report;
  std::vector<std::string> all{changes()};
  if (report.smallest) {
    const std::string command = "To try it as it is, run lizards test " +
                                printable(tried_->source.main) + " on your own computer.";
    all.push_back(what_the_page_lacks(report.smallest->errors, command));
    const std::vector<std::string> exam_files{"'puzzle.txt'", "'solution.txt'"};
    if (!line_with(report.smallest->errors, exam_files).empty()) {
      all.emplace_back(
          "This looks like a program for the lighthouse task. Go to Contest, and open it there.");
    }
  }
  if (report.results.size() < report.cases) {
    all.push_back(
        fmt::format("The program ended on none of the first {} cases, so the rest were not run.",
                    report.results.size()));
  }
  for (const std::string& finding : report.findings) all.push_back(printable(finding));
  std::erase(all, "");
  return all;
}

void Program::choose(std::optional<std::size_t> index) {
  chosen_ = index;
  editor_->scene_changed();
}

const CaseResult* Program::shown() const {
  if (!tried_ || tried_->report.results.empty()) return nullptr;
  const lizards::PracticeReport& report = tried_->report;
  if (chosen_) return &report.results[*chosen_];
  const CaseResult* miss = report.miss_to_show();
  return miss != nullptr ? miss : &report.results.back();
}

std::string Program::shown_title() const {
  const CaseResult& result = *shown();
  const lizards::PracticeReport& report = tried_->report;
  const std::string which = !chosen_ && report.smallest
                                ? "The first mistake, shrunk"
                                : fmt::format("Case {}", 1 + (&result - report.results.data()));
  return fmt::format("{0}: {1}, {2} on {3} × {3}", which, name_of(result.task.algorithm),
                     tally(result.task.lizards, "lizard"), result.task.nursery.rows());
}

void Program::watch() const {
  if (shown() == nullptr) return;
  const Editor::Context& context = editor_->context();
  context.open(NurseryEditor::draft(context, "A case of " + tried_->source.main,
                                    {Setup::of(shown()->task)}, WatchMode));
}

Scene Program::scene() const {
  const CaseResult* result = shown();
  if (result == nullptr) return Scene(editor_->setup());
  Scene scene(Setup::of(result->task));
  // The trees stay the case's own, whatever the program made of them, since Save gives this board.
  for (const Square lizard : result->board.value_or(Nursery()).find_all(Cell::Lizard)) {
    if (scene.setup.board[lizard] == Cell::Empty) scene.setup.board[lizard] = Cell::Lizard;
  }
  if (result->mark.says_fail && result->placement) scene.setup.board = *result->placement;
  for (const Fault& fault : result->faults()) {
    scene.faults.insert(scene.faults.end(), fault.squares.begin(), fault.squares.end());
  }
  return scene;
}

Card Program::card() const {
  if (!tried_) {
    return {
        Tone::Neutral, "Try your own program",
        "Open, drop or paste a Python program that reads input.txt and writes output.txt, with "
        "any modules of your own. It runs here, on a suite like a teacher's, and is sent nowhere."};
  }
  const lizards::PracticeReport& report = tried_->report;
  const std::size_t done = report.results.size();
  if (busy()) {
    Card card = Card::searching(fmt::format("{} right so far.", report.right()));
    card.title = done < report.cases ? fmt::format("Case {} of {}…", done + 1, report.cases)
                                     : "Looking into the misses…";
    if (report.cases == 0) card = {Tone::Neutral, "Making the cases…", "", card.word};
    if (python_percent_ < 100) card.detail = fmt::format("Loading Python: {} %", python_percent_);
    return card;
  }
  if (!trouble_.empty()) return {Tone::Bad, "The program could not be run", trouble_};
  if (!tried_->finished) {
    std::string detail = done == 0 ? "No result of this run was kept."
                                   : fmt::format("Right so far: {} of {}.", report.right(), done);
    if (!tried_->verdicts_before.empty()) {
      detail += " The last whole run scored " + lizards::format_points(tried_->score_before) + '.';
    }
    return {Tone::Warning, "Stopped", detail};
  }
  return {
      report.right() == report.cases ? Tone::Good : Tone::Bad, report.headline(),
      done < report.cases ? "There is no score, since not all were run." : report.score_in_words()};
}

void Program::describe(const Scene& /*scene*/, View& view) const {
  view.card = card();
  if (!tried_) return;
  for (const File& file : tried_->source.files) {
    view.downloads.push_back({file.name, "Your program, as it was opened",
                              [this, file] { editor_->host().download(file.name, file.text); }});
  }
  if (busy() || !tried_->finished) return;
  view.summary = view.card.text();
  for (const std::string& remark : remarks()) view.summary += '\n' + remark;
  if (const CaseResult* result = shown(); result != nullptr && (chosen_ || !result->is_right())) {
    view.summary += fmt::format("\n{}. {}\n{}", shown_title(),
                                as_sentence(printable(result->mark.reason)), result->errors);
  }
}

}  // namespace sightline::web::lizards_page
