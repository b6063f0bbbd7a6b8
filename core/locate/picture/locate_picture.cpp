#include "core/locate/picture/locate_picture.h"

#include "core/locate/picture/calibration.h"
#include "core/locate/picture/picture_candidate.h"
#include "core/locate/picture/picture_search.h"
#include "core/locate/search.h"

namespace relocus::locate {
namespace {

/// From this confidence on, a place is worth more work and a word to the user. Chosen.
constexpr double kPlausible = 0.5;

/// One reading of the picture, and the search for it.
struct Attempt {
  Attempt(const archive::Archive& archive, const MapLines& map, read::Reading own_reading,
          const LocateOptions& options)
      : reading(std::move(own_reading)),
        marks(read::MarksOf(reading)),
        search(archive, map, reading, options) {}

  double Evidence() const { return search.Places().empty() ? 0 : search.Places()[0].evidence; }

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
    // A scale that is known is better than the survey's.
    const double reduction = picture_.Reduction();
    survey_.metres_per_pixel =
        by_hand_.found ? by_hand_.candidates[0].scale * reduction
                       : std::clamp(survey_.metres_per_pixel, options_.min_scale * reduction,
                                    options_.max_scale * reduction);

    const std::vector<read::Approach> approaches = read::ApproachesTo(picture_, survey_);
    for (std::size_t i = 0; i < approaches.size() && !IsSure() && (i == 0 || !by_hand_.found);
         ++i) {
      const Progress part = i == 0 ? progress.Step(0.08, 0.55)
                                   : progress.Step(0.55, 0.75).Part(i - 1, approaches.size() - 1);
      Search(Read(approaches[i], part.Step(0, 0.5)),
             by_hand_.found ? 0
             : i == 0       ? SearchEffort::kRounds
                            : 2,
             part.Step(0.5, 1));
    }
    if (best_ && !by_hand_.found) {
      if (!IsSure()) best_->search.SweepRegion(progress.Step(0.75, 0.9));
      if (!IsSure()) ReadAtOwnScale(progress.Step(0.9, 0.93));
      if (!IsSure() && !help_.marks.empty()) {
        read::Reading helped = best_->reading;
        read::Draw(helped, help_.marks);
        Search(std::move(helped), 2, progress.Step(0.93, 0.97));
      }
    }
    // No place is called sure before its rivals have been sought.
    if (best_ && (IsSure() || IsStrong(0, kPlausible)))
      best_->search.SweepNearBest(!IsSure() && IsStrong(1, kPlausible), progress.Step(0.97, 1));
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

  /// Whether the place of that rank would have that confidence if it had no rival but chance.
  bool IsStrong(std::size_t rank, double confidence) const {
    const std::vector<DenseFit>& places = best_->search.Places();
    return rank < places.size() &&
           PictureCalibration::Shipped().Confidence(places[rank], chance_, chance_) > confidence;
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

  /// Reads the picture again at the scale of the best place, if that is far from the survey's.
  void ReadAtOwnScale(const Progress& progress) {
    constexpr double kFarFactor = 1.4;
    if (best_->Evidence() < 2 * chance_) return;
    const read::Approach& used = best_->reading.approach;
    const double metres = used.zoom / (PictureFields::kPixelsPerCell *
                                       best_->search.Places()[0].warp.GetSeed().CellsPerMetre());
    const read::Approach approach = read::ApproachAt(picture_, used.kind, metres);
    if (std::abs(std::log(approach.zoom / used.zoom)) > std::log(kFarFactor))
      Search(Read(approach, progress), 0, progress);
  }

  Diagnostic WhyNotFound() const {
    const std::string advice =
        Tr("Check that the archive covers the place. Narrow the region or the scale, or mark a few "
           "roads or roofs by hand.");
    if (!best_ || best_->marks.size() < 5) {
      return Diagnostic::Failure("nothing_read",
                                 Tr("Hardly any roads or roofs could be read in the picture."),
                                 Tr("If it shows some, mark them by hand."));
    }

    if (IsStrong(0, options_.calibration.found_confidence))
      return Diagnostic::Failure("several_places", Tr("Several places fit about equally well."),
                                 Tr("Narrow the region."));
    if (IsStrong(0, kPlausible))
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
    report.found = IsSure();
    if (!report.found) report.failure = WhyNotFound();
    AddPlacesOfMarks(report);
    return report;
  }

  /// Joins the answer of the marks by hand to that of the picture.
  void AddPlacesOfMarks(PictureReport& report) const {
    std::vector<Candidate>& candidates = report.candidates;
    int sure_places = report.found ? 1 : 0;
    for (const Candidate& marked : by_hand_.candidates) {
      const bool is_sure = by_hand_.found && &marked == by_hand_.candidates.data();
      const auto same = std::ranges::find_if(
          candidates, [&](const Candidate& other) { return marked.AgreesWith(other); });
      // A picture that gives few control points holds less well than marks that are sure.
      constexpr std::size_t kFirmPoints = 8;
      if (same == candidates.begin() && report.found && is_sure &&
          same->control_points.size() < kFirmPoints) {
        *same = marked;
        continue;
      }
      if (same == candidates.begin() && report.found) {
        same->matches = marked.matches;
        continue;
      }
      if (report.found && help_.is_axis_guessed && marked.mirrored != candidates[0].mirrored)
        continue;
      sure_places += is_sure ? 1 : 0;
      if (same == candidates.end()) {
        candidates.push_back(marked);
      } else if (is_sure || marked.confidence > same->confidence) {
        *same = marked;
      }
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::confidence);
    candidates.resize(std::min<std::size_t>(candidates.size(), options_.max_candidates));
    report.found = sure_places == 1;
    if (report.found) report.failure = {};
    if (sure_places < 2) return;
    for (Candidate& candidate : candidates) candidate.confidence /= 2;
    report.failure = Diagnostic::Failure("marks_disagree",
                                         Tr("The marks fit one place, and the picture another."),
                                         Tr("Check that the marks were made on this scan."));
  }

  const archive::Archive& archive_;
  const image::GreyPicture& picture_;
  const PictureHelp& help_;
  const LocateOptions& options_;
  MapLines map_;
  double chance_;
  LocateReport by_hand_;
  read::Survey survey_;
  std::unique_ptr<Attempt> best_;
};

}  // namespace

PictureReport LocatePicture(const archive::Archive& archive, const image::Scan& scan,
                            const PictureHelp& help, const LocateOptions& options,
                            const Progress& progress) {
  options.Check();
  const image::GreyPicture picture =
      image::ReadGrey(scan, scan.Bounds(), read::kMaxHeldPixels, progress.Step(0, 0.1));
  return PictureLocator(archive, picture, help, options).Run(progress.Step(0.1, 1));
}

}  // namespace relocus::locate
