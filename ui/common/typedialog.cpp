#include "ui/common/typedialog.h"

#include <qgsproject.h>

#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>

#include <QJsonObject>
#include <QLabel>
#include <QTableWidget>
#include <QVBoxLayout>

#include "ui/qgis/convert.h"

namespace relocus::ui {
namespace {

constexpr int kMaxTypes = 200;

}  // namespace

TypeDialog::TypeDialog(const std::map<std::string, std::size_t>& unknownTypes, QWidget* parent)
    : QDialog(parent), mTable(new QTableWidget(0, 3)) {
  setWindowTitle(tr("Assign Classes"));
  setObjectName("typeDialog");
  mTable->setHorizontalHeaderLabels({tr("Type value"), tr("Features"), tr("Class")});
  mTable->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
  mTable->verticalHeader()->hide();
  mTable->setEditTriggers(QAbstractItemView::NoEditTriggers);
  mTable->setTabKeyNavigation(false);

  const QJsonObject assigned = assignedTypes(QgsProject::instance());
  std::vector<std::pair<std::string, std::size_t>> types(unknownTypes.begin(), unknownTypes.end());
  std::ranges::stable_sort(types, std::greater(), [](const auto& type) { return type.second; });
  for (const auto& [type, count] : types) {
    if (type.empty() || assigned.contains(toQString(type)) || mTable->rowCount() == kMaxTypes)
      continue;
    addRow(toQString(type), locale().toString(static_cast<qulonglong>(count)), {});
  }
  for (auto type = assigned.begin(); type != assigned.end(); ++type)
    addRow(type.key(), {}, type.value().toString());

  auto* help = new QLabel(
      tr("Say what these type values stand for. Your choices are saved with the project."));
  help->setWordWrap(true);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  connect(buttons, &QDialogButtonBox::accepted, this, &TypeDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &TypeDialog::reject);
  auto* layout = new QVBoxLayout(this);
  layout->addWidget(help);
  layout->addWidget(mTable);
  layout->addWidget(buttons);
  resize(520, 380);
}

void TypeDialog::addRow(const QString& type, const QString& count, const QString& className) {
  auto* classes = new QComboBox;
  for (int i = 1; i < kFeatureClassCount; ++i) {
    const auto featureClass = static_cast<FeatureClass>(i);
    classes->addItem(classLabel(featureClass), toQString(ClassName(featureClass)));
  }
  classes->model()->sort(0);
  classes->insertItem(0, classLabel(FeatureClass::kUnknown));
  classes->setCurrentIndex(std::max(0, classes->findData(className)));

  const int row = mTable->rowCount();
  mTable->insertRow(row);
  mTable->setItem(row, 0, new QTableWidgetItem(type));
  mTable->setItem(row, 1, new QTableWidgetItem(count));
  mTable->setCellWidget(row, 2, classes);
}

void TypeDialog::accept() {
  QJsonObject types;
  for (int row = 0; row < mTable->rowCount(); ++row) {
    const QString className =
        qobject_cast<QComboBox*>(mTable->cellWidget(row, 2))->currentData().toString();
    if (!className.isEmpty()) types[mTable->item(row, 0)->text()] = className;
  }
  assignTypes(QgsProject::instance(), types);
  QDialog::accept();
}

}  // namespace relocus::ui
