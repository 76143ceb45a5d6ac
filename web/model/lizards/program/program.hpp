#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "web/model/jobs/job_slot.hpp"
#include "web/model/lizards/document/editor.hpp"
#include "web/model/lizards/program/jobs.hpp"
#include "web/model/program/python.hpp"

namespace sightline::web::lizards_page {

/// The document of the program that `source` is, or is a new version of.
Draft open_program(Source source, Editor& open);

/// Program: runs a student's Python on a practice suite, and shows its report.
class Program : public ModeOf<Scene>, private PythonListener {
 public:
  explicit Program(NurseryEditor& editor);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program() override { editor_->host().stop_python(*this); }

  Scene scene() const override;
  void describe(const Scene& scene, View& view) const override;
  void document_changed() override {}
  bool busy() const override { return job_.running(); }
  void stop() override;
  void leave() override { stop(); }

  /// The program with its report so far. Null if the document has none.
  const TriedProgram* tried() const { return tried_ ? &*tried_ : nullptr; }
  /// Makes these files the program, or part of it, and runs it.
  void take(const Source& source);
  void run();
  const RunSettings& next() const { return next_; }
  void set_next(RunSettings next) { next_ = next; }

  /// What a tutor would say: the changes since the last run, and the report's findings.
  std::vector<std::string> remarks() const;
  /// Whether case number `index` was right in the last run and is wrong now, or the other way
  /// round.
  bool has_changed(std::size_t index) const;

  /// The index of the case that the user chose. Without one, the board shows the shrunk mistake or
  /// else the first miss.
  std::optional<std::size_t> chosen() const { return chosen_; }
  void choose(std::optional<std::size_t> index);
  /// The case on the board. Null if there is no result yet.
  const lizards::CaseResult* shown() const;
  /// Says which case that is, such as "Case 12: DFS, 5 lizards on 4 × 4".
  std::string shown_title() const;
  /// Opens the case on the board in Watch, as a new document.
  void watch() const;

 private:
  void start_practice();
  void take_step(PracticeStep step);
  void store();
  void give_up(std::string reason);
  std::string changes() const;
  Card card() const;

  void on_python_progress(int percent) override;
  void on_python_result(const PythonResult& result) override;
  void on_python_failure(std::string_view reason) override { give_up(std::string(reason)); }

  NurseryEditor* editor_;
  /// The document's program, which gets each result at once. The document gets them at the end.
  std::optional<TriedProgram> tried_;
  RunSettings next_;  ///< The settings of the next run.
  std::map<lizards::Level, lizards::TieredSuite>
      suites_;  ///< Kept, since each takes seconds to make.
  JobSlot job_;
  int side_ = 0;  ///< The side of the case that is being run.
  int python_percent_ = 100;
  std::string trouble_;  ///< Why the last run could not go on, if it was not cancelled.
  std::optional<std::size_t> chosen_;
};

}  // namespace sightline::web::lizards_page
