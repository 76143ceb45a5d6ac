#include "web/model/lizards/document/opening_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

#include "core/text/safe_text.hpp"
#include "core/text/text_reader.hpp"
#include "web/model/lizards/document/opening.hpp"
#include "web/model/lizards/draw/draw.hpp"
#include "web/model/lizards/judge/answer_fit.hpp"
#include "web/model/lizards/judge/judge.hpp"
#include "web/model/storage/library.hpp"

namespace sightline::web::lizards_page {
namespace {

using lizards::FileKind;
using Pairing = Answers::Pairing;

/// A nursery that an answer may be for.
struct Candidate {
  std::string name;
  std::optional<lizards::Task> task;  ///< Nothing for an input file that could not be read.
  /// The id of the document that has this nursery as its own. Empty if there is none yet.
  std::string id{};
  bool is_open = false;  ///< Whether it is the open document's nursery, or one of its other inputs.

  AnswerFit fit(const File& answer, const std::optional<Nursery>& board) const {
    return fit_of(answer.name, board, name, task ? &*task : nullptr);
  }
};

/// An answer on its way into a document.
struct Arrival {
  File file;
  Pairing pairing = Pairing::Waiting;
  std::size_t candidate = 0;  ///< The index of its nursery, unless it is waiting.
};

bool is_proof(const File& file) {
  const auto first = LineReader(file.text).next();
  CellReader words(first ? first->text : "");
  return words.next() == "proof" && whole_number(words.next()) && words.next().empty();
}

/// Whether to treat `file` as an input, and not as an answer. Unless it came `alone`, a file that
/// reads as neither is most likely a broken answer. So is a board with lizards on it: that has lost
/// its OK line, and its rows would pass for an input's header.
bool is_input(const File& file, bool alone) {
  const FileKind kind = lizards::kind_of(file.text);
  if (kind == FileKind::Answer) return false;
  if (lizards::read_task(file.text, kPageLimits).value) return true;
  if (file.named_like("output")) return false;
  if (file.named_like("input")) return true;
  const std::optional<Nursery> board = board_of(file);
  if (board && count_of(*board, Cell::Lizard) > 0) return false;
  return alone || (kind == FileKind::Task && !board);
}

bool is_same_task(const lizards::Task& one, const lizards::Task& other) {
  return one.nursery == other.nursery && one.lizards == other.lizards;
}

/// The answers of `document` once `arrivals` have joined them. A file that is there already, for
/// the same nursery, moves to the end.
Answers with_arrivals(const Document& document, std::span<const Arrival> arrivals,
                      std::span<const Candidate> candidates) {
  Answers answers = *document.answers;
  const lizards::Task own = document.setup.task();
  const auto index_of = [&](const Candidate& input) -> std::size_t {
    if (is_same_task(*input.task, own)) return 0;
    const auto found = std::ranges::find(answers.inputs, *input.task, &Answers::Input::task);
    if (found != answers.inputs.end()) return 1 + (found - answers.inputs.begin());
    answers.inputs.push_back({input.name, *input.task});
    return answers.inputs.size();
  };
  std::vector<Answers::Answer> added;
  for (const auto& [file, pairing, candidate] : arrivals) {
    const std::size_t input = pairing == Pairing::Waiting ? 0 : index_of(candidates[candidate]);
    std::erase_if(answers.list, [&, &arriving = file](const Answers::Answer& earlier) {
      return earlier.file == arriving &&
             (earlier.input == input || earlier.pairing != Pairing::Sure);
    });
    added.push_back({file, input, pairing});
  }
  if (!added.empty()) answers.first_new = answers.list.size();
  answers.list.insert(answers.list.end(), added.begin(), added.end());
  return answers;
}

/// Matches the answers among some files to their inputs, and both to documents.
class AnswerSorter {
 public:
  AnswerSorter(const NurseryEditor& open, Place from, OpenReport& report)
      : open_(&open), from_(from), report_(&report) {}

  std::vector<Draft> sort(std::span<const File> files) {
    std::vector<const File*> answers;
    for (const File& file : files) {
      if (is_proof(file)) {
        report_->notes.push_back(printable(file.name) +
                                 " is a proof, for lizards-check, so it was left out.");
      } else if (is_input(file, files.size() == 1)) {
        take_input(file);
      } else {
        answers.push_back(&file);
      }
    }
    const bool has_inputs = !candidates_.empty();
    if (has_inputs) {
      take_over_earlier_answers();
      for (const File* answer : answers) pair_with_its_input(*answer);
    } else if (!answers.empty()) {
      list_open_nurseries();
      for (const File* answer : answers) pair_lone_answer(*answer);
    }
    return drafts(has_inputs);
  }

