#include "core/locate/hough_vote.h"

#include <algorithm>

#include "core/archive/segment.h"
#include "core/base/parallel.h"

namespace relocus::locate {
namespace {

// These are all chosen.
constexpr float kRadiusM = 2000;
constexpr std::size_t kMaxVoters = 60;
constexpr std::size_t kPeaks = 250;
constexpr std::size_t kMaxPlaces = 30;

struct Roof {
  const Landmark* landmark;
  Complexf at;
};

struct Vote {
  std::size_t mark;
  const Roof* roof;
  std::uint8_t weight;
};

/// Sums votes in squares of 6 m that overlap by half. It repeats every 3 km.
class Accumulator {
 public:
  void Add(Complexf at, std::uint8_t weight) {
    for (const std::size_t cell : CellsRound(at)) sums_[cell] = std::min(255, sums_[cell] + weight);
  }

  int Support(Complexf at) const {
    int most = 0;
    for (const std::size_t cell : CellsRound(at)) most = std::max<int>(most, sums_[cell]);
    return most;
  }

 private:
  static constexpr std::size_t kSide = 1024;
  static constexpr float kStepM = 3;

  static std::array<std::size_t, 4> CellsRound(Complexf at) {
    const auto index = [](float metres) {
      return static_cast<std::size_t>(static_cast<int>(metres / kStepM + 16 * kSide)) % kSide;
    };
    const std::size_t first = index(at.imag()) * kSide + index(at.real());
    return {first, first + 1, first + kSide, first + kSide + 1};
  }

  std::vector<std::uint8_t> sums_ = std::vector<std::uint8_t>(kSide * (kSide + 1) + 1);
};

/// The outlines that say most, which are those that stand in no row of their like.
std::vector<std::size_t> Voters(const Marks& marks) {
  std::vector<std::size_t> voters;
  for (std::size_t i = 0; i < marks.points.size(); ++i) {
    if (marks.points[i].family == Family::kRoof && marks.points[i].has_harmonics)
      voters.push_back(i);
  }
  std::ranges::sort(voters, std::greater(), [&](std::size_t i) {
    return marks.points[i].weight * marks.points[i].harmonics.log_size;
  });
  voters.resize(std::min(voters.size(), kMaxVoters));
  return voters;
}

/// `roofs` are sorted by size. A half turn changes only h3, so without it the votes serve for both.
std::vector<Vote> CastVotes(const Marks& marks, Complexf factor, const std::vector<Roof>& roofs) {
  constexpr float kSizeWindow = 0.25F;
  const float log_scale = std::log(Norm(factor));
  std::vector<Vote> votes;
  std::vector<float> likelihoods;
  for (const std::size_t i : Voters(marks)) {
    Mark mark = marks.points[i];
    mark.harmonics.h3 = {};
    const ShapeLikelihood likelihood(mark, Direction(factor), log_scale);
    const auto first_of_size = [&](float offset) {
      return std::ranges::lower_bound(roofs, mark.harmonics.log_size + log_scale + offset, {},
                                      [](const Roof& roof) { return roof.landmark->LogSize(); });
    };
    const std::span near_size(first_of_size(-kSizeWindow), first_of_size(kSizeWindow));
    likelihoods.resize(near_size.size());
    std::ranges::transform(near_size, likelihoods.begin(),
                           [&](const Roof& roof) { return likelihood.Of(*roof.landmark); });
    const float mean = 0.001F + std::accumulate(likelihoods.begin(), likelihoods.end(), 0.0F) /
                                    static_cast<float>(roofs.size());
    for (std::size_t k = 0; k < near_size.size(); ++k) {
      if (likelihoods[k] < 2 * mean) continue;
      votes.push_back(
          {i, &near_size[k],
           static_cast<std::uint8_t>(4 * mark.weight * (1 + RoughLog(likelihoods[k] / mean)))});
    }
  }
  return votes;
}

void TestPeaks(const Marks& marks, Complexf factor, const std::vector<Vote>& votes,
               const LandmarkMap& map, std::vector<Hypothesis>& hypotheses) {
  const auto position = [&](const Vote& vote) {
    return vote.roof->at - factor * marks.points[vote.mark].at;
  };
  Accumulator accumulator;
  for (const Vote& vote : votes) accumulator.Add(position(vote), vote.weight);
  std::vector<std::pair<int, const Vote*>> peaks;
  peaks.reserve(votes.size());
  for (const Vote& vote : votes)
    peaks.emplace_back(-accumulator.Support(position(vote)) - vote.weight, &vote);
  const auto kept = static_cast<std::ptrdiff_t>(std::min(kPeaks, peaks.size()));
  std::ranges::nth_element(peaks, peaks.begin() + kept);
  peaks.resize(kept);

  std::ranges::sort(peaks, {}, [](const auto& peak) { return peak.second; });
  std::optional<SequentialTest> test;
  for (std::size_t i = 0; i < peaks.size(); ++i) {
    const Vote& vote = *peaks[i].second;
    if (i == 0 || peaks[i - 1].second->mark != vote.mark)
      test.emplace(marks, std::span(&vote.mark, 1));
    if (std::optional<Hypothesis> hypothesis = test->Run(*vote.roof->landmark, factor, map)) {
      hypothesis->score += static_cast<float>(vote.weight) / 4;
      hypotheses.push_back(*hypothesis);
    }
  }
}

}  // namespace

std::vector<Hypothesis> HoughVote(const archive::Archive& archive, const PreparedDrawing& drawing,
                                  const VerifiedPose& lookalike) {
  const LandmarkMap& map = archive.SegmentOf(lookalike.source).Landmarks();
  std::array<std::vector<Roof>, 256> by_size;
  map.landmarks[Family::kRoof].ForEachNear(lookalike.plane, {}, kRadiusM,
                                           [&](const Landmark& landmark, Complexf at) {
                                             by_size[landmark.size].push_back({&landmark, at});
                                           });
  std::vector<Roof> roofs;
  for (const std::vector<Roof>& of_size : by_size)
    roofs.insert(roofs.end(), of_size.begin(), of_size.end());

  // The reflection is in the direction of the walls.
  const Complexf factor = lookalike.pose.FactorAt({});
  Complexf walls;
  for (const Mark& mark : drawing.GetMarks(lookalike.mirrored).points)
    walls += mark.harmonics.Turned(Direction(factor)).h4;
  const std::array factors = {factor, std::sqrt(Direction(walls)) * std::conj(factor)};

  const auto vote = [&](std::size_t i, std::vector<Hypothesis>& found) {
    const bool mirrored = lookalike.mirrored != (i == 1);
    const Marks& marks = drawing.GetMarks(mirrored);
    const std::vector<Vote> votes = CastVotes(marks, factors[i], roofs);
    TestPeaks(marks, factors[i], votes, map, found);
    TestPeaks(marks, -factors[i], votes, map, found);
    for (Hypothesis& hypothesis : found) {
      hypothesis.source = lookalike.source;
      hypothesis.mirrored = mirrored;
    }
  };
  auto hypotheses = ParallelCollect<Hypothesis>(factors.size(), vote, 1);
  KeepBestPlaces(hypotheses, kMaxPlaces);
  return hypotheses;
}

}  // namespace relocus::locate
