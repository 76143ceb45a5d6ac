#include "shell/cli/common/input.hpp"

#include "shell/cli/common/console.hpp"
#include "shell/cli/common/files.hpp"

namespace sightline::cli {

void declare_read_options(Command& command, ReadOptions& options) {
  command.flag("--strict", "Turn warnings into errors", options.strict);
  command.custom({"--encoding", "NAME", "Of files that are not Unicode (windows-1250)"},
                 "one of " + encoding_names(), [&options](const std::string& name) {
                   const auto encoding = encoding_named(name);
                   if (encoding) options.encoding = *encoding;
                   return encoding.has_value();
                 });
}

std::string locate(const std::string& path, const Diagnostic& diagnostic) {
  const std::string line = diagnostic.line == 0 ? "" : ":" + std::to_string(diagnostic.line);
  return (path == "-" ? "<stdin>" : path) + line + ": " + diagnostic.message;
}

Diagnostic as_error(const Diagnostic& warning) {
  return {warning.line, warning.message + " (an error with --strict)"};
}

void warn(const std::string& path, std::span<const Diagnostic> warnings,
          const ReadOptions& options) {
  for (const Diagnostic& warning : warnings) {
    if (options.strict) throw Refusal(locate(path, as_error(warning)));
    tell(locate(path, {warning.line, "warning: " + warning.message}));
  }
}

std::string load_bytes(const std::string& path) {
  return accept(read_bytes(path, kProgramLimits.file_bytes), path, {});
}

std::string load_text(const std::string& path, const ReadOptions& options) {
  return accept(decode_text(load_bytes(path), options.encoding), path, options);
}

}  // namespace sightline::cli
