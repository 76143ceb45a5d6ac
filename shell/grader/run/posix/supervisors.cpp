#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include "shell/grader/run/supervisors.hpp"
#ifdef __linux__
#include <sched.h>
#endif

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <mutex>
#include <nlohmann/json.hpp>
#include <optional>

#include "core/text/text_reader.hpp"
#include "shell/grader/run/posix/monitor.hpp"
#include "shell/io/exit_status.hpp"

namespace sightline::grader {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RunLimits, seconds, memory_megabytes, disk_megabytes, processes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ProcessRequest, command, variables, inherits_variables, confined,
                                   working_folder, quota_folders, limits)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ProcessResult, ending, status, reason, seconds, output, errors,
                                   was_just_late)

namespace {

using Ending = ProcessResult::Ending;

/// Sends `message` as its length and then CBOR, which unlike JSON can carry text that is not UTF-8.
/// Returns false if the socket fails.
bool send_message(int socket, const nlohmann::json& message) {
  const std::vector<std::uint8_t> body = nlohmann::json::to_cbor(message);
  const std::size_t size = body.size();
  std::string bytes(reinterpret_cast<const char*>(&size), sizeof size);
  bytes.append(body.begin(), body.end());
  for (std::string_view rest = bytes; !rest.empty();) {
    const ssize_t sent = send(socket, rest.data(), rest.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) return false;
    if (sent > 0) rest.remove_prefix(sent);
  }
  return true;
}

bool receive_bytes(int socket, void* bytes, std::size_t size) {
  for (std::size_t done = 0; done < size;) {
    const ssize_t got = recv(socket, static_cast<char*>(bytes) + done, size - done, 0);
    if (got == 0 || (got < 0 && errno != EINTR)) return false;
    if (got > 0) done += got;
  }
  return true;
}

/// Waits for a message from `send_message`. Nothing if the other end has closed the socket.
std::optional<nlohmann::json> receive_message(int socket) {
  std::size_t size = 0;
  if (!receive_bytes(socket, &size, sizeof size)) return std::nullopt;
  std::vector<std::uint8_t> body(size);
  if (!receive_bytes(socket, body.data(), size)) return std::nullopt;
  return nlohmann::json::from_cbor(body);
}

/// Binds this process, which is number `job` of `jobs`, to its share of the cores. With more jobs
/// than cores, some share one.
void keep_to_own_cores([[maybe_unused]] int job, [[maybe_unused]] int jobs) {
#ifdef __linux__
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) != 0) return;
  const int shares = std::min(jobs, CPU_COUNT(&cores));
  for (int core = 0, usable = 0; core < CPU_SETSIZE; ++core) {
    if (CPU_ISSET(core, &cores) && usable++ % shares != job % shares) CPU_CLR(core, &cores);
  }
  sched_setaffinity(0, sizeof cores, &cores);
#endif
}

/// Closes every inherited descriptor except `socket`, and points the standard streams at /dev/null.
/// Otherwise a student's program could use the grader's open files, and whoever reads the grader's
/// output would wait for this process too.
void close_all_but(int socket) {
  std::vector<int> open_files;
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator("/dev/fd", absent)) {
    open_files.push_back(
        static_cast<int>(whole_number(entry.path().filename().native()).value_or(0)));
  }
  for (const int file : open_files) {
    if (file != socket) close(file);
  }
  // `open` takes the lowest free descriptor, so these become standard input, output and error.
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream) open("/dev/null", O_RDWR);
}

/// The main loop of a supervisor process: it runs each request that comes on the socket, and sends
/// back the result. It ends when the grader closes the socket, or dies.
[[noreturn]] void serve(int inherited_socket, int job, int jobs) noexcept {
  setsid();
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) static_cast<void>(signal(number, SIG_IGN));
  const int socket = fcntl(inherited_socket, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  close_all_but(socket);
  keep_to_own_cores(job, jobs);
  const Monitor monitor(socket);
  while (const auto request = receive_message(socket)) {
    if (!send_message(socket, monitor.run(request->get<ProcessRequest>()))) break;
  }
  _exit(EXIT_SUCCESS);
}

}  // namespace

/// The grader's handle on one supervisor process.
class Supervisor {
 public:
  Supervisor(int job, int jobs) : job_(job), jobs_(jobs) { start(); }
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;
  ~Supervisor() { stop(); }

  ProcessResult run(const ProcessRequest& request, const std::atomic<bool>* interrupt) {
    // How often the flag `interrupt` is checked during a run.
    constexpr int kMillisecondsBetweenLooks = 50;
    if (process_ < 0) start();
    send_message(socket_.number(), request);
    pollfd reply{socket_.number(), POLLIN, 0};
    while (poll(&reply, 1, kMillisecondsBetweenLooks) <= 0) {
      if (interrupt == nullptr || !*interrupt) continue;
      stop();
      ProcessResult result;
      result.ending = Ending::Interrupted;
      return result;
    }
    if (const auto message = receive_message(socket_.number()))
      return message->get<ProcessResult>();
    stop();
    throw std::runtime_error("the process that watched the program was killed");
  }

 private:
  void start() {
    std::array<int, 2> ends{-1, -1};
    const bool connected = socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0;
    socket_ = Descriptor(ends[0]);
    const Descriptor theirs(ends[1]);
    if (connected) process_ = fork();
    if (process_ == 0) serve(theirs.number(), job_, jobs_);
    if (process_ < 0) throw Refusal(std::string("cannot start a process: ") + std::strerror(errno));
  }

  /// Ends the supervisor process, and waits until it has killed any command that it was running.
  void stop() {
    if (process_ < 0) return;
    shutdown(socket_.number(), SHUT_RDWR);
    while (waitpid(process_, nullptr, 0) < 0 && errno == EINTR) {
    }
    process_ = -1;
  }

  int job_;
  int jobs_;
  pid_t process_ = -1;
  Descriptor socket_;
};

struct Supervisors::Pool {
  std::mutex mutex;
  std::vector<std::unique_ptr<Supervisor>> idle;

  /// Takes an idle supervisor, which goes back to `idle` when the returned pointer is destroyed.
  auto borrow() {
    const auto give_back = [this](Supervisor* borrowed) {
      const std::scoped_lock lock(mutex);
      idle.emplace_back(borrowed);
    };
    const std::scoped_lock lock(mutex);
    if (idle.empty()) throw std::logic_error("more programs are run at once than there are jobs");
    std::unique_ptr<Supervisor, decltype(give_back)> borrowed(idle.back().release(), give_back);
    idle.pop_back();
    return borrowed;
  }
};

Supervisors::Supervisors(int jobs) : pool_(std::make_unique<Pool>()) {
  for (int job = 0; job < jobs; ++job)
    pool_->idle.push_back(std::make_unique<Supervisor>(job, jobs));
}

Supervisors::~Supervisors() = default;

ProcessResult Supervisors::run(const ProcessRequest& request, const std::atomic<bool>* interrupt) {
  ProcessResult result = pool_->borrow()->run(request, interrupt);
  if (result.ending != Ending::NotStarted) return result;
  throw std::runtime_error("cannot start " + request.command.front() + ": " + result.reason);
}

}  // namespace sightline::grader
