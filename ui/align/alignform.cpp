#include "ui/align/alignform.h"

#include <qgsfilterlineedit.h>
#include <qgsmapcanvas.h>
#include <qgsproject.h>
#include <qgsvectorlayer.h>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QStackedWidget>

#include <qgscollapsiblegroupbox.h>
#include <qgsfilewidget.h>
#include <qgslayertree.h>

#include "ui/align/layerchooser.h"
#include "ui/qgis/convert.h"
#include "ui/qgis/projecttypes.h"
#include "ui/qgis/resultlayers.h"
#include "ui/qgis/sketchlayers.h"
#include "ui/trace/scanpane.h"

namespace relocus::ui {
namespace {

//! In the order of their pages.
constexpr auto kSourceChoices = std::to_array<Choice<AlignForm::Source>>(
    {{AlignForm::Source::Layers, "layers", TrLater("From layers")},
     {AlignForm::Source::Svg, "svg", TrLater("From an SVG file")},
     {AlignForm::Source::Photo, "photo", TrLater("Drawn on a photo")}});

bool looksLikeSketch(const QgsVectorLayer& layer) {
  const auto isNamed = [&](const QString& word) {
    return layer.name().contains(word, Qt::CaseInsensitive);
  };
  //: A word in the name of a layer that marks it as a sketch.
  return !isResultLayer(layer) && (isNamed("sketch") || isNamed(AlignForm::tr("sketch")));
}

bool looksLikeMap(const QgsVectorLayer& layer) {
  const QgsLayerTreeLayer* node = QgsProject::instance()->layerTreeRoot()->findLayer(layer.id());
  return !isResultLayer(layer) && !looksLikeSketch(layer) && node != nullptr && node->isVisible();
}

QgsFileWidget* makeFileWidget(const QString& name, const QString& filter,
                              const QString& placeholder) {
  auto* widget = new QgsFileWidget;
  widget->setObjectName(name);
  widget->setFilter(filter);
  widget->lineEdit()->setPlaceholderText(placeholder);
  return widget;
}

}  // namespace

AlignForm::AlignForm(QgsMapCanvas* canvas, QWidget* parent)
    : QWidget(parent),
      mCanvas(canvas),
      mSource(new ChoiceBox<Source>(kSourceChoices)),
      mSketchPages(new QStackedWidget),
      mSketchLayers(new LayerChooser("sketch", looksLikeSketch, this)),
      mSvg(makeFileWidget("svg", tr("SVG drawings") + " (*.svg *.SVG)", tr("An SVG file"))),
      mPhoto(makeFileWidget("photo", ScanPane::fileFilter(), {})),
      mMapLayers(new LayerChooser("map", looksLikeMap, this)),
      mUsesExtent(new QCheckBox(tr("Search only the current extent of the map"))),
      mMethod(new ChoiceBox<sketch::Method>(sketch::kMethodChoices)),
      mIterations(new QSpinBox),
      mSeed(new QSpinBox) {
  mSource->setObjectName("source");

  mSketchPages->addWidget(mSketchLayers);
  mSketchPages->addWidget(mSvg);
  mSketchPages->addWidget(new QWidget);
  mSketchPages->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
  mUsesExtent->setObjectName("usesExtent");

  auto* grid = new QGridLayout(this);
  grid->setContentsMargins(0, 0, 0, 0);
  const auto addLabel = [grid](int row, const QString& text, QWidget* buddy) {
    auto* label = new QLabel(text);
    label->setBuddy(buddy);
    grid->addWidget(label, row, 0);
  };
  addLabel(0, tr("Sketch"), mSource);
  grid->addWidget(mSource, 0, 1);
  grid->addWidget(mSketchPages, 0, 2);
  grid->addWidget(mSketchLayers->typeBox(), 1, 1);
  grid->addWidget(mSketchLayers->nameBox(), 1, 2);
  addLabel(2, tr("Photo"), mPhoto);
  grid->addWidget(mPhoto, 2, 1, 1, 2);
  addLabel(3, tr("Map layers"), mMapLayers);
  grid->addWidget(mMapLayers, 3, 1, 1, 2);
  grid->addWidget(mMapLayers->typeBox(), 4, 1);
  grid->addWidget(mMapLayers->nameBox(), 4, 2);
  grid->addWidget(mUsesExtent, 5, 1, 1, 2);
  grid->addWidget(makeAdvanced(), 6, 0, 1, 3);
  grid->setColumnStretch(1, 1);
  grid->setColumnStretch(2, 1);
  const std::array<QWidget*, 11> order = {mSource,
                                          mSketchLayers,
                                          mSvg,
                                          mSketchLayers->typeBox(),
                                          mSketchLayers->nameBox(),
                                          mPhoto,
                                          mMapLayers,
                                          mMapLayers->typeBox(),
                                          mMapLayers->nameBox(),
                                          mUsesExtent,
                                          mMethod};
  for (std::size_t i = 1; i < order.size(); ++i) setTabOrder(order[i - 1], order[i]);

  for (QComboBox* box : std::array<QComboBox*, 2>{mSource, mMethod}) {
    connect(box, qOverload<int>(&QComboBox::currentIndexChanged), this, &AlignForm::changed);
  }
  for (QSpinBox* box : {mIterations, mSeed})
    connect(box, qOverload<int>(&QSpinBox::valueChanged), this, &AlignForm::changed);
  for (QgsFileWidget* file : {mSvg, mPhoto})
    connect(file, &QgsFileWidget::fileChanged, this, &AlignForm::changed);
  for (LayerChooser* layers : {mSketchLayers, mMapLayers})
    connect(layers, &LayerChooser::changed, this, &AlignForm::changed);
  connect(mUsesExtent, &QCheckBox::toggled, this, &AlignForm::changed);
  connect(this, &AlignForm::changed, this, &AlignForm::showChoices);
  showChoices();
}

QWidget* AlignForm::makeAdvanced() {
  mMethod->setObjectName("method");

  mMethod->setToolTip(
      tr("The first is the most accurate. The others use qualitative relations only."));
  mIterations->setRange(1, 1'000'000);
  mIterations->setValue(sketch::AlignOptions().iterations);
  mSeed->setRange(1, 1'000'000);
  auto* types = new QPushButton(tr("Assign Types to Classes…"));
  types->setObjectName("types");
  connect(types, &QPushButton::clicked, this, &AlignForm::typesRequested);

  auto* group = new QgsCollapsibleGroupBoxBasic(tr("Advanced"));
  group->setObjectName("advanced");
  auto* form = new QFormLayout(group);
  form->addRow(tr("Method"), mMethod);
  form->addRow(tr("Iterations"), mIterations);
  form->addRow(tr("Random seed"), mSeed);
  form->addRow(tr("Coordinates of the sketch"), mSketchLayers->coordinatesBox());
  form->addRow(tr("Coordinates of the map"), mMapLayers->coordinatesBox());
  form->addRow(QString(), types);
  group->setCollapsed(true);
  return group;
}

void AlignForm::showChoices() {
  mSketchPages->setCurrentIndex(mSource->currentIndex());
  mSketchLayers->typeBox()->setVisible(source() == Source::Layers);
  mSketchLayers->nameBox()->setVisible(source() == Source::Layers);
  mSketchLayers->coordinatesBox()->setEnabled(source() == Source::Layers);
  mPhoto->lineEdit()->setPlaceholderText(
      source() == Source::Photo ? tr("The photo or scan of the paper")
                                : tr("Optional: the scan that the sketch was traced from"));
  const bool iterates = options().method >= sketch::Method::kTabu;
  mIterations->setEnabled(iterates);
  mSeed->setEnabled(iterates);
}

AlignForm::Source AlignForm::source() const { return mSource->value(); }

QString AlignForm::photoPath() const { return mPhoto->filePath(); }

QString AlignForm::sketchKey() const {
  if (source() != Source::Layers) return source() == Source::Svg ? mSvg->filePath() : photoPath();
  const QList<QgsVectorLayer*> layers = mSketchLayers->layers();
  return layers.isEmpty() ? QString() : layers.first()->id();
}

sketch::AlignOptions AlignForm::options() const {
  return {.method = mMethod->value(),
          .iterations = mIterations->value(),
          .seed = static_cast<std::uint64_t>(mSeed->value())};
}

void AlignForm::useLayers(const QStringList& sketchIds, const QStringList& mapIds) {
  fromJson({});
  mSketchLayers->setLayerIds(sketchIds);
  mMapLayers->setLayerIds(mapIds);
  emit changed();
}

void AlignForm::useFile(const QString& path) {
  const bool isSvg = path.endsWith(".svg", Qt::CaseInsensitive);
  mSource->setValue(isSvg ? Source::Svg : Source::Photo);
  (isSvg ? mSvg : mPhoto)->setFilePath(path);
}

void AlignForm::takeExtent() {
  mExtent = mUsesExtent->isChecked()
                ? QgsReferencedRectangle(mCanvas->extent(), mCanvas->mapSettings().destinationCrs())
                : QgsReferencedRectangle();
}

AlignForm::Loader AlignForm::loader(const Scene<PixelSpace>& marks) const {
  std::function<sketch::SketchData(const Progress&)> readSketch;
  if (source() == Source::Layers) {
    if (mSketchLayers->layers().isEmpty()) throw Error("Choose the layers of the sketch.");
    for (QgsVectorLayer* layer : mSketchLayers->layers()) {
      if (mMapLayers->layers().contains(layer)) {
        throw Error("\"{}\" is chosen both as the sketch and as the map.",
                    layer->name().toStdString());
      }
    }
    readSketch = std::bind_front(readSketchLayers, mSketchLayers->sources({}));
  } else if (source() == Source::Svg) {
    if (mSvg->filePath().isEmpty()) throw Error("Choose the SVG file of the sketch.");
    readSketch = std::bind_front(sketch::ReadSketch,
                                 io::VectorSource{.name = mSvg->filePath().toStdString(),
                                                  .attributes = projectAttributeOptions()});
  } else {
    if (marks.empty()) throw Error("Choose a photo, and draw the sketch's features on it.");
    readSketch = [marks](const Progress&) { return sketch::SketchOfMarks(marks); };
  }
  if (mMapLayers->layers().isEmpty()) throw Error("Choose the layers of the map.");
  return [readSketch, map = mMapLayers->sources(mExtent)](const Progress& progress) {
    sketch::SketchData drawn = readSketch(progress.Silent());
    return std::make_shared<sketch::Session>(std::move(drawn), readMapLayers(map, progress));
  };
}

QgsCoordinateReferenceSystem AlignForm::mapCrs() const {
  const QList<QgsVectorLayer*> layers = mMapLayers->layers();
  return layers.isEmpty() ? QgsCoordinateReferenceSystem() : layers.first()->crs();
}

std::vector<std::filesystem::path> AlignForm::inputFiles() const {
  std::vector<std::filesystem::path> files = {toPath(mSvg->filePath()), toPath(photoPath())};
  for (const QgsVectorLayer* layer : mSketchLayers->layers() + mMapLayers->layers()) {
    files.push_back(toPath(fileOf(*layer)));
  }
  return files;
}

QJsonObject AlignForm::toJson() const {
  const QgsProject* project = QgsProject::instance();
  QJsonObject json{{"source", mSource->currentIndex()},
                   {"sketch", mSketchLayers->toJson()},
                   {"svg", project->writePath(mSvg->filePath())},
                   {"photo", project->writePath(photoPath())},
                   {"map", mMapLayers->toJson()},
                   {"usesExtent", mUsesExtent->isChecked()},
                   {"method", mMethod->currentData().toString()},
                   {"iterations", mIterations->value()},
                   {"seed", mSeed->value()}};
  if (!mExtent.isEmpty()) {
    json["extent"] = mExtent.asWktPolygon();
    json["extentCrs"] = mExtent.crs().toWkt(Qgis::CrsWktVariant::Preferred);
  }
  return json;
}

void AlignForm::fromJson(const QJsonObject& json) {
  const QgsProject* project = QgsProject::instance();
  mSource->setCurrentIndex(std::clamp(json["source"].toInt(), 0, mSource->count() - 1));
  mSketchLayers->fromJson(json["sketch"].toObject());
  mSvg->setFilePath(project->readPath(json["svg"].toString()));
  mPhoto->setFilePath(project->readPath(json["photo"].toString()));
  mMapLayers->fromJson(json["map"].toObject());
  mUsesExtent->setChecked(json["usesExtent"].toBool());
  mMethod->setCurrentIndex(std::max(0, mMethod->findData(json["method"].toString())));
  mIterations->setValue(json["iterations"].toInt(sketch::AlignOptions().iterations));
  mSeed->setValue(json["seed"].toInt(1));
  mExtent = json.contains("extent")
                ? QgsReferencedRectangle(
                      QgsRectangle::fromWkt(json["extent"].toString()),
                      QgsCoordinateReferenceSystem::fromWkt(json["extentCrs"].toString()))
                : QgsReferencedRectangle();
}

}  // namespace relocus::ui
