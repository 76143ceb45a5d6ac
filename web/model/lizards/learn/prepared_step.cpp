#include "web/model/lizards/learn/prepared_step.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/lizards/board/segments.hpp"
#include "core/lizards/optimise/maximiser.hpp"
#include "web/model/jobs/job.hpp"
#include "web/model/lizards/learn/observed_run.hpp"

namespace sightline::web::lizards_page {
namespace {

class StepRunner {
 public:
  StepRunner(lizards::Task task, const lizards::SearchOptions& options)
      : task_(std::move(task)), options_(options), state_{task_.lizards} {
    const lizards::Segments segments(task_.nursery);
    const lizards::Segment rows = segments.first(1);
    const lizards::Segment columns = segments.first(2) - rows;
    facts_.set("lizards", task_.lizards);
    facts_.set("cells", segments.cells());
    facts_.set("rows", rows);
    facts_.set("columns", columns);
    facts_.set("fewest-lines", std::min(rows, columns));
  }

  /// Runs `commands`, saves the search's figures as facts with the prefix `mark`, and returns what
  /// is then on the board.
  BoardState perform(std::span<const Lesson::Command> commands, std::string_view mark) {
    for (const Lesson::Command& command : commands) {
      std::visit([this](const auto& held) { this->obey(held); }, command);
    }
    obey(Lesson::SaveFacts{mark});
    state_.step = run_ ? run_->step() : 0;
    return state_;
  }

  const Facts& facts() const { return facts_; }
  Square cell() const { return run_ ? run_->cell() : Square{}; }

 private:
  void obey(const Lesson::Search& search) {
    state_ = {task_.lizards, search};
    task_.algorithm = search.algorithm;
    lizards::SearchOptions options = options_;
    options.textbook = true;
    options.pruning = search.pruning;
    options.schedule = search.schedule;
    run_.emplace(task_, options);
  }

  void obey(const Lesson::Run& order) { run_.value().run(order); }

  void obey(const Lesson::SaveFacts& mark) {
    if (run_) run_->tell(facts_, std::string(mark.name) + '.');
  }

  void obey(Lesson::Overfill /*command*/) {
    lizards::Maximiser maximiser(task_.nursery, options_);
    Budget budget(5 * ObservedRun::kMostWork);
    maximiser.advance(budget);
    task_.lizards = maximiser.upper_bound() + 1;
    facts_.set("fit", maximiser.lizards());
    facts_.set("bound", maximiser.upper_bound());
    facts_.set("lizards", task_.lizards);
    run_.reset();
    state_ = {.lizards = task_.lizards,
              .placement = maximiser.result().board.find_all(lizards::Cell::Lizard)};
  }

  lizards::Task task_;
  lizards::SearchOptions options_;
  BoardState state_;
  std::optional<ObservedRun> run_;
  Facts facts_;
};

std::string text_of(std::span<const Lesson::Sentence> sentences, const Facts& facts) {
  std::string text;
  for (const auto& [condition, words] : sentences) {
    // A sentence is filled in even if it is not shown, so that any run finds a misspelt name of a
    // fact.
    const std::string sentence = facts.fill(words);
    if (facts.hold(condition)) text += (text.empty() ? "" : "\n") + sentence;
  }
  return text;
}

PreparedStep prepare_requested_step(const StepRequest& request) {
  return prepare_step(find_lesson(request.lesson)->steps.at(request.step), request.task,
                      request.options);
}

}  // namespace

PreparedStep prepare_step(const Lesson::Step& step, const lizards::Task& task,
                          const lizards::SearchOptions& options) {
  StepRunner runner(task, options);
  const Facts& facts = runner.facts();
  PreparedStep prepared;
  prepared.before = runner.perform(step.before, "before");
  prepared.after = runner.perform(step.after, "after");
  prepared.say = text_of(step.say, facts);
  std::string instead = text_of(step.instead, facts);
  if (!facts.hold(step.needs)) {
    prepared.before = prepared.after;
    prepared.say = std::move(instead);
    return prepared;
  }
  prepared.exercise = step.exercise;
  prepared.prompt = facts.fill(step.prompt);
  for (const Lesson::Sentence& choice : step.choices)
    prepared.choices.push_back(facts.fill(choice.text));
  const auto right = std::ranges::find_if(
      step.choices, [&](const Lesson::Sentence& choice) { return facts.hold(choice.condition); });
  prepared.right_choice = static_cast<std::size_t>(right - step.choices.begin());
  prepared.right_cell = runner.cell();
  prepared.then = text_of(step.then, facts);
  return prepared;
}

std::unique_ptr<Job> LessonStepJob::make(Request request) {
  return make_one_step_job<LessonStepJob>(
      [request = std::move(request)] { return prepare_requested_step(request); });
}

}  // namespace sightline::web::lizards_page
