#pragma once

#include <QString>

#include "core/locate/locate.h"
#include "core/sim/practice_case.h"
#include "tests/support/maps.h"

namespace relocus::test {

inline archive::Archive IndexInto(const std::filesystem::path& folder,
                                  const std::vector<archive::IndexSource>& sources) {
  archive::AddToArchive(folder, sources);
  return archive::Archive::Open(folder);
}

/// Counts the answers to cases whose place is known.
struct Tally {
  int first_right = 0;
  int found_right = 0;
  int found_wrong = 0;

  /// Right means that the corners are within 15 m RMS.
  void Add(const sim::PracticeCase& drawn, const locate::LocateReport& report) {
    if (report.candidates.empty()) return;
    double squares = 0;
    for (std::size_t i = 0; i < drawn.corners.size(); ++i)
      squares += std::pow(GroundDistance(report.candidates[0].corners[i], drawn.corners[i]), 2);
    const bool is_right = std::sqrt(squares / 4) < 15;
    if (is_right) ++first_right;
    if (report.found) ++(is_right ? found_right : found_wrong);
  }

  QByteArray Text() const {
    return QString("first %1, found %2, wrong %3")
        .arg(first_right)
        .arg(found_right)
        .arg(found_wrong)
        .toUtf8();
  }
};

/// Searches `archive` for cases that are drawn from `maps`.
inline Tally Practise(const archive::Archive& archive, const archive::Archive& maps,
                      const sim::Recipe& recipe, int cases) {
  std::mt19937 random(1);
  Tally tally;
  for (int i = 0; i < cases; ++i) {
    const sim::PracticeCase drawn =
        sim::DrawCase(maps, i % maps.Sources().size(), recipe, random).value();
    tally.Add(drawn, locate::Locate(archive, drawn.drawing));
  }
  return tally;
}

}  // namespace relocus::test
