#include "shell/cli/lizards/proof_file.hpp"

#include <algorithm>

#include "shell/io/files.hpp"
#include "shell/io/interrupt.hpp"

namespace sightline::cli {
namespace {

using lizards::ProofLimits;
using lizards::ProofSink;
using lizards::ProofWriter;
using work::Limit;
using work::Status;

std::string remedy_for(Limit limit) {
  if (limit == Limit::OutputSize) return " (see --proof-limit)";
  if (limit == Limit::Memory) return " (see --memory-limit)";
  return limit == Limit::Time ? " (see --time-limit)" : "";
}

}  // namespace

void ProofFile::add_options(CLI::App& command) {
  command.add_option("--proof", path_, "Write here why no more fit, for lizards-check")
      ->type_name("FILE")
      ->check(some_text());
  const auto take = [this](std::uint64_t megabytes) { most_bytes_ = megabytes * kMegabyte; };
  command
      .add_option_function<std::uint64_t>("--proof-limit", take,
                                          "Write no proof that is larger (1024)")
      ->type_name("MB")
      ->transform(whole_number_in(1, kMostMegabytes));
}

void ProofFile::check(bool output_is_free) const {
  if (path_.empty()) return;
  if (path_ == "-") {
    if (output_is_free) return;
    throw Refusal("the result takes standard output, so give --proof a file name instead of -");
  }
  reserve_output(path_);
}

void ProofFile::save(const lizards::Task& task, const lizards::Outcome& outcome,
                     const ExplainedOutcome& explained, const Settings& settings) const {
  if (outcome.status == lizards::Status::Solved) return skip("there is a placement");
  if (outcome.status != lizards::Status::Impossible) return skip("nothing was proved");
  if (const lizards::Explanation* told = explained.explanation();
      !path_.empty() && told != nullptr && !told->proof.empty() &&
      told->proof.size() <= most_bytes_) {
    return write_file(path_, told->proof);
  }
  write([&](ProofSink sink,
            ProofLimits limits) { return ProofWriter(task, std::move(sink), limits); },
        settings);
}

void ProofFile::save(const lizards::Nursery& nursery, const lizards::Maximum& maximum,
                     const Settings& settings) const {
  write([&](ProofSink sink,
            ProofLimits limits) { return ProofWriter(nursery, maximum, std::move(sink), limits); },
        settings);
}

void ProofFile::skip(const std::string& reason) const {
  if (!path_.empty()) tell(path_ + ": not written: " + reason);
}

void ProofFile::write(const MakeWriter& make_writer, const Settings& settings) const {
  if (path_.empty()) return;
  // The search may have used up its time, and on many threads, so the proof has time of its own.
  RunControl control = interruptible_run_control(settings, {});
  control.time_limit_seconds =
      std::max(control.time_limit_seconds, RunDefaults{}.time_limit_seconds);
  DraftFile file(path_);
  std::uint64_t bytes = 0;
  const auto sink = [&](std::string_view text) {
    file.write(text);
    const std::uint64_t megabytes = (bytes + text.size()) >> 20;
    if (megabytes > bytes >> 20) show_progress("proof: " + std::to_string(megabytes) + " MB");
    bytes += text.size();
  };
  ProofWriter writer = make_writer(sink, {most_bytes_, settings.search.memory_limit_bytes});
  const Status status = writer.run(control);
  wipe_progress();
  if (status == Status::Solved) return file.commit();

  const std::string reason = writer.reason() + remedy_for(writer.limit());
  const bool is_error = settings.reading.strict && writer.limit() != Limit::Interrupt;
  if (is_error || status == Status::Impossible) throw Refusal(path_ + ": not written: " + reason);
  skip(reason + "; the result stands");
  stop_if_interrupted();
}

}  // namespace sightline::cli
