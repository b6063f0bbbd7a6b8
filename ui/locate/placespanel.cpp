#include "ui/locate/placespanel.h"

#include <qgsapplication.h>
#include <qgsdoublespinbox.h>
#include <qgsmapcanvas.h>
#include <qgsproject.h>

#include <QCheckBox>
#include <QFormLayout>
#include <QJsonArray>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>
#include <QWidgetAction>

#include "ui/common/taskrunner.h"
#include "ui/common/widgets.h"
#include "ui/qgis/convert.h"
#include "ui/qgis/wording.h"

namespace relocus::ui {
namespace {

std::optional<Box<LonLatSpace>> regionOnMap(const QgsMapCanvas& canvas) {
  std::optional<Box<LonLatSpace>> region;
  const QgsCoordinateTransform transform(canvas.mapSettings().destinationCrs(),
                                         QgsCoordinateReferenceSystem("EPSG:4326"),
                                         QgsProject::instance());
  if (!transform.isValid()) return region;
  failureOf([&] {
    const QgsRectangle box =
        transform.transformBoundingBox(canvas.extent(), Qgis::TransformDirection::Forward, true);
    region = {{std::max(-180.0, box.xMinimum()), std::max(-90.0, box.yMinimum())},
              {std::min(180.0, box.xMaximum()), std::min(90.0, box.yMaximum())}};
  });
  return region;
}

}  // namespace

QString confidenceText(double confidence) {
  const int percent = static_cast<int>(100 * confidence);
  return percent >= 99 ? PlacesPanel::tr("over 99%")
         : percent < 1 ? PlacesPanel::tr("under 1%")
                       : PlacesPanel::tr("%1%").arg(percent);
}

PlacesPanel::PlacesPanel(QgsMapCanvas* canvas, QWidget* parent)
    : QWidget(parent),
      mCanvas(canvas),
      mSureness(new QProgressBar),
      mStatus(makeTextLabel("status")),
      mList(new QListWidget),
      mCancel(new QToolButton),
      mReadsPicture(new QCheckBox(tr("Read the picture, and not only the marks"))),
      mInExtent(new QCheckBox(tr("Only where the map is now"))),
      mLeastScale(new QgsDoubleSpinBox),
      mMostScale(new QgsDoubleSpinBox) {
  mSureness->setObjectName("sureness");
  mSureness->setAccessibleName(tr("How sure the search is"));
  mList->setObjectName("places");
  mList->setIconSize(kThumbnailSize);
  mList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  mList->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
  auto* locate = new QPushButton(relocusIcon("locate"), tr("Locate"));
  locate->setObjectName("locate");
  locate->setToolTip(tr("Search the archive now. It is also searched whenever the marks change."));

  mCancel->setObjectName("cancelSearch");
  mCancel->setIcon(QgsApplication::getThemeIcon("/mTaskCancel.svg"));
  mCancel->setToolTip(tr("Stop the search"));
  mCancel->setAutoRaise(true);
  connect(mCancel, &QToolButton::clicked, this, &PlacesPanel::cancelRequested);

  auto* top = new QHBoxLayout;
  top->addWidget(mSureness, 1);
  top->addWidget(mCancel);
  top->addWidget(createHints());
  top->addWidget(locate);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(4, 4, 4, 4);
  layout->setSpacing(2);
  layout->addLayout(top);
  layout->addWidget(mStatus);
  layout->addWidget(mList, 1);

  connect(locate, &QPushButton::clicked, this, &PlacesPanel::searchRequested);
  connect(mList, &QListWidget::itemSelectionChanged, this, [this] {
    if (current() >= 0) emit chosen(current());
  });
  connect(mList, &QListWidget::itemActivated, this, [this] { emit chosen(mList->currentRow()); });
  setResult({});
}

QWidget* PlacesPanel::createHints() {
  auto* form = new QWidget;
  auto* layout = new QFormLayout(form);
  mReadsPicture->setObjectName("readsPicture");
  mReadsPicture->setChecked(true);
  layout->addRow(mReadsPicture);
  layout->addRow(mInExtent);
  layout->addRow(tr("Least metres a pixel"), mLeastScale);
  layout->addRow(tr("Most metres a pixel"), mMostScale);
  for (QgsDoubleSpinBox* box : {mLeastScale, mMostScale}) {
    box->setDecimals(3);
    box->setRange(0, 1000);
    box->setSingleStep(0.1);
    box->setClearValue(0, tr("Any"));
  }
  // The extent is taken once, since choosing a place moves the map.
  connect(mInExtent, &QCheckBox::clicked, this, [this](bool checked) {
    mRegion = checked ? regionOnMap(*mCanvas) : std::nullopt;
    mInExtent->setChecked(mRegion.has_value());
  });
  auto* button = new QToolButton;
  button->setText(tr("Hints"));
  button->setToolTip(tr("Narrow the search to a region or a range of scales"));
  button->setPopupMode(QToolButton::InstantPopup);
  button->setMenu(new QMenu(button));
  auto* action = new QWidgetAction(button);
  action->setDefaultWidget(form);
  button->menu()->addAction(action);
  connect(button->menu(), &QMenu::aboutToHide, this, &PlacesPanel::searchRequested);
  return button;
}

locate::LocateOptions PlacesPanel::options() const {
  locate::LocateOptions options{.region = mRegion, .min_scale = mLeastScale->value()};
  if (mMostScale->value() > 0) options.max_scale = mMostScale->value();
  return options;
}

bool PlacesPanel::readsPicture() const { return mReadsPicture->isChecked(); }

QJsonObject PlacesPanel::hintsToJson() const {
  QJsonObject json{
      {"least", mLeastScale->value()}, {"most", mMostScale->value()}, {"reads", readsPicture()}};
  if (mRegion)
    json["region"] = QJsonArray{mRegion->min.x, mRegion->min.y, mRegion->max.x, mRegion->max.y};
  return json;
}

void PlacesPanel::setHints(const QJsonObject& json) {
  mReadsPicture->setChecked(json["reads"].toBool(true));
  mLeastScale->setValue(json["least"].toDouble());
  mMostScale->setValue(json["most"].toDouble());
  const QJsonArray sides = json["region"].toArray();
  mRegion.reset();
  if (sides.size() == 4)
    mRegion = {{sides[0].toDouble(), sides[1].toDouble()},
               {sides[2].toDouble(), sides[3].toDouble()}};
  mInExtent->setChecked(mRegion.has_value());
}

QString PlacesPanel::describe(const jobs::ScanPlace& place) const {
  QString name = toQString(place.place_name);
  if (name.isEmpty() && !place.points.points.empty()) {
    const MapPoint point = place.points.points.front().map;
    name = QStringLiteral("%L1°, %L2°").arg(point.y, 0, 'f', 4).arg(point.x, 0, 'f', 4);
  }
  QString source = toQString(place.source);
  if (!source.contains(toQString(place.date))) source += ", " + toQString(place.date);
  const QString basis = place.matched_marks.empty()
                            ? tr("Control points from the picture: %1, in %2")
                                  .arg(QString::number(place.points.points.size()), source)
                            : tr("Matching marks: %1 of %2, in %3")
                                  .arg(QString::number(place.matched_marks.size()),
                                       QString::number(mResult.markIds.size()), source);
  return tr("%1, confidence %2").arg(name, confidenceText(place.confidence)) + '\n' + basis;
}

void PlacesPanel::setResult(SearchResult result) {
  mResult = std::move(result);
  const jobs::ScanSearch& search = mResult.search;
  const QSignalBlocker blocker(mList);
  mList->clear();
  for (std::size_t i = 0; i < search.places.size(); ++i) {
    const QPixmap thumbnail = QPixmap::fromImage(mResult.thumbnails[i]);
    QIcon icon(thumbnail);
    icon.addPixmap(thumbnail, QIcon::Selected);
    mList->addItem(new QListWidgetItem(icon, describe(search.places[i])));
  }
  setBusy(false);
  mStatus->setText(search.status == jobs::ScanStatus::kFound
                       ? tr("Check the scan on the map, then save the GeoTIFF.")
                       : describeInDock(search.failure));
}

void PlacesPanel::setStatus(const QString& text) { mStatus->setText(text); }

void PlacesPanel::setBusy(bool busy) {
  const jobs::ScanSearch& search = mResult.search;
  const double confidence = search.places.empty() ? 0 : search.places.front().confidence;
  const QStringList verdicts = {tr("Found"), tr("Not yet sure: %1").arg(confidenceText(confidence)),
                                tr("Not found")};
  mCancel->setEnabled(busy);
  mSureness->setValue(busy ? 0
                      : search.status == jobs::ScanStatus::kFound
                          ? 100
                          : static_cast<int>(90 * confidence));
  mSureness->setFormat(busy                  ? tr("Searching…")
                       : !mResult.isSearched ? QString()
                                             : verdicts[static_cast<int>(search.status)]);
}

void PlacesPanel::setProgress(double percent) {
  mSureness->setValue(std::max(mSureness->value(), static_cast<int>(percent)));
}

int PlacesPanel::current() const {
  return mList->selectedItems().isEmpty() ? -1 : mList->row(mList->selectedItems().first());
}

void PlacesPanel::setCurrent(int place) {
  const QSignalBlocker blocker(mList);
  mList->clearSelection();
  mList->setCurrentRow(place);
  mList->viewport()->update();
}

}  // namespace relocus::ui
