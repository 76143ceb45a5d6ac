#include "shell/grader/mark/results.hpp"

#ifndef _WIN32
#include <sys/file.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <nlohmann/json.hpp>
#include <set>
#include <stdexcept>

#include "shell/grader/intake/digest.hpp"
#include "shell/io/claims.hpp"
#include "shell/io/console.hpp"
#include "shell/io/files.hpp"
#include "shell/io/folders.hpp"
#include "shell/io/input.hpp"
#include "shell/io/json.hpp"

namespace sightline::grader {
namespace {

namespace fs = std::filesystem;
using lizards::Status;
using lizards::Verdict;

/// The version number of the format of a results folder.
constexpr int kVersion = 1;
/// The text in `kVersionFile` by which a folder is known to hold results.
constexpr const char* kFormat = "Sightline grading results";
constexpr const char* kVersionFile = "results.json";
constexpr const char* kOverridesFile = "overrides.csv";
/// The entry of options.json that holds `ClassOptions::suite_rubric`.
constexpr const char* kSuiteRubricKey = "suite_rubric";
/// The entries of the folder that a grading may replace. No input or other output may be among
/// them.
constexpr std::array kWritten{kVersionFile,  "options.json", "searches.json", "runs",
                              "submissions", "sources",      "feedback",      "feedback.zip",
                              "index.html",  "marks.csv",    "details.csv",   "upload.csv"};

std::string text_of(const Json& json, int indent = 1) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace) + '\n';
}

/// What `read` makes of a JSON file. `remedy` says what to do if it is damaged.
template <typename Read>
auto read_json(const fs::path& file, const std::string& remedy, Read read) {
  const std::string path = file.string();
  const auto damaged = [&](const std::exception& error) {
    return Refusal(path + ": is damaged (" + error.what() + "); " + remedy);
  };
  try {
    return read(Json::parse(accept(read_bytes(path, kProgramLimits.file_bytes), path, {})));
  } catch (const Json::exception& error) {
    throw damaged(error);
  } catch (const std::invalid_argument& error) {
    throw damaged(error);
  }
}

/// The one of `values` whose `name_of` is `name`, or the first of `values` if none is.
template <typename Enum>
Enum named(const Json& name, std::initializer_list<Enum> values) {
  const auto found = std::ranges::find_if(
      values, [&](Enum value) { return name_of(value) == name.get<std::string>(); });
  return found == values.end() ? *values.begin() : *found;
}

Student student_from(const Json& json, const fs::path& results) {
  Student student;
  json.at("name").get_to(student.name);
  json.at("given_name").get_to(student.name_on_site);
  student.site = named(json.at("site"), {Site::None, Site::Canvas, Site::Moodle});
  json.at("id").get_to(student.id);
  json.at("late").get_to(student.late);
  json.at("feedback_name").get_to(student.feedback_name);
  json.at("unreadable").get_to(student.unreadable);
  json.at("notes").get_to(student.notes);
  json.at("work").get_to(student.work_digest);
  json.at("seen").get_to(student.seen_digest);
  json.at("copy").get_to(student.copy_digest);
  json.at("plan").get_to(student.plan_digest);
  json.at("rival").get_to(student.other_candidate);
  for (const Json& cause : json.at("gradebook_holds")) {
    student.holds.push_back({cause.get<std::string>(), "", true});
  }
  if (const Json& basis = json.at("override"); !basis.is_null()) {
    student.override_basis = {basis.at("score").get<double>(), basis.at("note").get<std::string>(),
                              basis.at("max_score").get<double>(),
                              basis.at("work").get<std::string>()};
  }
  student.has_no_work = json.value("no_work", false);
  student.replaced_digests = json.value("replaced", std::set<std::string>());
  student.source_digest = json.value("source", "");
  student.reported_mark = json.value("mark", "");
  if (json.contains("own_options")) {
    auto texts = json["own_options"].get<OptionTexts>();
    student.own_options = take_run_options(texts, results);
  }
  auto overtaken = json.value("overtaken", OptionTexts());
  student.overtaken_options = take_run_options(overtaken, results);
  json.at("program").get_to(student.program);
  json.at("foreign_path").get_to(student.foreign_path);
  if (const Json& limits = json.at("limits"); !limits.is_null()) {
    student.limits = {limits.at("seconds").get<double>(),
                      limits.at("memory_megabytes").get<std::uint64_t>(),
                      limits.at("disk_megabytes").get<std::uint64_t>(),
                      limits.at("processes").get<std::uint64_t>()};
  }
  return student;
}

