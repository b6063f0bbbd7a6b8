#include "core/locate/picture/locate_picture.h"

#include "core/locate/picture/calibration.h"
#include "core/locate/picture/picture_candidate.h"
#include "core/locate/picture/picture_search.h"
#include "core/locate/search.h"

namespace relocus::locate {
namespace {

/// From this confidence on, the picture is read again at a place's scale. Chosen.
constexpr double kWorthReading = 0.01;
/// From this one on, the user is told that a place fits. Chosen.
constexpr double kWorthMention = 0.05;

/// One reading of the picture, and the search for it.
struct Attempt {
  Attempt(const archive::Archive& archive, const MapLines& map, read::Reading own_reading,
          const LocateOptions& options)
      : reading(std::move(own_reading)),
        marks(read::MarksOf(reading)),
        search(archive, map, reading, options) {}

  double Evidence() const { return search.Places().empty() ? 0 : search.Places()[0].evidence; }

  /// By the best place, which there must be.
  double MetresPerHeldPixel() const {
    return reading.approach.zoom /
           (PictureFields::kPixelsPerCell * search.Places()[0].warp.GetSeed().CellsPerMetre());
  }

  read::Reading reading;
  Scene<PixelSpace> marks;
  PictureSearch search;
  bool has_constellations = false;
  bool archive_has_their_kind = false;
};

/// The probability that each place is the right one; see PictureCalibration.
std::vector<double> ConfidencesOf(std::span<const DenseFit> places, double chance) {
  std::vector<double> confidences;
  double left = 1;
  for (std::size_t i = 0; i < places.size(); ++i) {
    const double rival = places.size() == 1 ? 0 : places[i == 0 ? 1 : 0].evidence;
    confidences.push_back(left *
                          PictureCalibration::Shipped().Confidence(places[i], rival, chance));
    left -= confidences.back();
  }
  return confidences;
}

/// Whether what was read may take the place of marks that are sure: it must give many control
/// points, and lay the marks about as near to their features as they lie by themselves.
bool HoldsAsWell(const Candidate& pictured, const Candidate& marked) {
  constexpr std::size_t kFirmPoints = 12;
  constexpr double kLeastErrorM = 0.3;
  std::vector<double> misses;
  misses.reserve(marked.control_points.size());
  for (const TiePoint& point : marked.control_points)
    misses.push_back(GroundDistance(pictured.Place(point.drawing), point.place));
  return pictured.control_points.size() >= kFirmPoints &&
         Median(misses) < 1.5 * std::max(kLeastErrorM, marked.error_m);
}

class PictureLocator {
 public:
  PictureLocator(const archive::Archive& archive, const image::GreyPicture& picture,
                 const PictureHelp& help, const LocateOptions& options)
      : archive_(archive),
        picture_(picture),
        help_(help),
        options_(options),
        map_(archive),
        chance_(LogLandmarkCount(archive)) {}

  PictureReport Run(const Progress& progress) {
    if (!help_.marks.empty())
      by_hand_ = Locate(archive_, Transformed(help_.marks, DrawingFromPixel), options_,
                        progress.Step(0, 0.03));
    survey_ = read::Surveyed(read::Reader::Shipped(), picture_, progress.Step(0.03, 0.08));
    survey_.metres_per_pixel =
        std::clamp(survey_.metres_per_pixel, options_.min_scale * picture_.Reduction(),
                   options_.max_scale * picture_.Reduction());

    // The picture has its own say even if the marks are sure, since they may be of another scan.
    const std::vector<read::Approach> approaches = read::ApproachesTo(picture_, survey_);
    for (std::size_t i = 0; i < approaches.size() && !IsWellHeld(); ++i) {
      const Progress part = i == 0 ? progress.Step(0.08, 0.5)
                                   : progress.Step(0.5, 0.7).Part(i - 1, approaches.size() - 1);
      Search(Read(approaches[i], part.Step(0, 0.5)), Rounds(), part.Step(0.5, 1));
    }
    if (best_) {
      SeekRivals(progress.Step(0.7, 0.75));
      if (!IsSure()) TryHarder(progress.Step(0.75, 1));
    }
    progress.Update(1);
    return Report();
  }

 private:
  double ConfidenceOf(const Attempt& attempt) const {
    const std::vector<double> all = ConfidencesOf(attempt.search.Places(), chance_);
    return all.empty() ? 0 : all[0];
  }
  bool IsSure() const {
    return best_ && ConfidenceOf(*best_) >= options_.calibration.found_confidence;
  }

  /// Whether a place is sure, and matches in so many tiles that no other reading need hold it
  /// better.
  bool IsWellHeld() const {
    constexpr double kAmpleSupport = 60;
    return IsSure() && best_->search.Places()[0].Support() >= kAmpleSupport;
  }

