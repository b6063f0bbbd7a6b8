#include "ui/areas/similarpage.h"

#include <qgsfilewidget.h>
#include <qgsfilterlineedit.h>
#include <qgsproject.h>

#include <QtWidgets>

#include "ui/areas/graphspage.h"
#include "ui/common/archivechooser.h"
#include "ui/common/widgets.h"
#include "ui/qgis/convert.h"

namespace relocus::ui {
namespace {

constexpr int kThumbnailSide = 88;
constexpr int kQuerySide = 56;
constexpr int kAreasListed = 12;

QString sourceLabel(const archive::SourceInfo& source) {
  return toQString(source.date.empty() ? source.name : source.date);
}

QString describeArea(const archive::Archive& archive, const areas::SimilarArea& area) {
  const QString position =
      QStringLiteral("%L1°  %L2°").arg(area.centre.y, 0, 'f', 4).arg(area.centre.x, 0, 'f', 4);
  QStringList lines{
      area.place_name.empty() ? position : toQString(area.place_name) + "  " + position,
      SimilarPage::tr("Similarity %L1").arg(area.dates[0].similarity, 0, 'f', 2)};
  if (area.is_same_place) lines << SimilarPage::tr("The same place");
  QStringList dates;
  for (const auto& [source, similarity] : area.dates)
    dates << sourceLabel(archive.Sources()[source]);
  lines << (dates.size() == 1
                ? dates[0]
                : SimilarPage::tr("Most like %1, then %2").arg(dates[0], dates.mid(1).join(", ")));
  return lines.join('\n');
}

}  // namespace

SimilarPage::SimilarPage(QgsMapCanvas* canvas, GraphsPage* graphs, TaskRunner* runner)
    : mGraphs(graphs),
      mRunner(runner),
      mOverlay(new GraphOverlay(canvas, true)),
      mArchive(new ArchiveChooser),
      mModel(new QgsFileWidget),
      mMethod(new ChoiceBox<areas::SearchMethod>(areas::kSearchMethodChoices)),
      mElsewhere(new QCheckBox(tr("Only other places"))),
      mQuery(new QLabel),
      mList(new QListWidget) {
  mModel->setFilter(tr("Models (*.model)"));
  mModel->lineEdit()->setPlaceholderText(tr("The built-in model"));
  mMethod->setObjectName("areasMethod");

  mElsewhere->setObjectName("areasElsewhere");
  mFind = makeButton("areasFind", tr("Find Similar Areas"), this, [this] { find(false); });
  mQuery->setMinimumHeight(kQuerySide);
  mList->setObjectName("areasSimilar");
  mList->setIconSize({kThumbnailSide, kThumbnailSide});
  mList->setSpacing(1);
  mList->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);

  auto* form = new QFormLayout;
  form->addRow(mArchive);
  form->addRow(tr("Rank by"), mMethod);
  form->addRow(tr("Model"), mModel);
  auto* row = new QHBoxLayout;
  row->addWidget(new QLabel(tr("Zone")));
  row->addWidget(mQuery, 1);
  row->addWidget(mElsewhere);
  row->addWidget(mFind);
  auto* layout = new QVBoxLayout(this);
  layout->addLayout(form);
  layout->addLayout(row);
  layout->addWidget(new TaskBar(runner));
  layout->addWidget(mList, 1);

  connect(graphs, &GraphsPage::currentZoneChanged, this, &SimilarPage::showQuery);
  connect(mArchive, &ArchiveChooser::archiveChanged, this, &SimilarPage::changed);
  connect(mArchive, &ArchiveChooser::failed, this, &SimilarPage::failed);
  connect(mModel, &QgsFileWidget::fileChanged, this, &SimilarPage::changed);
  connect(mList, &QListWidget::currentRowChanged, this, [this](int area) {
    if (!mOverlay) return;
    mOverlay->setCurrent(area);
    mOverlay->reveal(area);
  });
  showQuery();
}

SimilarPage::~SimilarPage() { delete mOverlay; }

void SimilarPage::setArchive(const QString& path) { mArchive->setPath(path); }

void SimilarPage::setModel(const QString& path) { mModel->setFilePath(path); }

void SimilarPage::setShownOnMap(bool isShown) {
  if (mOverlay) mOverlay->setVisible(isShown);
}

