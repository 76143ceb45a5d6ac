#include "shell/grader/intake/course_sites.hpp"

#include <algorithm>
#include <cctype>

#include "core/text/text_reader.hpp"
#include "shell/io/folders.hpp"

namespace sightline::grader {
namespace {

/// Removes the text up to and including the first underscore of `rest`, and returns it without that
/// underscore.
std::string take_word(std::string_view& rest) {
  std::string word(rest.substr(0, rest.find('_')));
  rest.remove_prefix(std::min(word.size() + 1, rest.size()));
  return word;
}

/// Reads "Ada Lovelace_501_assignsubmission_file", which "_homework.py" may follow.
std::optional<SiteName> read_moodle_name(std::string_view name) {
  constexpr std::string_view kMoodleInfix = "_assignsubmission_";
  const std::size_t infix = name.find(kMoodleInfix);
  if (infix == std::string_view::npos) return std::nullopt;
  const std::string_view who = name.substr(0, infix);
  const std::size_t last = who.rfind('_');
  if (who.empty() || (last != std::string_view::npos && !is_number(who.substr(last + 1)))) {
    return std::nullopt;
  }
  std::string_view rest = name.substr(infix + kMoodleInfix.size());
  take_word(rest);  // Skips Moodle's kind of submission: "file" or "onlinetext".
  return SiteName{.site = Site::Moodle,
                  .student = std::string(who.substr(0, last)),
                  .id = std::string(last == std::string_view::npos ? "" : who.substr(last + 1)),
                  .file = std::string(rest),
                  .feedback_name = std::string(who) + "_assignsubmission_file_feedback.html"};
}

/// Reads "lovelaceada_LATE_1001_88123_homework.py", or "LATE_anon_x7Kq2_88123_homework.py" if
/// grading is anonymous. The numbers are the student's id and the attachment's.
std::optional<SiteName> read_canvas_name(std::string_view rest) {
  const std::string whole(rest);
  SiteName read{.site = Site::Canvas, .student = {}, .id = {}, .file = {}};
  if (rest.starts_with("LATE_anon_")) read.late = !take_word(rest).empty();
  read.student = take_word(rest);
  const bool anonymous = read.student == "anon";
  for (read.id = take_word(rest); !anonymous && !is_number(read.id); read.id = take_word(rest)) {
    if (rest.empty()) return std::nullopt;
    if (lower_case(read.id) == "late") {
      read.late = true;
    } else {
      read.student += '_' + read.id;
    }
  }
  if (anonymous) read.student += '_' + read.id;
  read.file = rest;
  if (read.file == "text.html" || read.file == "link.html") return read;
  if (is_number(take_word(rest)) && !rest.empty()) {
    read.file = rest;
    // Feedback goes back under the same name, in which Canvas finds the student's and attachment's
    // ids.
    read.feedback_name = whole;
  } else if (!anonymous) {
    return std::nullopt;
  }
  if (read.file.empty()) return std::nullopt;
  return read;
}

/// The form of the UUID that Canvas may add to a resubmitted file's name. Each x is a hex digit.
constexpr std::string_view kUuidEnding = "-xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";

bool ends_with_uuid(std::string_view text) {
  const auto fits = [](char letter, char wanted) {
    return wanted == '-' ? letter == '-' : std::isxdigit(static_cast<unsigned char>(letter)) != 0;
  };
  return text.size() >= kUuidEnding.size() &&
         std::ranges::equal(text.substr(text.size() - kUuidEnding.size()), kUuidEnding, fits);
}

}  // namespace

std::string_view name_of(Site site) {
  return site == Site::Canvas ? "Canvas" : site == Site::Moodle ? "Moodle" : "";
}

std::optional<SiteName> read_site_name(const std::string& name) {
  auto read = read_moodle_name(name);
  if (!read) read = read_canvas_name(name);
  if (read && (read->file == "." || read->file == "..")) return std::nullopt;
  return read;
}

std::string without_resubmission_number(const std::string& file) {
  const std::size_t dot = std::min(file.rfind('.'), file.size());
  const std::string_view stem = std::string_view(file).substr(0, dot);
  const bool has_uuid = ends_with_uuid(stem);
  const std::size_t dash = has_uuid ? dot - kUuidEnding.size() : stem.rfind('-');
  if (dash == std::string::npos || dash == 0) return file;
  if (!has_uuid && !is_number(stem.substr(dash + 1))) return file;
  const std::string plain = file.substr(0, dash) + file.substr(dot);
  return is_junk_file(plain) ? file : plain;
}

}  // namespace sightline::grader