Json json_of(const Student& student, const fs::path& results) {
  Json json{{"name", student.name},
            {"given_name", student.name_on_site},
            {"site", name_of(student.site)},
            {"id", student.id},
            {"late", student.late},
            {"feedback_name", student.feedback_name},
            {"unreadable", student.unreadable},
            {"notes", student.notes},
            {"work", student.work_digest},
            {"seen", student.seen_digest},
            {"copy", student.copy_digest},
            {"plan", student.plan_digest},
            {"program", student.program},
            {"foreign_path", student.foreign_path},
            {"rival", student.other_candidate},
            {"gradebook_holds", Json::array()},
            {"limits", nullptr},
            {"override", nullptr}};
  if (student.has_no_work) json["no_work"] = true;
  if (!student.replaced_digests.empty()) {
    json["replaced"] = student.replaced_digests;
    json["source"] = student.source_digest;
  }
  if (!student.reported_mark.empty()) json["mark"] = student.reported_mark;
  if (student.own_options) json["own_options"] = to_texts(*student.own_options, results);
  if (student.overtaken_options != RunOptions()) {
    json["overtaken"] = to_texts(student.overtaken_options, results);
  }
  for (const Hold& hold : student.holds) {
    if (hold.from_gradebook) json["gradebook_holds"].push_back(hold.cause);
  }
  if (const auto& limits = student.limits) {
    json["limits"] = {{"seconds", limits->seconds},
                      {"memory_megabytes", limits->memory_megabytes},
                      {"disk_megabytes", limits->disk_megabytes},
                      {"processes", limits->processes}};
  }
  if (const auto& basis = student.override_basis) {
    json["override"] = {{"score", basis->score},
                        {"note", basis->note},
                        {"max_score", basis->max_score},
                        {"work", basis->work_digest}};
  }
  return json;
}

/// Reads `file` into `bytes`. Returns false if it is missing, or no longer has this `digest`.
bool read_back(const fs::path& file, const Json& digest, std::string& bytes) {
  auto read = read_bytes(file.string(), kProgramLimits.file_bytes).value;
  if (!read || digest_of(*read) != digest.get<std::string>()) return false;
  bytes = std::move(*read);
  return true;
}

/// The run that a line of runs.jsonl describes, whose files are in `folder`. Nothing if one of
/// those is missing or was changed.
std::optional<KeptRun> run_from(const Json& json, const fs::path& folder) {
  KeptRun kept;
  Run& run = kept.run;
  json.at("work").get_to(kept.work);
  json.at("input").get_to(kept.input);
  json.at("plan").get_to(kept.plan);
  kept.machine = json.value("machine", "");
  if (json.contains("seconds")) run.seconds = json["seconds"].get<double>();
  if (json.contains("verdict")) {
    run.failure = {named(json["verdict"], {Verdict::Undecided, Verdict::Wrong, Verdict::Missing,
                                           Verdict::Timeout, Verdict::Crash, Verdict::BuildFailed}),
                   json.value("reason", "")};
  }
  run.stray_place = json.value("stray_place", "");
  run.errors = json.value("errors", "");
  run.build_errors = json.value("build_errors", "");
  run.trouble = json.value("trouble", "");
  if ((json.contains("output") &&
       !read_back(folder / "output.txt", json["output"], run.output.emplace())) ||
      (json.contains("stray") &&
       !read_back(folder / "stray.txt", json["stray"], run.stray_answer)) ||
      (!run.failure && !run.output)) {
    return std::nullopt;
  }
  return kept;
}

