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

void warn(const std::string& path, std::span<const Diagnostic> warnings,
          const ReadOptions& options) {
  for (const auto& [line, message] : warnings) {
    if (options.strict) throw Refusal(locate(path, {line, message + " (an error with --strict)"}));
    tell(locate(path, {line, "warning: " + message}));
  }
}

std::string load_text(const std::string& path, const ReadOptions& options) {
  std::string bytes = accept(read_bytes(path, kProgramLimits.file_bytes), path, options);
  return accept(decode_text(std::move(bytes), options.encoding), path, options);
}

}  // namespace sightline::cli
