#include "shell/grader/run/windows/job.hpp"

#include <winternl.h>

#include <algorithm>
#include <cstddef>

#include "core/base/run.hpp"

namespace sightline::grader {
namespace {

/// Windows counts processor time in units of 100 ns.
double seconds_of(LARGE_INTEGER user, LARGE_INTEGER kernel) {
  return static_cast<double>(user.QuadPart + kernel.QuadPart) / 1e7;
}

/// Fills `listing` with a chain of SYSTEM_PROCESS_INFORMATION, one for each process of the machine.
void list_processes(std::vector<char>& listing) {
  constexpr auto kTooShort = static_cast<NTSTATUS>(0xC0000004);  // STATUS_INFO_LENGTH_MISMATCH
  while (true) {
    const NTSTATUS status = NtQuerySystemInformation(SystemProcessInformation, listing.data(),
                                                     static_cast<ULONG>(listing.size()), nullptr);
    if (NT_SUCCESS(status)) return;
    if (status != kTooShort) {
      throw std::system_error(static_cast<int>(RtlNtStatusToDosError(status)),
                              std::system_category());
    }
    listing.resize(2 * listing.size());
  }
}

}  // namespace

Job::Job() : job_(checked_handle(CreateJobObjectW(nullptr, nullptr))), listing_(1 << 20) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  // The second flag ends a process that crashes, where Windows would show a dialog box and wait.
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  check_call(SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits,
                                     sizeof limits));
}

void Job::add(HANDLE process) {
  check_call(AssignProcessToJobObject(job_.get(), process));
}

JOBOBJECT_BASIC_ACCOUNTING_INFORMATION Job::accounts() const {
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION totals{};
  check_call(QueryInformationJobObject(job_.get(), JobObjectBasicAccountingInformation, &totals,
                                       sizeof totals, nullptr));
  return totals;
}

std::set<ULONG_PTR> Job::process_ids() const {
  using List = JOBOBJECT_BASIC_PROCESS_ID_LIST;
  constexpr std::size_t kFirstId = offsetof(List, ProcessIdList) / sizeof(ULONG_PTR);
  std::vector<ULONG_PTR> words(64);
  while (!QueryInformationJobObject(job_.get(), JobObjectBasicProcessIdList, words.data(),
                                    static_cast<DWORD>(words.size() * sizeof(ULONG_PTR)),
                                    nullptr)) {
    check_call(GetLastError() == ERROR_MORE_DATA);
    words.resize(2 * words.size());
  }
  const DWORD count = reinterpret_cast<const List*>(words.data())->NumberOfProcessIdsInList;
  return {words.begin() + kFirstId, words.begin() + kFirstId + count};
}

Job::Sample Job::sample() {
  const std::set<ULONG_PTR> ours = process_ids();
  list_processes(listing_);
  Sample sample;
  for (const char* at = listing_.data();;) {
    const auto& process = *reinterpret_cast<const SYSTEM_PROCESS_INFORMATION*>(at);
    if (const auto id = reinterpret_cast<ULONG_PTR>(process.UniqueProcessId); ours.contains(id)) {
      sample.resident_bytes += process.VirtualMemoryCounters.WorkingSetSize;
      sample.threads += process.NumberOfThreads;
      double& seconds = sampled_seconds_[id];
      seconds = std::max(seconds, seconds_of(process.UserTime, process.KernelTime));
    }
    if (process.NextEntryOffset == 0) return sample;
    at += process.NextEntryOffset;
  }
}

double Job::seconds() const {
  double sampled = 0;
  for (const auto& [id, seconds] : sampled_seconds_) sampled += seconds;
  const JOBOBJECT_BASIC_ACCOUNTING_INFORMATION totals = accounts();
  return std::max(sampled, seconds_of(totals.TotalUserTime, totals.TotalKernelTime));
}

void Job::end_all() {
  // A process that is stuck in a driver may never go, so the wait has an end.
  constexpr double kMostSeconds = 5;
  check_call(TerminateJobObject(job_.get(), EXIT_FAILURE));
  for (const Stopwatch waited; accounts().ActiveProcesses > 0 && waited.seconds() < kMostSeconds;) {
    Sleep(1);
  }
}

}  // namespace sightline::grader
