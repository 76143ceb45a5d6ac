#include "web/model/lizards/document/opening.hpp"

#include <algorithm>
#include <tuple>

#include "core/lizards/marking/answer_names.hpp"
#include "core/text/text_reader.hpp"
#include "web/model/lizards/document/gallery.hpp"
#include "web/model/lizards/draw/draw.hpp"
#include "web/model/lizards/judge/judge.hpp"
#include "web/model/lizards/play/games.hpp"

namespace sightline::web::lizards_page {
namespace {

using Context = Editor::Context;
using lizards::FileKind;

bool has_sound_given_lizards(const Setup& setup) {
  return std::ranges::is_sorted(setup.given) && std::ranges::all_of(setup.given, [&](Square cell) {
           const Nursery& holder = setup.board.contains(cell) ? setup.board : setup.uncropped;
           return holder.contains(cell) && holder[cell] == Cell::Lizard;
         });
}

std::optional<Draft> draft_of(const Context& context, std::string name,
                              std::optional<Shared> shared) {
  if (!shared || !has_sound_given_lizards(shared->setup)) return std::nullopt;
  if (shared->deal) return game_draft(context, std::move(shared->setup), *shared->deal);
  Document document{.setup = std::move(shared->setup), .preferences = {shared->shows_safe_cells}};
  document.preferences.lesson = std::move(shared->lesson);
  return NurseryEditor::draft(context, std::move(name), std::move(document), shared->mode);
}

/// The board of an answer, even of one that has lost its OK line.
std::optional<Nursery> board_of(const File& file) {
  for (const std::string& text : {file.text, "OK\n" + file.text}) {
    if (auto answer = read_any_answer(text, 1).value) return std::move(answer->board);
  }
  return std::nullopt;
}

/// The last number in a name, without its leading zeros: "7" for "case-07.txt".
std::optional<std::string_view> number_in(std::string_view name) {
  constexpr std::string_view kDigits = "0123456789";
  const std::size_t last = name.find_last_of(kDigits);
  if (last == std::string_view::npos) return std::nullopt;
  name = name.substr(0, last + 1);
  name.remove_prefix(name.find_last_not_of(kDigits) + 1);
  return name.substr(std::min(name.find_first_not_of('0'), name.size()));
}

struct Input {
  const File* file;
  std::optional<lizards::Task> task;  ///< Nothing if the input file could not be read.
  std::vector<File> answers{};
};

/// The input file that `answer` belongs to, or null if two fit equally well. The grader's rule for
/// file names comes first, whatever the answer holds. Files with other names are matched by their
/// trees, or else by a number in the name.
Input* input_of(const File& answer, std::span<Input> inputs) {
  if (inputs.size() == 1) return &inputs.front();
  const std::optional<Nursery> board = board_of(answer);
  const auto fit = [&](const Input& input) {
    const bool named = std::ranges::any_of(
        lizards::answer_names(input.file->name),
        [&](const std::string& name) { return equals_ignoring_case(name, answer.name); });
    const bool numbered = number_in(answer.name) == number_in(input.file->name);
    const bool comparable = board && input.task;
    const bool trees = comparable && same_trees(*board, input.task->nursery);
    return std::tuple(named, numbered && answer.named_like("output"), trees,
                      numbered && number_in(answer.name),
                      trees && count_of(*board, Cell::Lizard) == input.task->lizards,
                      comparable && board->rows() == input.task->nursery.rows());
  };
  Input& best = *std::ranges::max_element(inputs, {}, fit);
  const auto is_rival = [&, best_fit = fit(best)](const Input& other) {
    return fit(other) == best_fit && other.task != best.task;
  };
  return std::ranges::any_of(inputs, is_rival) ? nullptr : &best;
}

void warn_of(const File& answer, int side, OpenReport& report) {
  for (const auto& warning : read_any_answer(answer.text, side).warnings) {
    report.warn(answer, warning);
  }
}

void add_answers(NurseryEditor& editor, std::span<const File* const> files, OpenReport& report) {
  Answers answers = *editor.document().answers;
  std::erase_if(answers.list, [&](const Answers::Answer& earlier) {
    return earlier.input == 0 &&
           std::ranges::any_of(files, [&](const File* file) { return *file == earlier.file; });
  });
  answers.first_new = answers.list.size();
  for (const File* file : files) {
    warn_of(*file, editor.setup().side(), report);
    answers.list.push_back({*file});
  }
  editor.change([&](Document& document) {
    document.answers = std::make_shared<const Answers>(std::move(answers));
  });
  if (editor.mode_index() != JudgeMode) editor.set_mode(JudgeMode);
}

/// A document for the first nursery of `inputs`, which also holds the answers to all of `inputs`.
Draft draft_of(const Context& context, std::span<const Input> inputs) {
  Answers answers;
  for (const Input& input : inputs) {
    const bool own = &input == &inputs.front();
    if (!own && !input.answers.empty()) answers.inputs.push_back({input.file->name, *input.task});
    for (const File& file : input.answers) {
      answers.list.push_back({file, own ? 0 : answers.inputs.size()});
    }
  }
  const bool answered = !answers.list.empty();
  Document document{Setup::of(*inputs.front().task),
                    std::make_shared<const Answers>(std::move(answers))};
  Draft draft = NurseryEditor::draft(context, inputs.front().file->name, std::move(document),
                                     answered ? JudgeMode : DrawMode);
  if (!answered) {
    draft.start = [](Editor& editor) {
      editor.in<Draw>()->solver().ask(DocumentSolver::Aim::Solve, false);
    };
  }
  return draft;
}

/// Whether to treat `file` as an input, and not as an answer. Unless it came `alone`, a file that
/// reads as neither is most likely a broken answer. `board_of` spots an answer without its OK line,
/// whose rows would pass for an input's header.
bool is_input(const File& file, bool alone) {
  const FileKind kind = lizards::kind_of(file.text);
  if (kind == FileKind::Answer) return false;
  if (lizards::read_task(file.text, kPageLimits).value) return true;
  if (file.named_like("output")) return false;
  if (file.named_like("input")) return true;
  return alone || (kind == FileKind::Task && !board_of(file));
}

}  // namespace

Draft example_document(const Context& context) {
  Draft draft = gallery().front().draft(context, DrawMode);
  draft.id = "example nursery";
  return draft;
}

Draft blank_document(const Context& context) {
  return NurseryEditor::draft(context, "New nursery", {Setup::of({Algorithm::Dfs, {8, 8}, 8})},
                              DrawMode);
}

std::unique_ptr<Editor> from_content(const Context& context, std::string_view content,
                                     int version) {
  auto document = decode<Document>(content, version);
  if (!document || !has_sound_given_lizards(document->setup)) return nullptr;
  return std::make_unique<NurseryEditor>(context, std::move(*document));
}

std::optional<Draft> from_link(const Context& context, const Link& link) {
  return draft_of(context, "Shared nursery", decode<Shared>(link.state, link.version));
}

std::optional<Draft> from_first_release(const Context& context, std::string_view state) {
  return draft_of(context, "My nursery", decode<Shared>(state, 1));
}

Likeness recognise(const File& file) {
  switch (lizards::kind_of(file.text)) {
    case FileKind::Task:
      return lizards::read_task(file.text, kPageLimits).value ? Likeness::Certain : Likeness::Reads;
    case FileKind::Answer:
      return read_any_answer(file.text, 1).value ? Likeness::Certain : Likeness::Reads;
    case FileKind::Other: break;
  }
  if (file.named_like("output")) return Likeness::Reads;
  return board_of(file) ? Likeness::Faint : Likeness::None;
}

std::vector<Draft> open_files(std::span<const File> files, Editor& on_screen, OpenReport& report) {
  std::vector<Input> inputs;
  std::vector<const File*> answers;
  for (const File& file : files) {
    if (is_input(file, files.size() == 1)) {
      Parsed<lizards::Task> task = lizards::read_task(file.text, kPageLimits);
      report.note(file, task);
      inputs.push_back({&file, std::move(task.value)});
    } else {
      answers.push_back(&file);
    }
  }
  if (inputs.empty()) {
    auto& editor = dynamic_cast<NurseryEditor&>(on_screen);
    const auto first = read_any_answer(answers.front()->text, editor.setup().side());
    if (first.value || answers.size() > 1) {
      add_answers(editor, answers, report);
    } else {
      report.refuse(*answers.front(), first.error);
    }
    return {};
  }

  for (const File* answer : answers) {
    if (Input* input = input_of(*answer, inputs); input == nullptr) {
      report.refuse(*answer, {0,
                              "not judged: neither its number nor its trees single out one of "
                              "the inputs; expected a name such as output7.txt for input7.txt"});
    } else if (!input->task) {
      report.refuse(*answer, {0, "not judged, because its input could not be read"});
    } else {
      warn_of(*answer, input->task->nursery.rows(), report);
      input->answers.push_back(*answer);
    }
  }
  std::erase_if(inputs, [](const Input& input) { return !input.task; });
  std::ranges::stable_partition(inputs, [](const Input& input) { return !input.answers.empty(); });
  std::vector<Draft> drafts;
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    const auto listed = std::span(inputs).subspan(index, index == 0 ? inputs.size() : 1);
    drafts.push_back(draft_of(on_screen.context(), listed));
  }
  return drafts;
}

}  // namespace sightline::web::lizards_page