  /// Whether the place of that rank would be sure if it had no rival but chance.
  bool IsStrong(std::size_t rank) const {
    const std::vector<DenseFit>& places = best_->search.Places();
    return rank < places.size() &&
           PictureCalibration::Shipped().Confidence(places[rank], 0, chance_) >=
               options_.calibration.found_confidence;
  }

  /// No place is called sure before those round it have been tried. One of those may be better.
  void SeekRivals(const Progress& progress) {
    constexpr int kMostSweeps = 4;
    for (int sweep = 0; sweep < kMostSweeps && !best_->search.HasSweptBest() && IsStrong(0);
         ++sweep)
      best_->search.SweepNearBest(sweep == 0 && !IsSure() && IsStrong(1),
                                  progress.Part(sweep, kMostSweeps));
  }

  /// How many rounds of proposals the next way of reading is worth.
  int Rounds() const {
    constexpr int kLargePixels = 1'500'000;
    if (!best_) return SearchEffort::kRounds;
    if (IsSure()) return 0;
    // The survey has seen much of a large photo, and is seldom wrong about it.
    const bool is_long_shot =
        survey_.Kind() == read::PictureKind::kPhoto && best_->reading.Size().area() > kLargePixels;
    return is_long_shot ? 1 : 2;
  }

  void TryHarder(const Progress& progress) {
    if (by_hand_.found) {
      ReadAt(by_hand_.candidates[0].scale * picture_.Reduction(), progress.Step(0, 0.8));
    } else {
      is_swept_ = best_->search.SweepRegion(progress.Step(0, 0.6));
      if (!IsSure() && ConfidenceOf(*best_) > kWorthReading)
        ReadAt(best_->MetresPerHeldPixel(), progress.Step(0.6, 0.7));
      // Marks that may be upside down could make a mirror image fit.
      if (!IsSure() && !help_.marks.empty() && !help_.is_axis_guessed) {
        read::Reading helped = best_->reading;
        read::Draw(helped, help_.marks);
        Search(std::move(helped), 2, progress.Step(0.7, 0.8));
      }
    }
    SeekRivals(progress.Step(0.8, 1));
  }

  read::Reading Read(const read::Approach& approach, const Progress& progress) const {
    read::Reading reading =
        read::ReadPicture(read::Reader::Shipped(), picture_, survey_, approach, progress);
    read::Erase(reading, help_.struck);
    return reading;
  }

  /// Tries a reading at the places that are known so far, and at those that it proposes.
  void Search(read::Reading reading, int rounds, const Progress& progress) {
    auto attempt = std::make_unique<Attempt>(archive_, map_, std::move(reading), options_);
    std::vector<Seed> known;
    for (const Candidate& candidate : by_hand_.candidates) {
      const std::size_t step = candidate.control_points.size() / 4 + 1;
      for (std::size_t i = 0; i < candidate.control_points.size(); i += step)
        known.push_back(SeedOf(attempt->reading, candidate, candidate.control_points[i]));
    }
    if (best_) {
      const double zoom = 1.0 * attempt->reading.Size().width / best_->reading.Size().width;
      for (const DenseFit& place : best_->search.Places())
        known.push_back(place.warp.Reseeded(best_->search.Matcher().TileSide()).Zoomed(zoom));
    }
    attempt->search.Try(known, progress);

    if (rounds > 0) {
      Proposals proposals(archive_, attempt->reading, attempt->marks, options_);
      attempt->has_constellations = proposals.HasConstellations();
      attempt->archive_has_their_kind = proposals.ArchiveHasTheirKind();
      for (int round = 0;
           round < rounds && ConfidenceOf(*attempt) < options_.effort.stop_confidence; ++round) {
        progress.Update(1.0 * round / rounds);
        attempt->search.Try(proposals.Run(round, progress.Silent()), progress);
      }
    }
    // The reading with more evidence counts, and not the one that has met fewer rivals.
    if (!best_ || attempt->Evidence() > best_->Evidence()) best_ = std::move(attempt);
  }

  /// Reads the picture again, if a scale that has been found is far from the one that was guessed.
  void ReadAt(double metres, const Progress& progress) {
    constexpr double kFarFactor = 1.4;
    const read::Approach& used = best_->reading.approach;
    const read::Approach approach = read::ApproachAt(picture_, used.kind, metres);
    if (std::abs(std::log(approach.zoom / used.zoom)) > std::log(kFarFactor))
      Search(Read(approach, progress), 0, progress);
  }

