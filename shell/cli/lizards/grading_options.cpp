#include "shell/cli/lizards/grading_options.hpp"

#include <fmt/format.h>

namespace sightline::cli {

grader::GradingRequest with_settings(grader::GradingRequest request, const Settings& settings) {
  request.case_overrides = {settings.algorithm, settings.lizards};
  request.solver = {settings.algorithm, settings.search};
  request.reading = settings.reading;
  return request;
}

void add_languages_option(CLI::App& command, std::filesystem::path& path) {
  const auto take = [&path](const std::string& file) { path = file; };
  command
      .add_option_function<std::string>("--languages", take,
                                        "A table that changes how a language is built, or adds one")
      ->type_name("FILE")
      ->check(some_text());
}

void add_time_and_memory_options(CLI::App& command, grader::GivenLimits& limits) {
  const grader::RunLimits usual = limits.or_defaults();
  command
      .add_option("--run-timeout", limits.seconds,
                  fmt::format("Processor time for each run ({})", usual.seconds))
      ->type_name("SECONDS")
      ->check(number_in(grader::kShortestSeconds, kLongestSeconds));
  command
      .add_option("--run-memory", limits.memory_megabytes,
                  fmt::format("Resident memory for each run ({})", usual.memory_megabytes))
      ->type_name("MB")
      ->transform(whole_number_in(1, kMostMegabytes));
}

void add_limit_options(CLI::App& command, grader::GivenLimits& limits) {
  const grader::RunLimits usual = limits.or_defaults();
  // The largest value of --run-processes. Few systems allow more processes than this in all.
  constexpr std::uint64_t kMostProcesses = 1 << 16;
  add_time_and_memory_options(command, limits);
  command
      .add_option("--run-disk", limits.disk_megabytes,
                  fmt::format("What each run may write ({})", usual.disk_megabytes))
      ->type_name("MB")
      ->transform(whole_number_in(1, kMostMegabytes));
  command
      .add_option("--run-processes", limits.processes,
                  fmt::format("Processes and threads in each run ({})", usual.processes))
      ->type_name("N")
      ->transform(whole_number_in(1, kMostProcesses));
}

}  // namespace sightline::cli