/// Appends `line` to `file`. If a killed grading left the file's last line unfinished, it ends that
/// line first.
void append_line(const fs::path& file, const std::string& line) {
  std::fstream stream(file, std::ios::in | std::ios::out | std::ios::app | std::ios::binary);
  const bool is_cut_short = stream.seekg(-1, std::ios::end) && stream.get() != '\n';
  stream.clear();
  stream.seekp(0, std::ios::end);
  if (!(stream << (is_cut_short ? "\n" : "") << line << std::flush)) {
    throw Refusal(file.string() + ": cannot be written: " + std::strerror(errno));
  }
}

}  // namespace

Results::Results(const std::string& folder) : folder_(folder) {
  std::error_code absent;
  if (are_in(folder_)) {
    lock();
    const int version = read_json(folder_ / kVersionFile, "expected a whole number",
                                  [](const Json& json) { return json.at("version").get<int>(); });
    if (version != kVersion) {
      throw Refusal(path_of(kVersionFile) + ": the results' version is " + std::to_string(version) +
                    ", expected " + std::to_string(kVersion) +
                    "; a newer one needs a newer lizards");
    }
  } else if (fs::exists(folder_, absent)) {
    for (const auto& entry : list(folder_)) {
      if (name_of(entry.path()) == kOverridesFile) continue;
      throw Refusal(folder + ": holds " + name_of(entry.path()) +
                    ", and no results of a grading; give --out a new or empty folder");
    }
  }
  for (const char* name : kWritten) claim_output(path_of(name));
  claim_input(path_of(kOverridesFile));
}

bool Results::are_in(const fs::path& folder) {
  std::error_code absent;
  if (!fs::is_regular_file(folder / kVersionFile, absent)) return false;
  // Gradescope also writes a results.json, so the file's contents are checked too.
  const auto text = read_bytes((folder / kVersionFile).string(), kMegabyte).value;
  return text && text->find(kFormat) != std::string::npos;
}

ClassOptions Results::options_in(const fs::path& folder) {
  std::error_code absent;
  if (!are_in(folder) || !fs::exists(folder / "options.json", absent)) return {};
  const auto options_from = [&](const Json& json) {
    ClassOptions options;
    json.get_to(options.others);
    options.running = take_run_options(options.others, folder);
    if (const auto rubric = options.others.extract(kSuiteRubricKey)) {
      options.suite_rubric = rebased(rubric.mapped(), folder, ".");
    }
    return options;
  };
  return read_json(folder / "options.json", "mend it, or remove it and give the options again",
                   options_from);
}

void Results::open() {
  if (lock_) return;
  make_folder(folder_.string());
  lock();
  write_file(path_of(kVersionFile), text_of({{"format", kFormat}, {"version", kVersion}}));
}

void Results::keep(const ClassOptions& options) const {
  OptionTexts texts = to_texts(options.running, folder_);
  texts.insert(options.others.begin(), options.others.end());
  if (!options.suite_rubric.empty()) {
    texts[kSuiteRubricKey] = rebased(options.suite_rubric, ".", folder_).generic_string();
  }
  update_file(path_of("options.json"), text_of(Json(texts)));
}

