#pragma once

#include <qgscheckablecombobox.h>

#include <memory>
#include <mutex>

#include "core/areas/graph/feature_map.h"

namespace relocus::ui {

//! \brief A snapshot of some layers that is read when first needed, on any thread, and then kept.
class LazyMap {
 public:
  explicit LazyMap(io::FeatureStream stream) : mStream(std::move(stream)) {}

  const areas::FeatureMap& get(const Progress& progress);

 private:
  io::FeatureStream mStream;
  std::mutex mMutex;
  std::optional<areas::FeatureMap> mMap;
};

//! \brief Chooses the vector layers of the project that together are a map of one date.
class DateLayers : public QgsCheckableComboBox {
  Q_OBJECT

 public:
  explicit DateLayers(QWidget* parent = nullptr);

  const QStringList& layerIds() const { return mIds; }
  //! Those that the project lacks are left out.
  void setLayerIds(const QStringList& ids);

  //! Null if no layer is chosen. Throws if a layer's data is missing.
  std::shared_ptr<LazyMap> map();

  //! Drops what has been read, as when types have been given classes.
  void invalidate();

 signals:
  //! Other layers were chosen, or the features of one have changed.
  void mapChanged();

 private:
  void fillList();

  QStringList mIds;
  std::shared_ptr<LazyMap> mMap;
  std::unique_ptr<QObject> mWatcher;
};

}  // namespace relocus::ui