 private:
  const Library& library() const { return *open_->context().library; }

  /// The saved nurseries whose records pass `test`, the latest first, without the games.
  std::vector<std::pair<const Record*, Document>> stored(const auto& test) const {
    std::vector<std::pair<const Record*, Document>> found;
    for (const Library::Key& key : library().keys()) {
      const Record* record = library().find(key);
      if (record->puzzle != kPuzzleId || !test(*record)) continue;
      auto document = read_document(record->content, record->version);
      if (document && !document->preferences.game) found.emplace_back(record, std::move(*document));
    }
    return found;
  }

  void take_input(const File& file) {
    Parsed<lizards::Task> task = lizards::read_task(file.text, kPageLimits);
    report_->note(file, task);
    Candidate& input = candidates_.emplace_back(Candidate{file.name, std::move(task.value)});
    // A file that was opened before leads to the same document, unless the user has worked on that.
    const std::string name = printable(file.name);
    for (const auto& [record, document] :
         stored([&](const Record& each) { return each.name.starts_with(name); })) {
      const Setup& setup = document.setup;
      if (setup.task() != input.task || (!setup.answered && !setup.placed().empty())) continue;
      input.id = record->id;
      return;
    }
  }

  /// The index of the candidate that `rank` puts first, the earliest of equals. Nothing if
  /// `needs_lead` and a different nursery ranks as high.
  std::optional<std::size_t> best_for(const File& answer, const std::optional<Nursery>& board,
                                      const auto& rank, bool needs_lead) const {
    const auto rank_of = [&](const Candidate& each) { return rank(each, each.fit(answer, board)); };
    const auto best = std::ranges::max_element(candidates_, {}, rank_of);
    const auto is_rival = [&, highest = rank_of(*best)](const Candidate& other) {
      return other.task != best->task && rank_of(other) == highest;
    };
    if (needs_lead && std::ranges::any_of(candidates_, is_rival)) return std::nullopt;
    return best - candidates_.begin();
  }

  /// Among inputs that were opened together, names come first, as they do for the grader.
  std::optional<std::size_t> best_input_for(const File& answer,
                                            const std::optional<Nursery>& board) const {
    const auto rank = [](const Candidate& /*input*/, const AnswerFit& fit) {
      return std::tuple(fit.graders_name, fit.own_name, fit.same_trees, fit.same_task,
                        fit.side_fits);
    };
    return best_for(answer, board, rank, true);
  }

  void pair_with_its_input(const File& answer) {
    const std::optional<Nursery> board = board_of(answer);
    const std::optional<std::size_t> best = best_input_for(answer, board);
    if (!best) return arrive(answer, Pairing::Waiting, 0);
    const Candidate& input = candidates_[*best];
    if (!input.task) {
      report_->warn(answer, {0, "it waits for its input, which could not be read"});
      return arrive(answer, Pairing::Waiting, 0);
    }
    const AnswerFit fit = input.fit(answer, board);
    if (fit.other_number && !fit.same_trees) return arrive(answer, Pairing::Waiting, 0);
    const bool sure = fit.graders_name || fit.own_name || fit.same_task;
    arrive(answer, sure ? Pairing::Sure : Pairing::Assumed, *best);
  }

  /// Moves to the new inputs the answers that were opened before them, and have no sure input.
  void take_over_earlier_answers() {
    take_over_from(open_->id(), open_->mode_index(), open_->document());
    const auto may_give = [this](const Record& record) {
      return record.id != open_->id() && has_answers(record.preview);
    };
    for (const auto& [record, document] : stored(may_give)) {
      take_over_from(record->id, record->mode, document);
    }
  }

