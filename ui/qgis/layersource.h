#pragma once

#include <qgsfeaturerequest.h>
#include <qgsfields.h>

#include <QCoreApplication>
#include <functional>
#include <memory>

#include "core/io/vector/vector_reader.h"

class QgsFeatureIterator;

class QgsVectorLayer;

namespace relocus::ui {

/**
 * \brief A snapshot of a vector layer, with its filter and unsaved edits, as the core's features.
 *
 * Make it on the main thread; then copy it into a task, where it stays valid even if the layer is
 * removed. Features are classified and repaired exactly as those of a file are.
 */
class LayerSource {
  Q_DECLARE_TR_FUNCTIONS(relocus::ui::LayerSource)

 public:
  using RowVisitor = std::function<void(const QgsFeature&)>;

  //! Use projectAttributeOptions() for \a options, to honour the classes that the user has
  //! assigned.
  LayerSource(QgsVectorLayer* layer, io::AttributeOptions options,
              const QgsFeatureRequest& request = {});

  const QString& name() const { return mName; }
  const QgsFields& fields() const { return mFields; }

  //! The user's word on what the numbers are, for read().
  void setCoordinates(io::Coordinates coordinates) { mCoordinates = coordinates; }

  //! The features that have a class, in WGS 84. The stream throws if the layer has no fitting CRS.
  io::FeatureStream stream() const;

  //! All features, in the layer's coordinates. \a onRow sees the row of each, in the same order.
  io::VectorData read(const Progress& progress = {}, const RowVisitor& onRow = {}) const;

 private:
  using Visitor = std::function<void(const QgsFeature&, Feature<MapSpace>&&)>;

  io::ReadReport forEach(bool needsClass, const Progress& progress, const Visitor& visit) const;

  QString mName;
  std::string mNameForRules;
  QgsFields mFields;
  io::Crs mCrs;
  io::CrsBasis mCrsBasis;
  io::Coordinates mCoordinates = io::Coordinates::kAutomatic;
  double mCount = 0;
  io::AttributeOptions mOptions;
  std::function<QgsFeatureIterator()> mIterate;
};

//! The features of all the layers, in the CRS of the first.
io::VectorData readLayers(const std::vector<LayerSource>& layers);

//! One stream after the other, as for the layers of one map.
io::FeatureStream joinStreams(std::vector<io::FeatureStream> streams);

}  // namespace relocus::ui
