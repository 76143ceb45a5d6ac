#include "web/model/lizards/race/race.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "web/model/lizards/document/cards.hpp"
#include "web/model/lizards/solver/jobs.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::lizards_page {
namespace {

using lizards::Outcome;
using lizards::Status;

void give_up(Race::Lane& lane, std::string_view reason) {
  lane.job.cancel();
  lane.outcome.status = Status::Unknown;
  lane.outcome.reason = reason;
}

void show_answer(Scene& scene, Algorithm algorithm, const Outcome& outcome) {
  scene.setup.algorithm = algorithm;
  scene.show_proof(outcome);
  if (outcome.status == Status::Solved) scene.setup.board = outcome.board;
}

/// The index in `kRacers` of the first search that has an answer at this size, if any has.
std::optional<std::size_t> answerer_of(const SizeResults& size) {
  for (std::size_t racer = 0; racer < kRacers.size(); ++racer) {
    if (size.runs[racer] && settled(*size.runs[racer])) return racer;
  }
  return std::nullopt;
}

/// Whether the two setups run the same versions of the searches, with the same seed.
bool same_searches(const Setup& one, const Setup& other) {
  return one.watch.textbook == other.watch.textbook && one.seed == other.seed;
}

bool same_task(const Setup& one, const Setup& other) {
  return one.lizards == other.lizards && one.task().nursery == other.task().nursery;
}

/// A sentence on how the search `kRacers[racer]` did in a sweep. Empty if it is too early to say.
std::string record_of(const Sweep& sweep, std::size_t racer) {
  const std::string_view name = name_of(kRacers[racer]);
  std::size_t by_prover = 0;
  for (const SizeResults& size : sweep.sizes()) {
    const std::optional<Outcome>& run = size.runs[racer];
    if (!run) return {};
    if (!settled(*run)) return fmt::format("{} first gave up at n = {}.", name, size.setup.side());
    if (run->by_prover) ++by_prover;
  }
  if (by_prover == 0) return fmt::format("{} had an answer at every size.", name);
  return fmt::format("{} answered {}, and the prover settled {} for it.", name,
                     tally(sweep.sizes().size() - by_prover, "size"), tally(by_prover, "FAIL"));
}

/// The largest side of a nursery on which some search was run.
int largest_tried(const Sweep& sweep) {
  int side = Sweep::kSmallest;
  for (const SizeResults& size : sweep.sizes()) {
    if (std::ranges::any_of(size.runs, [](const auto& run) { return run.has_value(); }))
      side = size.setup.side();
  }
  return side;
}

}  // namespace

Race::Race(NurseryEditor& editor)
    : editor_(&editor),
      lanes_{{{kRacers[0], JobSlot(editor.host())},
              {kRacers[1], JobSlot(editor.host())},
              {kRacers[2], JobSlot(editor.host())}}} {}

void Race::clear_lanes() {
  for (Lane& lane : lanes_) {
    lane.job.cancel();
    lane.outcome = {};
  }
  chosen_ = nullptr;
  raced_.reset();
}

void Race::document_changed() {
  const Setup& setup = editor_->setup();
  if (raced_ && !(same_searches(*raced_, setup) && same_task(*raced_, setup))) clear_lanes();
  if (sweep_ && !same_searches(sweep_->sizes().front().setup, setup)) sweep_.reset();
}

void Race::set_course(Course course) {
  stop();
  course_ = course;
  editor_->scene_changed();
}

void Race::start() {
  editor_->scene_changed();
  if (course_ == Course::Sizes) {
    chosen_size_.reset();
    sweep_.emplace(editor_->host(), editor_->setup(), plan, [this] { editor_->scene_changed(); });
    return;
  }
  clear_lanes();
  const Setup& setup = raced_.emplace(editor_->setup());
  SearchRequest request{setup.task(), race_options(setup), kSeconds};
  for (Lane& lane : lanes_) {
    request.task.algorithm = lane.algorithm;
    lane.job.start<SolveJob>(
        request,
        [this, &lane](Outcome outcome) {
          lane.outcome = std::move(outcome);
          if (lane.job.running()) return editor_->text_changed();
          editor_->scene_changed();
        },
        [this, &lane](std::string_view reason) {
          give_up(lane, reason);
          editor_->text_changed();
        });
  }
}

std::string Race::advice() const {
  const std::string_view both = "Try it with Textbook on and off.";
  if (course_ == Course::Sizes) return std::string(both);
  return fmt::format("BFS, DFS and simulated annealing each get this nursery and {:.0f} s. {}",
                     kSeconds, both);
}

std::string Race::sweep_label() const {
  const Setup& setup = sweep_->sizes().front().setup;
  const Sweep::Plan& swept = sweep_->plan();
  return fmt::format("{} searches, n = {} to {}, {} % trees, seed {}.{}",
                     setup.watch.textbook ? "Textbook" : "Tuned", Sweep::kSmallest, swept.largest,
                     swept.tree_percent, setup.seed,
                     swept == plan ? "" : " Start the sweep again to use the new settings.");
}

bool Race::busy() const {
  return (sweep_ && sweep_->busy()) ||
         std::ranges::any_of(lanes_, [](const Lane& lane) { return lane.job.running(); });
}