  void take_over_from(const std::string& id, int mode, const Document& document) {
    const Answers& earlier = *document.answers;
    std::vector<File> taken;
    for (std::size_t index = 0; index < earlier.list.size(); ++index) {
      const Answers::Answer& answer = earlier.list[index];
      const bool is_latest = id == open_->id() && index >= earlier.first_new;
      if (answer.pairing != Pairing::Sure && take_over(answer, is_latest))
        taken.push_back(answer.file);
    }
    if (taken.empty()) return;
    Draft& giver = givers_.emplace_back(NurseryEditor::draft(open_->context(), "", document, mode));
    giver.id = id;
    giver.start = [taken](Editor& opened) {
      auto& editor = dynamic_cast<NurseryEditor&>(opened);
      Answers staying = *editor.document().answers;
      std::erase_if(staying.list, [&](const Answers::Answer& answer) {
        return answer.pairing != Pairing::Sure && std::ranges::count(taken, answer.file) > 0;
      });
      staying.first_new = 0;
      const auto edit = [&](Document& changed) {
        changed.answers = std::make_shared<const Answers>(std::move(staying));
      };
      editor.change(edit, UndoStep::Same);
    };
  }

  /// `is_latest` says that the answer was the last thing opened. Then a weaker sign will do.
  bool take_over(const Answers::Answer& answer, bool is_latest) {
    const std::optional<Nursery> board = board_of(answer.file);
    const std::optional<std::size_t> best = best_input_for(answer.file, board);
    if (!best || !candidates_[*best].task) return false;
    const AnswerFit fit = candidates_[*best].fit(answer.file, board);
    const bool waiting = answer.pairing == Pairing::Waiting;
    const bool sure = fit.own_name || fit.same_task;
    const bool has_open_trees = board && same_trees(*board, open_->setup().board);
    // Only its name tells which nursery a FAIL is for, and two inputs may have the same name.
    const bool fits_better =
        board ? fit.same_trees && !has_open_trees
              : fit.graders_name && !open_name().starts_with(candidates_[*best].name);
    const bool likely = !fit.other_number && is_latest &&
                        (waiting ? fit.graders_name || fit.side_fits : fits_better);
    if (!sure && !likely) return false;
    arrivals_.push_back({answer.file, sure ? Pairing::Sure : Pairing::Assumed, *best});
    return true;
  }

  /// The open document's name. Empty if it is not in the Library.
  std::string open_name() const {
    const auto key = library().latest_with(open_->id());
    return key ? library().find(*key)->name : "";
  }

  void list_open_nurseries() {
    candidates_.push_back({open_name(), open_->setup().task(), open_->id(), true});
    for (const auto& [name, task] : open_->document().answers->inputs) {
      candidates_.push_back({name, task, "", true});
    }
  }

  /// Adds the nurseries in the Library that the answer may be for, by their names or their trees.
  void list_stored_nurseries_for(const File& answer, const std::optional<Nursery>& board) {
    const auto is_tree = [](Dot dot) { return dot == Dot::Fixture; };
    const Grid<Dot> trees = board ? thumbnail_of(*board) : Grid<Dot>();
    const auto may_fit = [&](const Record& record) {
      if (std::ranges::count(candidates_, record.id, &Candidate::id) > 0) return false;
      return fit_of(answer.name, board, record.name, nullptr).own_name ||
             std::ranges::equal(trees.cells(), record.preview.thumbnail.cells(), {}, is_tree,
                                is_tree);
    };
    for (const auto& [record, document] : stored(may_fit)) {
      candidates_.push_back({record->name, document.setup.task(), record->id});
    }
  }

  void pair_lone_answer(const File& answer) {
    const std::optional<Nursery> board = board_of(answer);
    list_stored_nurseries_for(answer, board);
    // An old document's name may be the same by chance, so there the trees count for more.
    const auto rank = [](const Candidate& each, const AnswerFit& fit) {
      return std::tuple(fit.own_name && fit.same_trees, fit.own_name && each.is_open,
                        fit.same_trees && each.is_open && !fit.other_number, fit.same_task,
                        fit.own_name && fit.side_fits, fit.same_trees);
    };
    const std::size_t best = *best_for(answer, board, rank, false);
    const Candidate& input = candidates_[best];
    const AnswerFit fit = input.fit(answer, board);
    if (fit.own_name || fit.same_trees) {
      const bool sure = fit.same_task || (fit.own_name && input.is_open);
      return arrive(answer, sure ? Pairing::Sure : Pairing::Assumed, best);
    }
    // What is left is the open nursery, unless that is the untouched example, is out of sight, or
    // only has other answers waiting in it.
    const auto& earlier = open_->document().answers->list;
    const bool has_waiting =
        std::ranges::count(earlier, Pairing::Waiting, &Answers::Answer::pairing) > 0;
    const bool is_users =
        !input.name.empty() && !has_waiting && (from_ == Place::Solve || from_ == Place::Learn);
    if (!is_users || fit.other_number || !(fit.graders_name || fit.side_fits)) {
      return arrive(answer, Pairing::Waiting, 0);
    }
    report_->notes.push_back(fmt::format("No input came with {}, so it is judged against “{}”.",
                                         printable(answer.name), input.name));
    arrive(answer, Pairing::Assumed, best);
  }

