#pragma once

#include <qgsreferencedgeometry.h>

#include <QJsonObject>
#include <QWidget>
#include <filesystem>
#include <functional>

#include "core/sketch/session.h"
#include "ui/common/choicebox.h"

class QCheckBox;
class QComboBox;
class QPushButton;
class QSpinBox;
class QStackedWidget;
class QgsFileWidget;
class QgsMapCanvas;

namespace relocus::ui {

class LayerChooser;

//! \brief The inputs of the Align dock: the sketch, the metric layers and the method.
class AlignForm : public QWidget {
  Q_OBJECT

 public:
  enum class Source { Layers, Svg, Photo };
  using Loader = std::function<std::shared_ptr<sketch::Session>(const Progress&)>;

  explicit AlignForm(QgsMapCanvas* canvas, QWidget* parent = nullptr);

  Source source() const;
  //! The photo of the paper. It is optional, unless the sketch is drawn on it.
  QString photoPath() const;
  //! Differs for different sketches.
  QString sketchKey() const;
  sketch::AlignOptions options() const;

  void useLayers(const QStringList& sketchIds, const QStringList& mapIds);
  //! Takes an SVG file as the sketch, and anything else as the photo to draw on.
  void useFile(const QString& path);

  //! Notes the canvas's extent, if the search is to be limited to it.
  void takeExtent();
  //! What reads the inputs as they are now, on any thread. Throws if one is not chosen.
  Loader loader(const Scene<PixelSpace>& marks) const;
  //! The CRS in which QGIS shows the first metric layer.
  QgsCoordinateReferenceSystem mapCrs() const;
  std::vector<std::filesystem::path> inputFiles() const;

  QJsonObject toJson() const;
  void fromJson(const QJsonObject& json);

 signals:
  void changed();
  void typesRequested();

 private:
  QWidget* makeAdvanced();
  void showChoices();

  QgsMapCanvas* mCanvas;
  ChoiceBox<Source>* mSource;
  QStackedWidget* mSketchPages;
  LayerChooser* mSketchLayers;
  QgsFileWidget* mSvg;
  QgsFileWidget* mPhoto;
  LayerChooser* mMapLayers;
  QCheckBox* mUsesExtent;
  ChoiceBox<sketch::Method>* mMethod;
  QSpinBox* mIterations;
  QSpinBox* mSeed;
  QgsReferencedRectangle mExtent;
};

}  // namespace relocus::ui