void SimilarPage::showQuery() {
  const areas::Zone* zone = mGraphs->currentZone();
  mFind->setEnabled(zone != nullptr && !zone->graph.nodes.empty());
  if (mFind->isEnabled()) {
    mQuery->setPixmap(GraphPainter::thumbnail(zone->graph, kQuerySide));
    mQuery->setToolTip(tr("The zone that is chosen under Graphs"));
  } else {
    mQuery->setText(tr("Pick one under Graphs."));
  }
}

void SimilarPage::find(bool rebuild) {
  if (const auto failure = failureOf([&] { search(rebuild); })) emit failed(*failure);
}

void SimilarPage::search(bool rebuild) {
  const std::optional<archive::Archive> archive = mArchive->archive();
  if (!archive) throw Error("Choose or build an archive to search first.");
  const areas::Zone* zone = mGraphs->currentZone();
  if (zone == nullptr) return;
  const areas::ZoneArchiveOptions zones{toPath(mModel->filePath()), zone->graph.size, rebuild};
  const areas::SearchMethod method = mMethod->value();
  areas::SimilarOptions options{kAreasListed};
  if (mElsewhere->isChecked()) options.away_from = zone->centre;
  QStringList key{mArchive->path(), mMethod->currentText(), QString::number(zone->graph.size),
                  mModel->filePath(),
                  QFileInfo(mModel->filePath()).lastModified().toString(Qt::ISODateWithMs)};
  for (const archive::SourceInfo& source : archive->Sources())
    key << QString::number(source.checksum);

  const auto work = [=, before = mPrepared, now = key.join('\n'), centre = zone->centre,
                     map = mGraphs->firstMap()](const Progress& progress) -> Outcome {
    try {
      Prepared prepared = before;
      if (rebuild || prepared.key != now) {
        const areas::ZoneArchive opened = areas::ZoneArchive::Open(*archive, zones, progress);
        prepared = {now, opened.Graph(), opened.Finder(method, progress)};
      }
      // The query needs the model's kind of edges, whichever the dock shows.
      const areas::AreaGraph query =
          areas::GraphAt(map->get(progress).Scenes(), centre, prepared.graph);
      return {prepared, prepared.find(query, options)};
    } catch (const areas::ZoneMismatch& mismatch) {
      return {.mismatch = QString::fromUtf8(mismatch.what())};
    }
  };
  mRunner->run(tr("Finding similar areas"), work, [this, archive](Outcome outcome) {
    if (!outcome.mismatch.isEmpty()) return offerRebuild(outcome.mismatch);
    mPrepared = std::move(outcome.prepared);
    showAreas(*archive, std::move(outcome.areas));
  });
}

void SimilarPage::offerRebuild(const QString& reason) {
  auto* question = new QMessageBox(QMessageBox::Question, tr("Find Similar Areas"), reason,
                                   QMessageBox::Cancel, this);
  question->setTextFormat(Qt::PlainText);
  question->setAttribute(Qt::WA_DeleteOnClose);
  connect(question->addButton(tr("Rebuild"), QMessageBox::AcceptRole), &QPushButton::clicked, this,
          [this] { find(true); });
  question->open();
}

void SimilarPage::clearAreas() {
  mList->clear();
  if (mOverlay) mOverlay->setZones(nullptr);
}

void SimilarPage::showAreas(const archive::Archive& archive,
                            std::vector<areas::SimilarArea> areas) {
  clearAreas();
  if (areas.empty()) throw Error("The archive has no other area like this one.");
  auto zones = std::make_shared<std::vector<areas::Zone>>();
  for (areas::SimilarArea& area : areas) {
    new QListWidgetItem(GraphPainter::thumbnail(area.graph, kThumbnailSide),
                        describeArea(archive, area), mList);
    zones->push_back({.centre = area.centre, .graph = std::move(area.graph)});
  }
  if (mOverlay) mOverlay->setZones(std::move(zones));
}

QJsonObject SimilarPage::saveState() const {
  QJsonObject state;
  const QgsProject* project = QgsProject::instance();
  if (!mArchive->path().isEmpty()) state["archive"] = project->writePath(mArchive->path());
  if (!mModel->filePath().isEmpty()) state["model"] = project->writePath(mModel->filePath());
  return state;
}

void SimilarPage::restoreState(const QJsonObject& state) {
  const QgsProject* project = QgsProject::instance();
  clearAreas();
  mPrepared = {};
  if (state.contains("archive")) setArchive(project->readPath(state["archive"].toString()));
  setModel(project->readPath(state["model"].toString()));
}

}  // namespace relocus::ui
