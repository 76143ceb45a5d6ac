#include "shell/grader/run/windows/launch.hpp"

#include <array>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>

#include "shell/grader/run/windows_commands.hpp"

namespace sightline::grader {
namespace {

namespace fs = std::filesystem;

std::wstring to_utf16(const std::string& text) {
  const int bytes = static_cast<int>(text.size());
  std::wstring wide(text.size(), L'\0');
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), bytes, wide.data(), bytes));
  return wide;
}

/// This program's environment variables with `changes`, as Windows takes them: each as NAME=value
/// and a null, in the order of their names, whose letter case does not count.
std::wstring environment_with(const std::vector<std::string>& changes) {
  std::map<std::wstring, std::wstring> by_name;
  const auto set = [&](const std::wstring& variable) {
    // A name may start with "=", as those do in which cmd.exe keeps each drive's current folder.
    std::wstring name = variable.substr(0, variable.find(L'=', 1));
    CharUpperW(name.data());
    by_name[name] = variable;
  };
  const std::unique_ptr<wchar_t, decltype(&FreeEnvironmentStringsW)> own(GetEnvironmentStringsW(),
                                                                         FreeEnvironmentStringsW);
  check_call(own != nullptr);
  for (const wchar_t* at = own.get(); *at != L'\0'; at += std::wcslen(at) + 1) set(at);
  for (const std::string& variable : changes) set(to_utf16(variable));
  std::wstring block;
  for (const auto& [name, variable] : by_name) block += variable + L'\0';
  return block;
}

/// The full path of the request's program. Left to search for it, Windows would look in folders
/// that have nothing to do with the run, such as this program's own.
fs::path program_of(const ProcessRequest& request) {
  fs::path folder = request.working_folder;
  if (request.command.front() == kCommandInterpreter) {
    std::array<wchar_t, MAX_PATH> system_folder{};
    check_call(GetSystemDirectoryW(system_folder.data(), MAX_PATH) != 0);
    folder = system_folder.data();
  }
  return (folder / request.command.front()).lexically_normal();
}

/// Makes a pipe, sets `reading_end`, and returns the end to write to.
Handle make_pipe(Handle& reading_end) {
  // The pipe is emptied only now and then, and a program that has filled it must wait.
  constexpr DWORD kRoomBytes = 1 << 20;
  HANDLE reading = nullptr;
  HANDLE writing = nullptr;
  check_call(CreatePipe(&reading, &writing, nullptr, kRoomBytes));
  reading_end.reset(reading);
  return Handle(writing);
}

/// How a process starts that has these as its standard input, output and error, and inherits no
/// other handle. If it had our own output, whoever reads that would wait for it too.
class Startup {
 public:
  explicit Startup(std::array<HANDLE, 3> streams) : streams_(streams) {
    for (HANDLE stream : streams_) {
      check_call(SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
    }
    SIZE_T bytes = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &bytes);
    attributes_.resize(bytes);
    info_.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes_.data());
    check_call(InitializeProcThreadAttributeList(info_.lpAttributeList, 1, 0, &bytes));
    check_call(UpdateProcThreadAttribute(
        info_.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
        static_cast<void*>(streams_.data()), sizeof streams_, nullptr, nullptr));
    info_.StartupInfo.cb = sizeof info_;
    info_.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    info_.StartupInfo.hStdInput = streams_[0];
    info_.StartupInfo.hStdOutput = streams_[1];
    info_.StartupInfo.hStdError = streams_[2];
  }
  Startup(const Startup&) = delete;
  Startup& operator=(const Startup&) = delete;
  ~Startup() { DeleteProcThreadAttributeList(info_.lpAttributeList); }

  STARTUPINFOW* info() { return &info_.StartupInfo; }

 private:
  std::array<HANDLE, 3> streams_;
  std::vector<char> attributes_;
  STARTUPINFOEXW info_{};
};

}  // namespace

Launched launch(const ProcessRequest& request, Job& job) {
  Launched launched;
  const Handle input =
      checked_handle(CreateFileW(L"NUL", GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                 OPEN_EXISTING, 0, nullptr));
  const Handle output = make_pipe(launched.output);
  const Handle errors = make_pipe(launched.errors);
  Startup startup({input.get(), output.get(), errors.get()});

  const fs::path program = program_of(request);
  std::vector<std::string> words = request.command;
  if (words.front() != kCommandInterpreter) words.front() = program.string();
  std::wstring line = to_utf16(windows_command_line(words));
  std::wstring environment = environment_with(request.variables);
  // The process is suspended until it is in the job, so that it starts nothing outside it. In a
  // group of its own it ignores Ctrl-C, which would otherwise pass for a crash.
  DWORD flags = CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP | CREATE_UNICODE_ENVIRONMENT |
                EXTENDED_STARTUPINFO_PRESENT;
  // With no console of ours to share, Windows would open a window for each run.
  if (GetConsoleCP() == 0) flags |= CREATE_NO_WINDOW;
  PROCESS_INFORMATION started{};
  check_call(CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, flags,
                            environment.data(), to_utf16(request.working_folder).c_str(),
                            startup.info(), &started));
  launched.process.reset(started.hProcess);
  const Handle thread(started.hThread);
  try {
    job.add(launched.process.get());
  } catch (const std::system_error&) {
    TerminateProcess(launched.process.get(), EXIT_FAILURE);
    throw;
  }
  ResumeThread(thread.get());
  return launched;
}

}  // namespace sightline::grader
