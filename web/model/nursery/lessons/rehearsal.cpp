#include "web/model/nursery/lessons/rehearsal.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/lizards/search/board/segments.hpp"
#include "core/lizards/search/maximiser.hpp"
#include "web/model/nursery/lessons/observed_run.hpp"
#include "web/model/one_step_job.hpp"

namespace sightline::web::nursery {
namespace {

class Rehearsal {
 public:
  Rehearsal(lizards::Task task, const lizards::SearchOptions& options)
      : task_(std::move(task)), options_(options), stop_{task_.lizards} {
    const lizards::Segments segments(task_.nursery);
    const lizards::Segment rows = segments.first(1);
    const lizards::Segment columns = segments.first(2) - rows;
    facts_.set("lizards", task_.lizards);
    facts_.set("cells", segments.cells());
    facts_.set("rows", rows);
    facts_.set("columns", columns);
    facts_.set("fewest-lines", std::min(rows, columns));
  }

  /// Keeps the facts where the commands end under `mark`.
  Stop perform(std::span<const Lesson::Command> commands, std::string_view mark) {
    for (const Lesson::Command& command : commands) {
      std::visit([this](const auto& held) { this->obey(held); }, command);
    }
    obey(Lesson::Mark{mark});
    stop_.step = run_ ? run_->step() : 0;
    return stop_;
  }

  const Facts& facts() const { return facts_; }
  Square cell() const { return run_ ? run_->cell() : Square{}; }

 private:
  void obey(const Lesson::Search& search) {
    stop_ = {task_.lizards, search};
    task_.algorithm = search.algorithm;
    lizards::SearchOptions options = options_;
    options.textbook = true;
    options.pruning = search.pruning;
    options.schedule = search.schedule;
    run_.emplace(task_, options);
  }

  void obey(const Lesson::Run& order) { run_.value().run(order); }

  void obey(const Lesson::Mark& mark) {
    if (run_) run_->tell(facts_, std::string(mark.name) + '.');
  }

  void obey(Lesson::Overfill /*command*/) {
    lizards::Maximiser maximiser(task_.nursery, options_);
    Budget budget(5 * ObservedRun::kMostWork);
    maximiser.advance(budget);
    task_.lizards = maximiser.upper_bound() + 1;
    facts_.set("fit", maximiser.lizards());
    facts_.set("lizards", task_.lizards);
    run_.reset();
    stop_ = {.lizards = task_.lizards,
             .placement = maximiser.result().board.find_all(lizards::Cell::Lizard)};
  }

  lizards::Task task_;
  lizards::SearchOptions options_;
  Stop stop_;
  std::optional<ObservedRun> run_;
  Facts facts_;
};

std::string text_of(std::span<const Lesson::Sentence> sentences, const Facts& facts) {
  std::string text;
  for (const auto& [condition, words] : sentences) {
    // Filled in even if it is not said, so that any run shows up a fact that is misspelt.
    const std::string sentence = facts.fill(words);
    if (facts.hold(condition)) text += (text.empty() ? "" : "\n") + sentence;
  }
  return text;
}

Script script_for(const RehearsalRequest& request) {
  return rehearse(find_lesson(request.lesson)->steps.at(request.step), request.task,
                  request.options);
}

}  // namespace

Script rehearse(const Lesson::Step& step, const lizards::Task& task,
                const lizards::SearchOptions& options) {
  Rehearsal rehearsal(task, options);
  const Facts& facts = rehearsal.facts();
  Script script;
  script.before = rehearsal.perform(step.before, "before");
  script.after = rehearsal.perform(step.after, "after");
  script.say = text_of(step.say, facts);
  std::string instead = text_of(step.instead, facts);
  if (!facts.hold(step.needs)) {
    script.before = script.after;
    script.say = std::move(instead);
    return script;
  }
  script.exercise = step.exercise;
  script.prompt = facts.fill(step.prompt);
  for (const Lesson::Sentence& choice : step.choices)
    script.choices.push_back(facts.fill(choice.text));
  const auto right = std::ranges::find_if(
      step.choices, [&](const Lesson::Sentence& choice) { return facts.hold(choice.condition); });
  script.right_choice = static_cast<std::size_t>(right - step.choices.begin());
  script.right_cell = rehearsal.cell();
  script.then = text_of(step.then, facts);
  return script;
}

std::unique_ptr<Job> make_rehearsal_job(std::string_view request) {
  return make_job_from<OneStepJob<RehearsalRequest, script_for>>(request);
}

}  // namespace sightline::web::nursery