  Diagnostic WhyNotFound() const {
    const std::string advice =
        options_.region && !is_swept_
            ? Tr("The region is too large to be tried at every position. Narrow it, or the scale.")
            : Tr("Check that the archive covers the place. Narrow the region or the scale, or mark "
                 "a few roads or roofs by hand.");
    if (!best_ || best_->marks.size() < 5) {
      return Diagnostic::Failure("nothing_read",
                                 Tr("Hardly any roads or roofs could be read in the picture."),
                                 Tr("If it shows some, mark them by hand."));
    }

    if (IsStrong(0))
      return Diagnostic::Failure("several_places", Tr("Several places fit about equally well."),
                                 Tr("Narrow the region."));
    if (ConfidenceOf(*best_) > kWorthMention)
      return Diagnostic::Failure(
          "weak_evidence", Tr("The best place fits, but not well enough to be sure."), advice);
    if (best_->has_constellations && !best_->archive_has_their_kind) {
      return Diagnostic::Failure(
          "kind_not_in_archive",
          Tr("The archive has no features of the kind that the picture shows."),
          Tr("Add a map with roads or buildings to the archive."));
    }
    return Diagnostic::Failure(
        "no_place", Tr("No place in the archive fits clearly better than chance."), advice);
  }

  PictureReport Report() const {
    PictureReport report;
    report.edge = read::EdgeOf(picture_, survey_);
    if (best_) {
      report.kind = best_->reading.approach.kind;
      report.marks = best_->marks;
      const std::vector<DenseFit>& places = best_->search.Places();
      const std::vector<double> confidences = ConfidencesOf(places, chance_);
      for (std::size_t i = 0; i < std::min<std::size_t>(places.size(), options_.max_candidates);
           ++i) {
        report.candidates.push_back(
            MakeCandidate(archive_, best_->reading, best_->search.Matcher(), places[i]));
        report.candidates.back().confidence = confidences[i];
      }
    }
    report.found = IsSure() && best_->search.HasSweptBest();
    if (!report.found) report.failure = WhyNotFound();
    AddPlacesOfMarks(report);
    return report;
  }

  /// Joins the answer of the marks by hand to that of the picture.
  void AddPlacesOfMarks(PictureReport& report) const {
    const auto first_other = report.candidates.begin() + (report.found ? 1 : 0);
    std::vector<Candidate> sure(report.candidates.begin(), first_other);
    std::vector<Candidate> others(first_other, report.candidates.end());
    for (const Candidate& marked : by_hand_.candidates) {
      const bool is_sure = by_hand_.found && &marked == by_hand_.candidates.data();
      if (report.found && marked.AgreesWith(sure[0])) {
        if (is_sure && !HoldsAsWell(sure[0], marked)) sure[0] = marked;
        if (sure[0].matches.empty()) sure[0].matches = marked.matches;
        continue;
      }
      if (report.found && help_.is_axis_guessed && marked.mirrored != sure[0].mirrored) continue;
      const auto same = std::ranges::find_if(
          others, [&](const Candidate& other) { return marked.AgreesWith(other); });
      if (same != others.end() && !is_sure && same->confidence >= marked.confidence) continue;
      if (same != others.end()) others.erase(same);
      (is_sure ? sure : others).push_back(marked);
    }
    std::ranges::stable_sort(others, std::greater(), &Candidate::confidence);

    report.found = sure.size() == 1;
    if (report.found) report.failure = {};
    if (sure.size() > 1) {
      for (Candidate& candidate : sure) candidate.confidence /= 2;
      report.failure = Diagnostic::Failure("marks_disagree",
                                           Tr("The marks fit one place, and the picture another."),
                                           Tr("Check that the marks were made on this scan."));
    }
    report.candidates = std::move(sure);
    std::ranges::move(others, std::back_inserter(report.candidates));
    report.candidates.resize(
        std::min<std::size_t>(report.candidates.size(), options_.max_candidates));
    if (help_.is_axis_guessed) DoubtMirrorImage(report);
  }

  const archive::Archive& archive_;
  const image::GreyPicture& picture_;
  const PictureHelp& help_;
  const LocateOptions& options_;
  MapLines map_;
  double chance_;
  LocateReport by_hand_;
  read::Survey survey_;
  bool is_swept_ = false;
  std::unique_ptr<Attempt> best_;
};

}  // namespace

void DoubtMirrorImage(LocateReport& report) {
  if (!report.found || !report.candidates[0].mirrored || report.candidates[0].is_read) return;
  report.found = false;
  report.failure = Diagnostic::Failure(
      "axis_or_mirror",
      Tr("The tracing fits as a mirror image: either the scan is mirrored, or the tracing's y "
         "runs up."),
      Tr("Say which way its y runs."), Remedy::kSetTracingAxis);
}

PictureReport LocatePicture(const archive::Archive& archive, const image::Scan& scan,
                            const PictureHelp& help, const LocateOptions& options,
                            const Progress& progress) {
  options.Check();
  const image::GreyPicture picture =
      image::ReadGrey(scan, scan.Bounds(), read::kMaxHeldPixels, progress.Step(0, 0.1));
  return PictureLocator(archive, picture, help, options).Run(progress.Step(0.1, 1));
}

}  // namespace relocus::locate
