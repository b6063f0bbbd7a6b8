#pragma once

#include <qgscheckablecombobox.h>

#include <QJsonObject>
#include <functional>

#include "ui/common/choicebox.h"
#include "ui/qgis/layersource.h"

class QgsReferencedRectangle;

namespace relocus::ui {

/**
 * \brief Chooses some of the project's vector layers, their type and name fields, and what their
 * coordinates are.
 *
 * Until the user has chosen, it follows the project and ticks the layers that look right.
 */
class LayerChooser : public QgsCheckableComboBox {
  Q_OBJECT

 public:
  using Guess = std::function<bool(const QgsVectorLayer&)>;

  //! The object names of the four boxes start with \a name. The caller lays out all four.
  LayerChooser(const QString& name, Guess looksRight, QWidget* parent);

  QComboBox* typeBox() const { return mTypeBox; }
  QComboBox* nameBox() const { return mNameBox; }
  QComboBox* coordinatesBox() const { return mCoordinatesBox; }

  QList<QgsVectorLayer*> layers() const;
  void setLayerIds(const QStringList& ids);

  //! Snapshots of the layers; of all their features if \a extent is empty.
  std::vector<LayerSource> sources(const QgsReferencedRectangle& extent) const;

  QJsonObject toJson() const;
  void fromJson(const QJsonObject& json);

 signals:
  void changed();

 private:
  void listLayers();
  void listFields();

  Guess mLooksRight;
  QComboBox* mTypeBox;
  QComboBox* mNameBox;
  ChoiceBox<io::Coordinates>* mCoordinatesBox;
  QStringList mIds;
  bool mIsChosen = false;
  bool mIsListing = false;
};

}  // namespace relocus::ui
