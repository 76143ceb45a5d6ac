#include "web/model/lizards/proof/jobs.hpp"

#include <optional>
#include <string_view>
#include <utility>

#include "core/base/limits.hpp"
#include "core/lizards/proof/proof_writer.hpp"

namespace sightline::web::lizards_page {
namespace {

class ProofWorker : public JobOf<ProofJob> {
 public:
  explicit ProofWorker(SearchRequest request)
      : writer_(
            std::move(request.task), [this](std::string_view piece) { text_ += piece; },
            {.bytes = kPageLimits.file_bytes, .memory_bytes = request.options.memory_limit_bytes}) {
  }

 private:
  work::Status advance(Budget& budget) override { return status_ = writer_.advance(budget); }

  std::optional<WrittenProof> report() override {
    if (!done()) return std::nullopt;
    if (status_ == work::Status::Solved) return WrittenProof{.text = std::move(text_)};
    return WrittenProof{.refusal = writer_.reason()};
  }

  std::string text_;
  lizards::ProofWriter writer_;
  work::Status status_ = work::Status::Running;
};

class ExplainWorker : public JobOf<ExplainJob> {
 public:
  explicit ExplainWorker(SearchRequest request)
      : explainer_(std::move(request.task), request.options.memory_limit_bytes) {}

 private:
  work::Status advance(Budget& budget) override { return explainer_.advance(budget); }
  std::optional<lizards::Explanation> report() override { return explainer_.explanation(); }

  lizards::Explainer explainer_;
};

}  // namespace

std::unique_ptr<Job> ProofJob::make(Request request) {
  return std::make_unique<ProofWorker>(std::move(request));
}

std::unique_ptr<Job> ExplainJob::make(Request request) {
  return std::make_unique<ExplainWorker>(std::move(request));
}

}  // namespace sightline::web::lizards_page
