// Usage: consumer ARCHIVE TRACING. Locates the tracing, and aligns a simulated sketch.
#include <iostream>

#include "core/jobs/align_job.h"
#include "core/jobs/locate_job.h"
#include "core/sim/simulated_sketch.h"

int main(int argc, char** argv) {
  using namespace relocus;
  if (argc != 3) return 2;
  const jobs::LocateJobReport located =
      jobs::RunLocateJob(archive::Archive::Open(argv[1]), io::ReadVectors({argv[2]}), {});
  if (!located.found) return 1;
  std::cout << "Heading " << std::lround(located.candidates[0].heading) << '\n';

  const sim::SimulatedCase village = sim::SimulateVillage(4, 1);
  std::cout << jobs::RunAlignJob(village.Sketch(), village.Map(), {}).summary << '\n';
}
