#include "ui/common/archivechooser.h"

#include <qgsapplication.h>
#include <qgssettings.h>

#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QToolButton>
#include <numeric>

#include "ui/common/archivedialog.h"
#include "ui/qgis/convert.h"
#include "ui/qgis/trainer.h"

namespace relocus::ui {
namespace {

const QString kRecentArchives = QStringLiteral("Relocus/recentArchives");

QString describeIndexing(const archive::IndexReport& report) {
  io::ReadReport added;
  for (const archive::IndexReport::Entry& source : report.sources) {
    if (source.added) added += source.read;
  }
  if (added.read == 0) return ArchiveChooser::tr("The archive holds these features already.");
  const QString text = ArchiveChooser::tr("Features added to the archive: %L1.").arg(added.read);
  return (text + ' ' + describeInDock(added.Diagnostics())).trimmed();
}

}  // namespace

ArchiveChooser::ArchiveChooser(QWidget* parent)
    : QWidget(parent), mRecent(new QComboBox), mBuilder(new TaskRunner(this)) {
  setObjectName("archiveChooser");
  mRecent->setObjectName("archive");
  mRecent->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  auto* label = new QLabel(tr("Archive"));
  label->setBuddy(mRecent);
  auto* layout = new QGridLayout(this);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->addWidget(label, 0, 0);
  layout->addWidget(mRecent, 0, 1);
  layout->setColumnStretch(1, 1);
  const auto addButton = [&](const char* name, const QString& text, const QString& tip,
                             void (ArchiveChooser::*slot)()) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(tip);
    layout->addWidget(button, 0, layout->columnCount());
    connect(button, &QToolButton::clicked, this, slot);
    connect(mBuilder, &TaskRunner::busyChanged, button, &QWidget::setDisabled);
    return button;
  };
  addButton("openArchive", tr("Open…"), tr("Open an archive's folder"), &ArchiveChooser::browse);
  QToolButton* builder = addButton("buildArchive", tr("Build…"),
                                   tr("Build an archive from the project's layers, or add to one"),
                                   &ArchiveChooser::build);
  builder->setPopupMode(QToolButton::MenuButtonPopup);
  builder->setMenu(new QMenu(builder));
  QAction* tune =
      builder->menu()->addAction(tr("Fine-Tune on This Archive…"), this, &ArchiveChooser::fineTune);
  tune->setObjectName("fineTune");
  tune->setEnabled(false);
  connect(this, &ArchiveChooser::archiveChanged, tune,
          [this, tune] { tune->setEnabled(mArchive.has_value()); });
  layout->addWidget(new TaskBar(mBuilder), 1, 0, 1, -1);

  connect(mBuilder, &TaskRunner::failed, this, &ArchiveChooser::failed);
  connect(mRecent, qOverload<int>(&QComboBox::activated), this,
          [this] { setPath(mRecent->currentData().toString()); });
  listRecent();
}

void ArchiveChooser::setPath(const QString& path) {
  mPath = path;
  mArchive.reset();
  const auto failure = mPath.isEmpty()
                           ? std::nullopt
                           : failureOf([&] { mArchive = archive::Archive::Open(toPath(mPath)); });
  if (mArchive) {
    mPath = QDir(fromPath(mArchive->Folder())).absolutePath();
    QStringList recent = QgsSettings().value(kRecentArchives).toStringList();
    recent.removeAll(mPath);
    recent.prepend(mPath);
    QgsSettings().setValue(kRecentArchives, QStringList(recent.mid(0, 8)));
  }
  listRecent();
  if (failure) emit failed(*failure);
  emit archiveChanged();
}

void ArchiveChooser::listRecent() {
  mRecent->clear();
  if (!mArchive) mRecent->addItem(tr("None yet: open or build one"));
  for (const QString& path : QgsSettings().value(kRecentArchives).toStringList()) {
    mRecent->addItem(QDir(path).dirName(), path);
    mRecent->setItemData(mRecent->count() - 1, plainTooltip(QDir::toNativeSeparators(path)),
                         Qt::ToolTipRole);
  }
  mRecent->setToolTip(plainTooltip(
      mArchive ? summary()
               : tr("An archive is an index of vector maps, in which Relocus searches.")));
}

QString ArchiveChooser::summary() const {
  constexpr int kMaxLines = 15;
  QStringList lines = {QDir::toNativeSeparators(mPath)};
  for (const archive::SourceInfo& source : mArchive->Sources()) {
    const std::size_t count = std::reduce(source.class_counts.begin(), source.class_counts.end());
    lines << tr("%1 (features: %2)")
                 .arg(toQString(source.name), locale().toString(static_cast<qulonglong>(count)));
  }
  return lines.mid(0, kMaxLines).join('\n') + (lines.size() > kMaxLines ? "\n…" : "");
}

void ArchiveChooser::browse() {
  const QString folder =
      QFileDialog::getExistingDirectory(this, tr("Open an Archive's Folder"), mPath);
  if (!folder.isEmpty()) setPath(folder);
}

void ArchiveChooser::build() {
  auto* dialog = new ArchiveDialog(mArchive ? mPath : QString(), this);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  connect(dialog, &QDialog::accepted, this, [this, dialog] {
    const auto failure = failureOf([&] {
      const QString folder = dialog->folder();
      mBuilder->run(
          tr("Building the archive"),
          [folder, sources = dialog->sources()](const Progress& progress) {
            return archive::AddToArchive(toPath(folder), sources, progress);
          },
          [this, folder](const archive::IndexReport& report) {
            setPath(folder);
            emit built(describeIndexing(report));
          });
    });
    if (failure) emit failed(*failure);
  });
  dialog->open();
}

void ArchiveChooser::fineTune() {
  const QString question =
      tr("Relocus will train its search on this archive's own maps, and index them anew if that "
         "helps. "
         "It takes about a minute, and longer for a large archive. Go on?");
  if (QMessageBox::question(this, tr("Fine-Tune"), question) != QMessageBox::Yes || !mArchive)
    return;
  mBuilder->run(
      tr("Fine-tuning"),
      [folder = mPath](const Progress& progress) { return fineTuneArchive(folder, progress); },
      [this, folder = mPath](const jobs::FineTuningReport& result) {
        setPath(folder);
        emit built(result.IsBetter()
                       ? tr("Fine-tuned: recall on simulated tracings rose from %L1 to %L2.")
                             .arg(result.before, 0, 'f', 3)
                             .arg(result.after, 0, 'f', 3)
                       : tr("Fine-tuning did not help, so the archive is unchanged."));
      });
}

}  // namespace relocus::ui
