#pragma once

// Why a task is impossible, in words: always in a line, and step by step with `--explain`.

#include <optional>
#include <string>
#include <vector>

#include "core/lizards/proof/explanation.hpp"
#include "shell/cli/lizards/settings.hpp"
#include "shell/io/json.hpp"

namespace sightline::cli {

/// Adds --explain, which sets `settings.explain`.
void add_explain_option(CLI::App& command, Settings& settings);

/// The reason for a search's outcome, improved by looking for a simple proof if it is "impossible".
class ExplainedOutcome {
 public:
  /// Without --explain, it tries only the proofs that take no noticeable time. With --explain, it
  /// searches for whatever part of the time limit the solver left unused.
  ExplainedOutcome(const lizards::Task& task, const lizards::Outcome& outcome,
                   const Settings& settings);

  /// One line: the simplest reason that was found, or else the solver's own.
  const std::string& reason() const { return reason_; }
  /// What --explain found. Null without --explain, or if the task is not impossible.
  const lizards::Explanation* explanation() const {
    return explanation_ ? &*explanation_ : nullptr;
  }

  /// Adds the key `explanation` to a JSON report, if there is an explanation.
  void add_to(Json& report) const;
  /// Writes the explanation's steps to standard error, if there are any.
  void tell_steps() const;

 private:
  std::string reason_;
  std::optional<lizards::Explanation> explanation_;
  std::vector<std::string> steps_;
};

}  // namespace sightline::cli
