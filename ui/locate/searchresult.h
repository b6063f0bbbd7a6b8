#pragma once

#include <QImage>
#include <QJsonObject>
#include <QStringList>
#include <vector>

#include "core/jobs/scan_place.h"

namespace relocus::ui {

//! \brief A search for a scan, as the dock shows and saves it.
struct SearchResult {
  jobs::ScanSearch search;
  //! For each place, the archive's features there, turned as the scan is.
  std::vector<QImage> thumbnails;
  //! Of the marks that were searched for, in their order.
  QStringList markIds;
  bool isSearched = false;

  //! It may run on any thread. Without a \a scan, the marks alone are searched for.
  static SearchResult find(const archive::Archive& archive, const image::Scan* scan,
                           const Scene<PixelSpace>& marks, const Scene<PixelSpace>& struck,
                           const locate::LocateOptions& options, const Progress& progress);

  QJsonObject toJson() const;
  static SearchResult fromJson(const QJsonObject& json);
};

inline constexpr QSize kThumbnailSize(64, 48);

QJsonObject placeToJson(const jobs::ScanPlace& place);
jobs::ScanPlace placeFromJson(const QJsonObject& json);

}  // namespace relocus::ui
