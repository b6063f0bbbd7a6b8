#include "ui/locate/pointspanel.h"

#include <qgsapplication.h>

#include <QAbstractTableModel>
#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QSortFilterProxyModel>
#include <QTableView>
#include <QTimer>
#include <QToolButton>
#include <QVBoxLayout>

#include "ui/common/widgets.h"
#include "ui/locate/pointtools.h"
#include "ui/qgis/convert.h"
#include "ui/qgis/palette.h"

namespace relocus::ui {

class PointsPanel::Model : public QAbstractTableModel {
 public:
  enum Column { Number, Residual, HeldOut, Note, ColumnCount };
  static constexpr int kSortRole = Qt::UserRole;

  Model(Placement* placement, QObject* parent)
      : QAbstractTableModel(parent), mPlacement(placement) {}

  void refresh() {
    if (mRows == std::ssize(mPlacement->points())) {
      if (mRows > 0) emit dataChanged(index(0, 0), index(mRows - 1, ColumnCount - 1));
      return;
    }
    beginResetModel();
    mRows = static_cast<int>(mPlacement->points().size());
    endResetModel();
  }

  int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : mRows; }
  int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }

  Qt::ItemFlags flags(const QModelIndex& index) const override {
    return QAbstractTableModel::flags(index) |
           (index.column() == Number ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
  }

  QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
    if (orientation != Qt::Horizontal) return {};
    if (role == Qt::ToolTipRole && section == HeldOut)
      return PointsPanel::tr("By how much a fit to the other points misses this one");
    if (role == Qt::ToolTipRole && section == Residual) {
      return PointsPanel::
          tr("By how much the fit misses this point. The arrows on the map are %1 times as long.")
              .arg(PlacementItem::kArrowFactor);
    }
    const QStringList titles = {PointsPanel::tr("Point"), PointsPanel::tr("Residual (m)"),
                                PointsPanel::tr("Leave-one-out (m)"), PointsPanel::tr("Note")};
    return role == Qt::DisplayRole ? titles[section] : QVariant();
  }

  QVariant data(const QModelIndex& index, int role) const override {
    if (index.row() >= std::ssize(mPlacement->points())) return {};
    const bool isEnabled = mPlacement->points()[index.row()].enabled;
    const georef::PointError* error = mPlacement->errorOf(index.row());
    const bool conflicts = error != nullptr && error->conflicts;
    if (role == Qt::CheckStateRole && index.column() == Number)
      return isEnabled ? Qt::Checked : Qt::Unchecked;
    if (role == Qt::BackgroundRole && conflicts) return colors::withAlpha(colors::kBad, 90);
    if (role != Qt::DisplayRole && role != kSortRole) return {};
    if (index.column() == Number) return index.row() + 1;
    if (index.column() == Note)
      return conflicts   ? PointsPanel::tr("Conflicts")
             : isEnabled ? QString()
                         : PointsPanel::tr("Disabled");
    if (error == nullptr) return {};
    const std::optional<double> metres =
        index.column() == Residual ? error->residual_m : error->held_out_m;
    if (!metres) return {};
    return role == kSortRole ? QVariant(*metres) : QLocale().toString(*metres, 'f', 2);
  }

  bool setData(const QModelIndex& index, const QVariant& value, int role) override {
    if (role != Qt::CheckStateRole) return false;
    const bool isEnabled = value.toInt() == Qt::Checked;
    mPlacement->edit(isEnabled ? PointsPanel::tr("Enable point") : PointsPanel::tr("Disable point"),
                     [&](Placement::State& state) {
                       state.place.points.points[index.row()].enabled = isEnabled;
                     });
    return true;
  }

 private:
  Placement* mPlacement;
  int mRows = 0;
};

