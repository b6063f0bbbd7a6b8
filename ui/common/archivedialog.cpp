#include "ui/common/archivedialog.h"

#include <qgsfilewidget.h>
#include <qgsproject.h>
#include <qgsproviderregistry.h>
#include <qgsrasterlayer.h>
#include <qgsvectorlayer.h>

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTreeWidget>
#include <map>

#include "core/jobs/read_job.h"
#include "ui/common/typedialog.h"
#include "ui/common/widgets.h"
#include "ui/qgis/convert.h"
#include "ui/qgis/layersource.h"

namespace relocus::ui {
namespace {

enum ArchiveColumn { kSourceColumn, kHoldsColumn, kDateColumn };
constexpr int kLayerIdRole = Qt::UserRole;
constexpr int kFileRole = Qt::UserRole + 1;

QString yearIn(const QString& text) {
  static const QRegularExpression year(R"((?<!\d)(1[5-9]|20)\d\d(?!\d))");
  return year.match(text).captured();
}

}  // namespace

ArchiveDialog::ArchiveDialog(const QString& folder, QWidget* parent)
    : QDialog(parent),
      mList(new QTreeWidget),
      mFolder(new QgsFileWidget),
      mNote(makeTextLabel()),
      mTypeReader(new TaskRunner(this)) {
  setWindowTitle(tr("Build an Archive"));
  setObjectName("archiveDialog");
  mList->setHeaderLabels({tr("Layer or file"), tr("Holds"), tr("Date")});
  mList->setRootIsDecorated(false);
  mList->header()->setStretchLastSection(false);
  mList->header()->setSectionResizeMode(kSourceColumn, QHeaderView::Stretch);
  mList->setColumnWidth(kHoldsColumn, 150);
  QString home = QgsProject::instance()->homePath();
  if (home.isEmpty()) home = QStandardPaths::writableLocation(QStandardPaths::HomeLocation);
  mFolder->setStorageMode(QgsFileWidget::GetDirectory);
  mFolder->setFilePath(folder.isEmpty() ? QDir(home).filePath("relocus-archive") : folder);

  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
  mBuild = buttons->addButton(tr("Build"), QDialogButtonBox::AcceptRole);
  mBuild->setObjectName("build");
  QPushButton* files = buttons->addButton(tr("Add Files…"), QDialogButtonBox::ActionRole);
  QPushButton* types = buttons->addButton(tr("Assign Classes…"), QDialogButtonBox::ActionRole);
  types->setObjectName("assignClasses");
  types->setToolTip(
      tr("Lists the type values that Relocus does not know, so that you can say what they are"));
  auto* help = new QLabel(
      tr("Choose maps of the region in which your scans may lie: buildings, roads, "
         "rivers, railways or parcels. An orthophoto or a georeferenced scan will do too."));
  help->setWordWrap(true);
  auto* layout = new QFormLayout(this);
  layout->addRow(help);
  layout->addRow(mList);
  layout->addRow(tr("Archive folder"), mFolder);
  layout->addRow(mNote);
  layout->addRow(new TaskBar(mTypeReader));
  layout->addRow(buttons);
  resize(600, 420);

  for (const QgsVectorLayer* layer : QgsProject::instance()->layers<QgsVectorLayer*>()) {
    if (!layer->isValid() || !layer->isSpatial() || !layer->crs().isValid()) continue;
    addRow(layer->name(), layer->id(), fileOf(*layer), false);
  }
  for (const QgsRasterLayer* layer : QgsProject::instance()->layers<QgsRasterLayer*>()) {
    if (!layer->isValid() || !layer->crs().isValid() || !QFileInfo(layer->source()).isFile())
      continue;
    // A raster may be anything, such as heights, and takes long to read.
    addRow(layer->name(), layer->id(), layer->source(), true)
        ->setCheckState(kSourceColumn, Qt::Unchecked);
  }
  connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(files, &QPushButton::clicked, this, &ArchiveDialog::addFiles);
  connect(types, &QPushButton::clicked, this, &ArchiveDialog::assignClasses);
  connect(mList, &QTreeWidget::itemChanged, this, &ArchiveDialog::showReadiness);
  connect(mFolder, &QgsFileWidget::fileChanged, this, &ArchiveDialog::showReadiness);
  connect(mTypeReader, &TaskRunner::failed, mNote, &QLabel::setText);
  showReadiness();
}

QString ArchiveDialog::folder() const { return mFolder->filePath(); }

QTreeWidgetItem* ArchiveDialog::addRow(const QString& name, const QString& layerId,
                                       const QString& source, bool isPicture) {
  auto* row = new QTreeWidgetItem(mList, {name});
  row->setData(kSourceColumn, kLayerIdRole, layerId);
  row->setData(kSourceColumn, kFileRole, source);
  row->setCheckState(kSourceColumn, Qt::Checked);
  auto* holds = new QComboBox;
  holds->addItem(isPicture ? tr("A picture to read") : tr("Automatic"));
  holds->setEnabled(!isPicture);
  using enum FeatureClass;
  for (const FeatureClass featureClass : {kBuilding, kRoad, kRiver, kRailway, kParcel, kPlace}) {
    holds->addItem(classLabel(featureClass), toQString(ClassName(featureClass)));
  }
  mList->setItemWidget(row, kHoldsColumn, holds);
  mList->setItemWidget(row, kDateColumn,
                       new QLineEdit(yearIn(name + ' ' + QFileInfo(source).fileName())));
  return row;
}

void ArchiveDialog::addFiles() {
  const QgsProviderRegistry& providers = *QgsProviderRegistry::instance();
  const QString filters = providers.fileVectorFilters() + ";;" + providers.fileRasterFilters();
  for (const QString& path : QFileDialog::getOpenFileNames(this, tr("Add Maps"), {}, filters))
    addRow(QFileInfo(path).fileName(), {}, path, image::HasScanExtension(toPath(path)));
  showReadiness();
}

std::vector<QTreeWidgetItem*> ArchiveDialog::checkedRows() const {
  std::vector<QTreeWidgetItem*> rows;
  for (QTreeWidgetItemIterator row(mList, QTreeWidgetItemIterator::Checked); *row != nullptr; ++row)
    rows.push_back(*row);
  return rows;
}

void ArchiveDialog::showReadiness() {
  const bool isArchive = QFileInfo::exists(QDir(folder()).filePath("archive.json"));
  mBuild->setEnabled(!checkedRows().empty() && !folder().isEmpty());
  mNote->setText(mList->topLevelItemCount() == 0
                     ? tr("The project has no layer with a CRS. Add files, such as an "
                          "OpenStreetMap extract.")
                 : isArchive ? tr("That archive exists; these maps are added to it.")
                             : QString());
}

io::AttributeOptions ArchiveDialog::optionsOf(QTreeWidgetItem* row) const {
  io::AttributeOptions options = projectAttributeOptions();
  const QVariant holds =
      qobject_cast<QComboBox*>(mList->itemWidget(row, kHoldsColumn))->currentData();
  if (holds.isValid()) options.feature_class = ClassFromName(holds.toString().toStdString());
  return options;
}

std::vector<archive::IndexSource> ArchiveDialog::sources() const {
  struct Group {
    QStringList names;
    std::vector<io::FeatureStream> streams;
  };
  std::map<std::string, Group> groups;
  std::vector<archive::IndexSource> sources;
  for (QTreeWidgetItem* row : checkedRows()) {
    const std::string date = qobject_cast<QLineEdit*>(mList->itemWidget(row, kDateColumn))
                                 ->text()
                                 .trimmed()
                                 .toStdString();
    const QString layerId = row->data(kSourceColumn, kLayerIdRole).toString();
    const QString file = row->data(kSourceColumn, kFileRole).toString();
    if (auto* layer = QgsProject::instance()->mapLayer<QgsVectorLayer*>(layerId)) {
      groups[date].names << (file.isEmpty() ? layer->name() : QFileInfo(file).completeBaseName());
      groups[date].streams.push_back(LayerSource(layer, optionsOf(row)).stream());
    } else if (const auto* raster = QgsProject::instance()->mapLayer<QgsRasterLayer*>(layerId)) {
      sources.push_back(
          {raster->name().toStdString(), date,
           jobs::StreamOfMap({.name = file.toStdString(), .crs = toCrs(raster->crs())})});
    } else if (layerId.isEmpty()) {
      const io::VectorSource source{.name = file.toStdString(), .attributes = optionsOf(row)};
      sources.push_back({archive::SourceNameOf(source), date, jobs::StreamOfMap(source)});
    }
  }
  for (auto& [date, group] : groups) {
    group.names.removeDuplicates();
    sources.push_back(
        {group.names.join(", ").toStdString(), date, joinStreams(std::move(group.streams))});
  }
  return sources;
}

void ArchiveDialog::assignClasses() {
  const auto failure = failureOf([this] {
    std::vector<io::FeatureStream> streams;
    for (const archive::IndexSource& source : sources()) streams.push_back(source.stream);
    mTypeReader->run(
        tr("Reading the types"),
        [stream = joinStreams(streams)](const Progress& progress) {
          return stream([](Feature<LonLatSpace>&&) {}, progress);
        },
        [this](const io::ReadReport& report) {
          auto* dialog = new TypeDialog(report.unknown_types, this);
          dialog->setAttribute(Qt::WA_DeleteOnClose);
          dialog->open();
        });
  });
  if (failure) mNote->setText(*failure);
}

}  // namespace relocus::ui
