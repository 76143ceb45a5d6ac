#include "web/model/job.hpp"

namespace sightline::web {

std::unique_ptr<Job> make_job(std::string_view /*kind*/, std::string_view /*request*/) {
  return nullptr;
}

}  // namespace sightline::web