PointsPanel::PointsPanel(Placement* placement, QWidget* parent)
    : QWidget(parent),
      mPlacement(placement),
      mModel(new Model(placement, this)),
      mTable(new QTableView),
      mFitBox(new ChoiceBox<std::optional<fit::TransformModel>>(fit::kModelChoices)),
      mQuality(makeTextLabel("quality")) {
  auto* sorted = new QSortFilterProxyModel(this);
  sorted->setSourceModel(mModel);
  sorted->setSortRole(Model::kSortRole);
  mTable->setObjectName("points");
  mTable->setModel(sorted);
  mTable->setSortingEnabled(true);
  mTable->sortByColumn(Model::Number, Qt::AscendingOrder);
  mTable->setSelectionBehavior(QAbstractItemView::SelectRows);
  mTable->setSelectionMode(QAbstractItemView::SingleSelection);
  mTable->setTabKeyNavigation(false);
  mTable->verticalHeader()->hide();
  mTable->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
  mTable->resizeColumnsToContents();
  mTable->horizontalHeader()->setStretchLastSection(true);

  mFitBox->setObjectName("fit");
  mFitBox->setToolTip(tr("Automatic takes the simplest fit that the leave-one-out error supports"));
  mFitBox->setAccessibleName(tr("Fit"));

  auto* remove = new QToolButton;
  remove->setIcon(QgsApplication::getThemeIcon("/mActionDeleteSelected.svg"));
  remove->setToolTip(tr("Delete the Point (Del)"));
  auto* import = new QToolButton;
  import->setObjectName("importPoints");
  import->setText(tr("Import…"));
  import->setToolTip(tr("Read a .points file of QGIS's Georeferencer"));

  auto* top = new QHBoxLayout;
  top->addWidget(mFitBox, 1);
  top->addWidget(remove);
  top->addWidget(import);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(4, 4, 4, 4);
  layout->setSpacing(2);
  layout->addLayout(top);
  layout->addWidget(mQuality);
  layout->addWidget(mTable, 1);

  connect(placement, &Placement::changed, this, &PointsPanel::showFit);
  connect(placement, &Placement::focusChanged, this, &PointsPanel::showSelection);
  connect(import, &QToolButton::clicked, this, &PointsPanel::importRequested);
  connect(remove, &QToolButton::clicked, this,
          [this] { handlePointKey(*mPlacement, Qt::Key_Delete); });
  connect(mTable->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          [this, sorted](const QItemSelection& selection) {
            if (!selection.isEmpty())
              mPlacement->select(sorted->mapToSource(selection.indexes().first()).row());
          });
  connect(mFitBox, qOverload<int>(&QComboBox::activated), this, [this] {
    mPlacement->edit(tr("Change fit"),
                     [this](Placement::State& state) { state.model = mFitBox->value(); });
  });
  showFit();
}

void PointsPanel::showFit() {
  mModel->refresh();
  showSelection();
  mFitBox->setValue(mPlacement->state().model);
  QStringList lines;
  if (const georef::Georeference* fit = mPlacement->fit()) {
    const QString name = mFitBox->textOf(fit->Model());
    const QString residual = locale().toString(fit->RmsMetres(), 'f', 2);
    const std::optional<double> heldOut = fit->HeldOutRmsMetres();
    lines << (heldOut ? tr("%1: residual %2 m, leave-one-out error %3 m.")
                            .arg(name, residual, locale().toString(*heldOut, 'f', 2))
                      : tr("%1: add points, so that the fit can be checked.").arg(name));
  } else if (mPlacement->points().empty()) {
    lines << tr(
        "No points yet. Choose a place, import points, or click a spot on the scan and then on the "
        "map.");
  }
  const QStringList warnings = mPlacement->warnings();
  for (const QString& warning : warnings.mid(0, 2)) lines << QStringLiteral("⚠ ") + warning;
  mQuality->setText(lines.join(' '));
  mQuality->setToolTip(warnings.isEmpty() ? QString() : plainTooltip(warnings.join('\n')));
}

void PointsPanel::showSelection() {
  const QModelIndex row = static_cast<QSortFilterProxyModel*>(mTable->model())
                              ->mapFromSource(mModel->index(mPlacement->selected(), 0));
  if (!row.isValid()) {
    mTable->clearSelection();
  } else if (!mTable->selectionModel()->isSelected(row)) {
    mTable->setCurrentIndex(row);
    // The text above may yet grow, and shorten the table.
    QTimer::singleShot(0, mTable, [this] { mTable->scrollTo(mTable->currentIndex()); });
  }
}

void PointsPanel::keyPressEvent(QKeyEvent* event) {
  event->setAccepted(handlePointKey(*mPlacement, event->key()));
}

}  // namespace relocus::ui
