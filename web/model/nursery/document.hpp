#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "web/model/nursery/core_fields.hpp"
#include "web/model/nursery/lessons/place.hpp"
#include "web/model/nursery/setup.hpp"
#include "web/model/play/files.hpp"
#include "web/model/play/game.hpp"

namespace sightline::web::nursery {

/// The output files that were opened. They are kept as they came, and judged when they are shown.
struct Answers {
  struct Answer {
    File file;
    std::size_t input =
        0;  ///< 0 if it answers the document's nursery, or a place in `inputs`, from 1.
  };
  /// Another nursery that was opened along with this one, so that one table has every verdict.
  struct Input {
    std::string name;
    lizards::Task task;
  };

  std::vector<Answer> list;
  std::vector<Input> inputs;
  std::size_t first_new = 0;  ///< Where those that were opened last begin.
};

struct Preferences {
  bool shows_safe_cells = false;
  LessonPlace lesson{};
  bool crosses_out_attacked = false;
  std::optional<play::Game> game{};  ///< Here, since no undo turns its clock back.

  friend bool operator==(const Preferences&, const Preferences&) = default;
};

struct Document {
  Setup setup;
  /// Shared, so that a step of undo does not copy them.
  std::shared_ptr<const Answers> answers = std::make_shared<const Answers>();
  Preferences preferences{};
  std::vector<Square> crosses{};  ///< The player's, in reading order.

  std::size_t bytes_beside(const Document& /*other*/) const {
    return setup.board.cells().size() + setup.uncropped.cells().size() +
           (crosses.size() * sizeof(Square));
  }

  friend bool operator==(const Document&, const Document&) = default;
};

// The Library holds these bytes, so later releases must go on reading them.

void fields(auto& archive, Answers::Answer& answer) {
  archive(answer.file, answer.input);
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
}

}  // namespace sightline::web::nursery
