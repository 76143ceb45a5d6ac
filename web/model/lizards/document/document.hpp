#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "web/model/document/files.hpp"
#include "web/model/game/game.hpp"
#include "web/model/lizards/document/setup.hpp"
#include "web/model/lizards/learn/lesson_place.hpp"
#include "web/model/lizards/program/tried_program.hpp"

namespace sightline::web::lizards_page {

/// The output files that were opened. They are kept as they came, and judged when they are shown.
struct Answers {
  /// How sure it is that an answer is judged against the right nursery.
  enum class Pairing : std::uint8_t {
    Sure,
    Assumed,  ///< An input that is opened next, and fits the answer better, takes it over.
    Waiting,  ///< No nursery fits the answer, so it is judged against none.
  };
  struct Answer {
    File file;
    /// Which nursery the file answers: 0 for the document's own, or k for `inputs[k - 1]`.
    std::size_t input = 0;
    Pairing pairing = Pairing::Sure;
  };
  /// Another nursery that was opened along with this one, so that one table has every verdict.
  struct Input {
    std::string name;
    lizards::Task task;
  };

  std::vector<Answer> list;
  std::vector<Input> inputs;
  /// The index in `list` at which the most recently opened files start.
  std::size_t first_new = 0;
};

/// The best that "How many fit?" has found.
struct Most {
  std::vector<Square> placement;  ///< The cells of its lizards, the given ones included.
  std::uint32_t upper_bound = 0;  ///< More lizards than this are proved impossible.
};

/// What searches have found out about a nursery. It holds until a tree or a given lizard changes.
struct Findings {
  std::optional<Most> most{};
  /// A number of lizards that is proved impossible, or 0.
  std::uint32_t refuted = 0;
  std::string reason{};  ///< Why `refuted` lizards are impossible, in the search's words.
};

/// The settings that are saved with a nursery, and that undo leaves alone.
struct Preferences {
  bool shows_safe_cells = false;
  LessonPlace lesson{};
  bool crosses_out_attacked = false;
  /// The game's clock and result, if this is a daily, level or random puzzle. It is among the
  /// preferences so that undo cannot turn the clock back.
  std::optional<game::Game> game{};
  /// The student's own program and its last report, if this is such a document.
  std::optional<std::shared_ptr<const TriedProgram>> program{};

  friend bool operator==(const Preferences&, const Preferences&) = default;
};

struct Document {
  Setup setup;
  /// The answers are shared between copies of the document, so that a step of undo does not copy
  /// them.
  std::shared_ptr<const Answers> answers = std::make_shared<const Answers>();
  Preferences preferences{};
  /// The cells that the player has crossed out, in reading order.
  std::vector<Square> crosses{};
  /// Shared between copies of the document, as the answers are.
  std::shared_ptr<const Findings> findings = std::make_shared<const Findings>();

  std::size_t bytes_beside(const Document& /*other*/) const {
    return setup.board.cells().size() + setup.uncropped.cells().size() +
           (crosses.size() * sizeof(Square));
  }

  friend bool operator==(const Document&, const Document&) = default;
};

// Saved documents hold these bytes, so later releases must go on reading them.

void fields(auto& archive, Answers::Answer& answer) {
  archive(answer.file, answer.input);
  if (archive.version() >= 4) archive(answer.pairing);
  archive.check(answer.pairing <= Answers::Pairing::Waiting);
}

void fields(auto& archive, Most& most) {
  archive(most.placement, most.upper_bound);
  archive.check(!most.placement.empty() && most.placement.size() <= most.upper_bound);
}

void fields(auto& archive, Findings& findings) {
  archive(findings.most, findings.refuted, findings.reason);
}

void fields(auto& archive, Answers::Input& input) {
  archive(input.name, input.task);
  archive.check(is_sound(input.task));
}

void fields(auto& archive, Answers& answers) {
  archive(answers.list, answers.inputs, answers.first_new);
  archive.check(answers.first_new < std::max<std::size_t>(answers.list.size(), 1));
  for (const auto& answer : answers.list) archive.check(answer.input <= answers.inputs.size());
}

void fields(auto& archive, Document& document) {
  archive(document.setup, document.setup.given, document.answers,
          document.preferences.shows_safe_cells);
  if (archive.version() < 3) return;
  archive(document.setup.watch, document.preferences.lesson);
  archive(document.crosses, document.preferences.crosses_out_attacked, document.preferences.game);
  archive.check(std::ranges::is_sorted(document.crosses));
  if (archive.version() >= 4) archive(document.findings);
  if (archive.version() >= 5) archive(document.preferences.program);
}

}  // namespace sightline::web::lizards_page