  void arrive(const File& answer, Pairing pairing, std::size_t candidate) {
    const int side = pairing == Pairing::Waiting ? 1 : candidates_[candidate].task->nursery.rows();
    for (const auto& warning : read_any_answer(answer.text, side).warnings) {
      report_->warn(answer, warning);
    }
    arrivals_.push_back({answer, pairing, candidate});
  }

  /// The index of the candidate whose document is shown, and gets all the answers. Nothing if no
  /// input could be read.
  std::optional<std::size_t> shown_candidate(bool has_inputs) const {
    std::optional<std::size_t> first;
    for (const Arrival& arrival : arrivals_) {
      if (arrival.pairing == Pairing::Waiting) continue;
      if (candidates_[arrival.candidate].is_open) return 0;
      first = std::min(first.value_or(arrival.candidate), arrival.candidate);
    }
    if (first || !has_inputs) return first.value_or(0);
    const auto readable = std::ranges::find_if(
        candidates_, [](const Candidate& input) { return input.task.has_value(); });
    if (readable == candidates_.end()) return std::nullopt;
    return readable - candidates_.begin();
  }

  Draft draft_of(const Candidate& input, std::vector<Arrival> arrivals) const {
    Draft draft = NurseryEditor::draft(open_->context(), input.name, {Setup::of(*input.task)},
                                       arrivals.empty() ? DrawMode : JudgeMode);
    draft.id = input.id;
    // Undo takes back answers that were added to a document, and not those that it began with.
    const UndoStep step = input.id.empty() ? UndoStep::Same : UndoStep::New;
    draft.start = [step, arrivals = std::move(arrivals), candidates = candidates_](Editor& opened) {
      auto& editor = dynamic_cast<NurseryEditor&>(opened);
      if (arrivals.empty())
        return editor.in<Draw>()->solver().ask(DocumentSolver::Aim::Solve, false);
      editor.change(
          [&](Document& document) {
            document.answers =
                std::make_shared<const Answers>(with_arrivals(document, arrivals, candidates));
          },
          step);
    };
    return draft;
  }

  std::vector<Draft> drafts(bool has_inputs) {
    std::vector<Draft> all;
    if (candidates_.empty()) return all;
    std::optional<std::size_t> shown = shown_candidate(has_inputs);
    if (!shown && arrivals_.empty()) return all;
    if (!shown) {
      shown = candidates_.size();
      list_open_nurseries();
    }
    all.push_back(draft_of(candidates_[*shown], arrivals_));
    for (const Candidate& input : candidates_) {
      if (&input == &candidates_[*shown] || !input.task || input.is_open || !input.id.empty())
        continue;
      all.push_back(
          NurseryEditor::draft(open_->context(), input.name, {Setup::of(*input.task)}, DrawMode));
    }
    std::ranges::move(givers_, std::back_inserter(all));
    return all;
  }

  const NurseryEditor* open_;
  Place from_;
  OpenReport* report_;
  std::vector<Candidate> candidates_;
  std::vector<Arrival> arrivals_;
  /// The documents that lose an answer to a new input. Each draft's `start` takes it out.
  std::vector<Draft> givers_;
};

}  // namespace

Likeness recognise(const File& file) {
  switch (lizards::kind_of(file.text)) {
    case FileKind::Task:
      return lizards::read_task(file.text, kPageLimits).value ? Likeness::Certain : Likeness::Reads;
    case FileKind::Answer:
      return read_any_answer(file.text, 1).value ? Likeness::Certain : Likeness::Reads;
    case FileKind::Other: break;
  }
  if (is_proof(file)) return Likeness::Certain;
  if (file.named_like("output")) return Likeness::Reads;
  return board_of(file) ? Likeness::Faint : Likeness::None;
}

std::vector<Draft> open_files(std::span<const File> files, Editor& open, Place from,
                              OpenReport& report) {
  return AnswerSorter(dynamic_cast<const NurseryEditor&>(open), from, report).sort(files);
}

}  // namespace sightline::web::lizards_page
