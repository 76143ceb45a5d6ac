// The part of NurseryDocument that meets the world: files, links and saved work.

#include "core/lizards/format.hpp"
#include "web/model/nursery/judging.hpp"
#include "web/model/nursery/maximising.hpp"
#include "web/model/nursery/nursery_document.hpp"

namespace sightline::web::nursery {

/// A link and saved work are the same thing, but for the trees that a resize has cut off.
struct Kept {
  Setup setup;
  Mode mode = Mode::Draw;
  bool shows_safe_cells = false;
};

void fields(auto& archive, Kept& kept) {
  archive(kept.setup, kept.mode, kept.shows_safe_cells);
  archive.check(kept.mode <= Mode::Race);
}

Bytes NurseryDocument::save() const {
  return encode(Kept{setup_, mode_, shows_safe_cells_});
}

Bytes NurseryDocument::link() const {
  Kept kept{setup_, mode_, shows_safe_cells_};
  kept.setup.uncropped = {};
  return encode(kept);
}

bool NurseryDocument::follow(std::string_view state) {
  auto kept = decode<Kept>(state);
  if (!kept) return false;
  mode_ = kept->mode;
  shows_safe_cells_ = kept->shows_safe_cells;
  replace(std::move(kept->setup));
  return true;
}

bool NurseryDocument::restore(std::string_view state) {
  if (!follow(state)) return false;
  history_ = {};
  return true;
}

std::string NurseryDocument::input_file() const {
  return lizards::write_task(setup_.task());
}

bool NurseryDocument::has_output() const {
  if (doing<Judging>() != nullptr) return false;
  const std::string word = finding().word;
  const std::size_t placed = scene().lizard_count;
  if (word == "OK") return placed == setup_.lizards || doing<Maximising>() != nullptr;
  // That the player's lizards lead nowhere says nothing about the nursery.
  return word == "FAIL" && (mode_ != Mode::Play || placed == 0);
}

std::string NurseryDocument::output_file() const {
  return finding().word == "OK" ? lizards::write_answer(scene().board) : lizards::write_fail();
}

Likeness NurseryDocument::recognise(const File& file) const {
  switch (lizards::kind_of(file.text)) {
    case lizards::FileKind::Task:
      return lizards::read_task(file.text, kPageLimits).value ? Likeness::Certain : Likeness::Reads;
    case lizards::FileKind::Answer:
      return read_any_answer(file.text, setup_.side()).value ? Likeness::Certain : Likeness::Reads;
    case lizards::FileKind::Other: break;
  }
  return Likeness::None;
}

bool NurseryDocument::open_case(const File& file, OpenReport& report) {
  Parsed<lizards::Task> task = lizards::read_task(file.text, kPageLimits);
  if (!report.note(file, task)) return false;
  Setup opened;
  opened.board = std::move(task.value->nursery);
  opened.lizards = task.value->lizards;
  opened.algorithm = task.value->algorithm;
  mode_ = Mode::Draw;
  replace(std::move(opened));
  return true;
}

void NurseryDocument::open(std::span<const File> files, OpenReport& report) {
  std::vector<const File*> cases;
  std::vector<File> answers;
  for (const File& file : files) {
    // Among other files, one that is neither is most likely an answer gone wrong.
    const lizards::FileKind kind = lizards::kind_of(file.text);
    if (kind == lizards::FileKind::Task ||
        (kind == lizards::FileKind::Other && files.size() == 1)) {
      cases.push_back(&file);
    } else {
      answers.push_back(file);
    }
  }
  if (!cases.empty() && !open_case(*cases.front(), report)) return;
  if (cases.size() > 1) {
    report.warnings.push_back(cases.front()->name +
                              " was opened; the page shows one nursery at a time");
  }
  if (answers.empty()) return solve_and_adopt(Solving::Aim::Solve, false);
  if (files.size() == 1) {
    const auto answer = read_any_answer(files[0].text, setup_.side());
    if (!answer.value) return report.refuse(files[0], answer.error);
  }
  set_mode(Mode::Play);
  begin(std::make_unique<Judging>(context(), answers, report));
}

}  // namespace sightline::web::nursery
