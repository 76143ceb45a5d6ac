#include "shell/cli/lizards/grade/autograder.hpp"

#if defined(__linux__) && defined(__x86_64__)
#include <link.h>
#include <sys/auxv.h>
#endif

#include <utility>
#include <vector>

#include "shell/cli/lizards/grade/archive.hpp"
#include "shell/cli/lizards/grade/folders.hpp"

namespace sightline::cli {
namespace {

constexpr std::string_view kSetup = R"sh(#!/usr/bin/env bash
# Gradescope runs this once, to build the image. If it fails, the build's log says why.
set -eu
export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends python3 g++ make default-jdk-headless bubblewrap
bash "${AUTOGRADER:-/autograder}/source/lizards" --version || {
  echo "lizards does not start here. Choose an x86-64 Linux base image." >&2
  exit 1
}
)sh";

constexpr std::string_view kRunAutograder = R"sh(#!/usr/bin/env bash
# Gradescope runs this for each submission. To try it elsewhere, set AUTOGRADER to a folder that
# holds source (this zip, unpacked) and submission.
set -u
cd "${AUTOGRADER:-/autograder}" || exit
mkdir -p results
# Where the sandbox cannot start, the program runs as the user nobody, whom this shuts out.
chmod go-rwx source results &&
  bash source/lizards gradescope source/suite --submission submission -o results/results.json \
    OPTIONS && exit
echo '{"score": 0, "output": "The autograder failed. This is no mark, and not your fault: please tell the course staff."}' \
  >results/results.json
exit 1
)sh";

/// The image's C library may be older than the one that the program was built for.
constexpr std::string_view kStarter = R"sh(#!/usr/bin/env bash
# Starts lizards with the loader and libraries that came with it, and none of this system's.
here=$(cd "$(dirname "$0")/program" && pwd) || exit
chmod +x "$here/loader"
exec "$here/loader" --library-path "$here" "$here/lizards" "$@"
)sh";

#if defined(__linux__) && defined(__x86_64__)

std::vector<ZipEntry> this_program() {
  load_libarchive();  // So that it is among the libraries found below.
  std::vector<std::pair<std::string, std::string>> files{{"lizards", "/proc/self/exe"}};
  dl_iterate_phdr(
      [](dl_phdr_info* library, std::size_t, void* found) {
        const std::string path = library->dlpi_name;
        const bool is_loader = library->dlpi_addr == getauxval(AT_BASE);
        if (path.find('/') == std::string::npos) return 0;  // The program, or the kernel's own.
        static_cast<decltype(files)*>(found)->emplace_back(is_loader ? "loader" : name_of(path),
                                                           path);
        return 0;
      },
      &files);
  if (getauxval(AT_BASE) == 0) {
    throw Refusal(
        "lizards gradescope: needs a lizards that is linked dynamically, and run directly");
  }
  std::vector<ZipEntry> entries;
  for (const auto& [name, path] : files)
    entries.push_back({"program/" + name, load_bytes(path), true});
  return entries;
}

#else

std::vector<ZipEntry> this_program() {
  throw Refusal(
      "lizards gradescope: the zip carries this program, and Gradescope runs x86-64 Linux; make it "
      "with a lizards for that system, in WSL or a container if need be");
}

#endif

}  // namespace

std::string autograder_zip(const Classroom& classroom, const std::string& options) {
  std::string run(kRunAutograder);
  run.replace(run.find("OPTIONS"), std::string_view("OPTIONS").size(), options);
  std::vector<ZipEntry> entries = this_program();
  entries.push_back({"setup.sh", std::string(kSetup), true});
  entries.push_back({"run_autograder", run, true});
  entries.push_back({"lizards", std::string(kStarter), true});
  // A folder for each case keeps its name whatever it is.
  for (const Case& each : classroom.cases) {
    entries.push_back({"suite/cases/" + each.name + "/input.txt", each.input});
    if (!each.known_answer) continue;
    entries.push_back(
        {"suite/cases/" + each.name + "/output.txt", write_answer(*each.known_answer)});
  }
  if (classroom.rubric) {
    entries.push_back({"suite/rubric.csv", write_rubric(*classroom.rubric, case_names(classroom))});
  }
  return zip(entries);
}

}  // namespace sightline::cli