void Results::lock() {
  const std::string path = path_of(".lock");
  std::FILE* file = std::fopen(path.c_str(), "a");
  if (file == nullptr)
    throw Refusal(folder_.string() + ": cannot be written: " + std::strerror(errno));
  lock_.reset(file, [](std::FILE* held) { static_cast<void>(std::fclose(held)); });
#ifndef _WIN32
  if (flock(fileno(file), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw Refusal(folder_.string() + ": another grading is using it; wait for that one to end");
  }
#endif
}

fs::path Results::work_of(const Student& student) const {
  return fs::absolute(folder_ / "submissions" / student.file_name);
}

std::vector<Student> Results::students() const {
  std::vector<Student> students;
  std::error_code absent;
  if (!fs::exists(folder_ / "runs", absent)) return students;
  for (const auto& entry : list_in_order(folder_ / "runs")) {
    const fs::path record = entry.path() / "student.json";
    if (!fs::exists(record, absent)) {
      if (fs::exists(entry.path() / "runs.jsonl", absent)) {
        tell(record.string() +
             ": warning: is missing, so that student is left out until their work is given again");
      }
      continue;
    }
    Student& student = students.emplace_back(
        read_json(record, "remove its folder, and grade that student again",
                  [&](const Json& json) { return student_from(json, folder_); }));
    student.file_name = name_of(entry.path());
    student.folder = work_of(student);
    student.is_absent = true;
  }
  return students;
}

void Results::keep(const Student& student) const {
  const fs::path record = folder_ / "runs" / student.file_name / "student.json";
  const std::string text = text_of(json_of(student, folder_));
  if (read_bytes(record.string(), text.size()).value == text) return;
  fs::remove(path_of("feedback.zip"));
  make_folder(record.parent_path().string());
  write_file(record.string(), text);
}

void Results::remove(const Student& student) const {
  fs::remove_all(folder_ / "runs" / student.file_name);
}

std::map<std::string, KeptRun> Results::runs_of(const Student& student) const {
  const fs::path folder = folder_ / "runs" / student.file_name;
  std::map<std::string, Json> latest;
  std::ifstream log(folder / "runs.jsonl", std::ios::binary);
  for (std::string line; std::getline(log, line);) {
    Json json = Json::parse(line, nullptr, false);
    if (!json.is_object() || !json["case"].is_string()) continue;
    const auto name = json["case"].get<std::string>();
    latest[name] = std::move(json);
  }
  std::map<std::string, KeptRun> runs;
  for (const auto& [name, json] : latest) {
    try {
      if (auto kept = run_from(json, folder / name)) runs.emplace(name, std::move(*kept));
    } catch (const Json::exception&) {  // NOLINT(bugprone-empty-catch): it is run again.
    }
  }
  return runs;
}

void Results::keep(const Student& student, const std::string& case_name,
                   const KeptRun& kept) const {
  const Run& run = kept.run;
  const fs::path folder = folder_ / "runs" / student.file_name;
  Json json{{"case", case_name}, {"work", kept.work}, {"input", kept.input}, {"plan", kept.plan}};
  const auto add = [&](const char* key, std::string_view text) {
    if (!text.empty()) json[key] = text;
  };
  const auto add_file = [&](const char* key, const std::string& bytes) {
    make_folder((folder / case_name).string());
    write_file((folder / case_name / key).string() + ".txt", bytes);
    json[key] = digest_of(bytes);
  };
  fs::remove_all(folder / case_name);
  if (run.output) add_file("output", *run.output);
  if (!run.stray_answer.empty()) add_file("stray", run.stray_answer);
  if (run.seconds) json["seconds"] = *run.seconds;
  if (run.failure) {
    add("verdict", name_of(run.failure->verdict));
    add("reason", run.failure->reason);
  }
  add("stray_place", run.stray_place);
  add("errors", run.errors);
  add("build_errors", run.build_errors);
  add("trouble", run.trouble);
  add("machine", kept.machine);
  append_line(folder / "runs.jsonl", text_of(json, -1));
}

std::map<std::string, KeptSearch> Results::searches() const {
  std::error_code absent;
  if (!fs::exists(path_of("searches.json"), absent)) return {};
  return read_json(path_of("searches.json"), "remove it", [](const Json& json) {
    std::map<std::string, KeptSearch> searches;
    for (const auto& [digest, search] : json.get_ref<const Json::object_t&>()) {
      searches[digest] = {
          named(search.at("status"), {Status::Unknown, Status::Solved, Status::Impossible}),
          search.at("reason").get<std::string>(), search.at("placement").get<std::string>(),
          search.at("settings").get<std::string>()};
    }
    return searches;
  });
}

void Results::keep(const std::map<std::string, KeptSearch>& searches) const {
  Json json = Json::object();
  for (const auto& [digest, search] : searches) {
    json[digest] = {{"status", name_of(search.status)},
                    {"reason", search.reason},
                    {"placement", search.placement},
                    {"settings", search.settings}};
  }
  update_file(path_of("searches.json"), text_of(json));
}

}  // namespace sightline::grader