void Race::stop() {
  if (sweep_) sweep_->stop();
  for (Lane& lane : lanes_) {
    if (lane.job.running()) give_up(lane, kCancelled);
  }
  editor_->text_changed();
}

const Race::Lane* Race::winner() const {
  const Lane* first = nullptr;
  for (const Lane& lane : lanes_) {
    if (!settled(lane.outcome)) continue;
    if (first == nullptr || lane.outcome.seconds < first->outcome.seconds) first = &lane;
  }
  return first;
}

void Race::show(const Lane& lane) {
  chosen_ = &lane;
  editor_->scene_changed();
}

std::size_t Race::shown_size() const {
  std::size_t size = sweep_->sizes().size() - 1;
  while (size > 0 && !answerer_of(sweep_->sizes()[size])) --size;
  return chosen_size_.value_or(size);
}

void Race::show_size(std::size_t size) {
  chosen_size_ = size;
  editor_->scene_changed();
}

/// The title that names the winner of the race. A search gets the credit only for its own steps,
/// and not for those of the prover that the tuned searches share, which refutes most tasks.
std::string Race::winning_title() const {
  const Outcome& first = winner()->outcome;
  const Setup& setup = editor_->setup();
  const bool solved = first.status == Status::Solved;
  const bool searched = first.statistics.nodes > 0 && first.statistics.most_lizards > 0;
  if (!solved && !(setup.watch.textbook && searched)) return "Impossible";
  if (solved && count_of(setup.task().nursery, Cell::Lizard) == setup.lizards) return "Solved";
  std::vector<std::string_view> names;
  for (const Lane& lane : lanes_) {
    if (settled(lane.outcome) && as_duration(lane.outcome.seconds) == as_duration(first.seconds))
      names.push_back(name_of(lane.algorithm));
  }
  const std::string_view verb = solved ? "Solved" : "Refuted";
  if (names.size() == 1) return fmt::format("{} by {} first", verb, names.front());
  if (names.size() == lanes_.size()) return fmt::format("{} by all three in a tie", verb);
  return fmt::format("{} by {} in a tie", verb, fmt::join(names, " and "));
}

Card Race::race_card(const Scene& scene) const {
  if (busy()) return Card::searching(fmt::format("Each search has up to {:.0f} s.", kSeconds));
  const Lane* first = winner();
  const Lane& lane = shown() != nullptr ? *shown() : lanes_.front();
  if (first == nullptr || settled(lane.outcome)) {
    Card card = card_of(lane.outcome, scene);
    if (&lane == first) card.title = winning_title();
    return card;
  }
  // Another search answered the task, but the chosen one did not.
  const bool solved = first->outcome.status == Status::Solved;
  return {
      Tone::Warning,
      fmt::format("{} {}", name_of(lane.algorithm),
                  lane.outcome.reason == kCancelled ? "was cancelled" : "gave up"),
      as_sentence(lane.outcome.reason) +
          (solved ? fmt::format(" The placement on the board is {}'s.", name_of(first->algorithm))
                  : " There was nothing to find: the task is proved impossible."),
      card_of(first->outcome).word};
}

Card Race::sweep_card() const {
  if (!sweep_) {
    return {Tone::Neutral, "How do the searches grow?",
            "Each is asked for n lizards on an n × n nursery, for one n after another."};
  }
  if (busy()) return Card::searching("Each search is asked for n lizards on n × n.");
  std::vector<std::string> sentences;
  for (std::size_t racer = 0; racer < kRacers.size(); ++racer) {
    if (std::string record = record_of(*sweep_, racer); !record.empty())
      sentences.push_back(std::move(record));
  }
  const std::string detail = fmt::format("{}", fmt::join(sentences, " "));
  if (sweep_->cancelled())
    return {Tone::Warning, "Cancelled", "The runs that had ended are kept. " + detail};
  return {Tone::Good, fmt::format("Swept to n = {}", largest_tried(*sweep_)), detail};
}

void Race::save_csv() const {
  SizeResults size{editor_->setup()};
  std::ranges::transform(lanes_, size.runs.begin(), &Lane::outcome);
  editor_->host().download(csv_name(),
                           course_ == Course::Sizes ? csv_of(sweep_->sizes()) : csv_of({&size, 1}));
}

void Race::describe(const Scene& scene, View& view) const {
  if (course_ == Course::Sizes) {
    view.card = sweep_card();
  } else {
    view.card = raced_ ? race_card(scene) : card_of(scene);
  }
  if (started()) {
    view.downloads.push_back(
        {csv_name(), "Each run's result, nodes, memory and time", [this] { save_csv(); }});
  }
}

Scene Race::scene() const {
  if (course_ == Course::Sizes && sweep_) {
    const SizeResults& size = sweep_->sizes()[shown_size()];
    Scene scene(size.setup);
    scene.show_search({});
    if (const auto racer = answerer_of(size))
      show_answer(scene, kRacers[*racer], *size.runs[*racer]);
    return scene;
  }
  Scene scene(editor_->setup());
  if (!started()) return scene;
  scene.show_search({});
  // If the chosen search gave up, the board shows the winner's answer, so that Save still has one.
  const Lane* lane = chosen_ != nullptr && settled(chosen_->outcome) ? chosen_ : winner();
  if (lane != nullptr) show_answer(scene, lane->algorithm, lane->outcome);
  return scene;
}

}  // namespace sightline::web::lizards_page
