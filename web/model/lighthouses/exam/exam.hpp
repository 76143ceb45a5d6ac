#pragma once

#include <optional>
#include <string>

#include "web/model/lighthouses/document/editor.hpp"
#include "web/model/program/python.hpp"

namespace sightline::web::lighthouses_page {

/// A new practice exam, from a fresh seed. Its `start` runs `source`, if that is given.
Draft new_exam(const Editor::Context& context, std::optional<Source> source = {});
/// The practice exam on which to run `source`: the open one, a copy of the open contest, or a new
/// one if that is the sample or has no entries.
Draft open_program(Source source, Editor& open);

/// A practice exam: a pupil's program runs on the contest's two files, and its output stands beside
/// the key.
class Exam : public ModeOf<Scene>, private PythonListener {
 public:
  explicit Exam(SeaEditor& editor);
  Exam(const Exam&) = delete;
  Exam& operator=(const Exam&) = delete;
  ~Exam() override { editor_->host().stop_python(*this); }

  Scene scene() const override;
  void describe(const Scene& scene, View& view) const override;
  void document_changed() override;
  bool busy() const override { return attempt_.has_value(); }
  void stop() override;

  const ExamRun& last_run() const { return *editor_->preferences().exam; }
  /// Makes these files the program, or part of it, and runs it.
  void take(const Source& source);
  void run();
  /// Sets the lighthouse that is typed for parts 1 and 2, and runs any program again.
  void set_trial(Trial trial);

  /// What a right program prints for the six parts.
  std::string right_output() const;
  /// Why each entry is what it is, and which mistake each wrong answer points to.
  const std::string& key() const { return key_; }

 private:
  void run_attempt();
  void edit_run(const std::function<void(ExamRun&)>& edit);
  Card card() const;

  void on_python_progress(int percent) override;
  void on_python_result(const PythonResult& result) override;
  void on_python_failure(std::string_view reason) override;

  SeaEditor* editor_;
  std::string report_;  ///< The right answers to parts 3 to 6.
  std::string key_;
  /// While the program runs, which way of typing the lighthouse is being tried.
  std::optional<std::size_t> attempt_;
  int python_percent_ = 100;
  std::string trouble_;  ///< Why Python could not be had.
};

}  // namespace sightline::web::lighthouses_page
