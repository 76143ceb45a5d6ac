#pragma once

// `--proof FILE`, which `solve`, `max` and `verify` share. A command prints its verdict before it
// starts on the proof, so the verdict stands even if the proof is too large or is interrupted.

#include <functional>
#include <string>

#include "core/lizards/proof/proof_writer.hpp"
#include "shell/cli/lizards/explain.hpp"
#include "shell/cli/lizards/settings.hpp"

namespace sightline::cli {

class ProofFile {
 public:
  /// Adds --proof and --proof-limit. This object must outlive the parsing of the command line.
  void add_options(CLI::App& command);

  /// Throws `Refusal` now for a proof that could not be written after the search. `output_is_free`
  /// says that the command prints nothing else, so the proof may go to standard output.
  void check(bool output_is_free) const;

  /// Writes a proof that `task` is impossible, or says on standard error why there is none. If
  /// --explain found a proof, that one is written, so that the file matches the words.
  void save(const lizards::Task& task, const lizards::Outcome& outcome,
            const ExplainedOutcome& explained, const Settings& settings) const;
  /// Writes a proof that no more lizards fit than the upper bound of `maximum`.
  void save(const lizards::Nursery& nursery, const lizards::Maximum& maximum,
            const Settings& settings) const;
  /// If a proof was asked for, says on standard error that none is written, and gives `reason`.
  void skip(const std::string& reason) const;

 private:
  using MakeWriter = std::function<lizards::ProofWriter(lizards::ProofSink, lizards::ProofLimits)>;
  void write(const MakeWriter& make_writer, const Settings& settings) const;

  std::string path_;                                         ///< Empty when no proof is wanted.
  std::uint64_t most_bytes_ = lizards::ProofLimits{}.bytes;  ///< --proof-limit, in bytes.
};

}  // namespace sightline::cli
