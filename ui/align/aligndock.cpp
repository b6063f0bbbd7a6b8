#include "ui/align/aligndock.h"

#include <qgsmapcanvas.h>
#include <qgsproject.h>
#include <QCheckBox>
#include <QDialog>
#include <QDir>
#include <QDockWidget>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QFileDialog>
#include <QFileInfo>
#include <QJsonObject>
#include <QKeyEvent>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QTabWidget>
#include <QUndoStack>

#include <qgsfileutils.h>

#include "core/jobs/align_job.h"
#include "core/sketch/outputs.h"
#include "ui/align/alignform.h"
#include "ui/align/alignsample.h"
#include "ui/align/matchoverlay.h"
#include "ui/align/sketchview.h"
#include "ui/common/typedialog.h"
#include "ui/qgis/convert.h"
#include "ui/qgis/resultlayers.h"
#include "ui/trace/scanoverlay.h"
#include "ui/trace/scanpane.h"

namespace relocus::ui {
namespace {

using ResultPointer = std::shared_ptr<const AlignResult>;

}  // namespace

void AlignDock::connectParts() {
  connect(mAlign, &QPushButton::clicked, this, [this] {
    mForm->takeExtent();
    align(true);
  });
  connect(mSave, &QPushButton::clicked, this, &AlignDock::save);
  connect(mPreview, &QCheckBox::toggled, this, &AlignDock::showOnMap);
  connect(this, &QDockWidget::visibilityChanged, this, &AlignDock::showOnMap);
  connect(mPages, &QTabWidget::currentChanged, this, &AlignDock::showOnMap);
  connect(mForm, &AlignForm::changed, this, &AlignDock::followInputs);
  connect(mForm, &AlignForm::changed, this, &AlignDock::stateChanged);
  connect(mForm, &AlignForm::typesRequested, this, &AlignDock::assignTypes);
  connect(mPhoto->image()->opener(), &TaskRunner::failed, this, &Dock::showError);
  connect(mPhoto->image(), &ScanImage::opened, this, &AlignDock::showOnMap);
  connect(mPhoto->marks(), &MarkModel::changed, this, &AlignDock::stateChanged);
  connect(mReview, &AlignReview::resultChanged, this, &AlignDock::showResult);
  connect(mReview, &AlignReview::focusChanged, this, &AlignDock::showHint);
  connect(mReview, &AlignReview::choicesChanged, this, &AlignDock::solveAgain);
  for (TaskRunner* runner : {mRunner, mSolver})
    connect(runner, &TaskRunner::busyChanged, this, &AlignDock::showHint);
  // The undo keys work where the focus is.
  connect(mTool, &MatchTool::clicked, this, [this] { mView->setFocus(); });
}

void AlignDock::followInputs() {
  const bool isDrawn = mForm->source() == AlignForm::Source::Photo;
  const QString path = mForm->photoPath();
  const bool isNew =
      path != mPhoto->image()->path() && (path.isEmpty() || QFileInfo(path).isFile());
  if (isNew) mPhoto->image()->open(path);
  mPages->setTabVisible(DrawPage, isDrawn && !mPhoto->image()->path().isEmpty());
  if (isNew && isDrawn && !path.isEmpty()) mPages->setCurrentIndex(DrawPage);
}

void AlignDock::align(bool zooms) {
  attempt([&] {
    const AlignForm::Loader load = mForm->loader(mPhoto->marks()->scene());
    if (const QString key = mForm->sketchKey();
        std::exchange(mSketchKey, key) != key && mReview->choices() != sketch::Choices()) {
      mReview->resetChoices({});
      mUndoStack->clear();
    }
    mSolver->cancel();
    mOptions = mForm->options();
    mIsAligned = true;
    stateChanged();
    const sketch::Choices choices = mReview->choices();
    mRunner->run(
        tr("Aligning"),
        [load, choices, options = mOptions](const Progress& progress) {
          return std::make_shared<const AlignResult>(load(progress.Step(0, 0.3)), options, choices,
                                                     progress.Step(0.3, 1));
        },
        [this, zooms, choices, shownCrs = mForm->mapCrs()](const ResultPointer& result) {
          const io::Crs& crs = result->session->Map().crs;
          mOverlay->setCrs(crs.IsSet() ? toQgsCrs(crs) : shownCrs);
          mReview->setResult(result);
          mPages->setCurrentIndex(MatchesPage);
          if (zooms) {
            for (const Diagnostic& warning : jobs::DiagnosticsOf(*result->session))
              showWarning(describeInDock(warning));
            mPreview->setChecked(true);
            mOverlay->zoomToMatches();
          }
          if (choices != mReview->choices()) solveAgain();
        });
  });
}

void AlignDock::solveAgain() {
  stateChanged();
  if (!mReview->result() || mRunner->isBusy()) return;
  mSolver->run(
      tr("Aligning"),
      [session = mReview->result()->session, options = mOptions,
       choices = mReview->choices()](const Progress& progress) {
        return std::make_shared<const AlignResult>(session, options, choices, progress);
      },
      [this](const ResultPointer& result) {
        const Box<MapSpace> before = Bounds(mReview->result()->bent);
        mReview->setResult(result);
        if (!before.Contains(Bounds(result->bent).Centre())) mOverlay->zoomToMatches();
      });
}

void AlignDock::showResult() {
  const ResultPointer& result = mReview->result();
  mPages->setTabEnabled(MatchesPage, result != nullptr);
  mPreview->setVisible(result != nullptr);
  mSummary->setText(result ? toQString(sketch::Summary(result->alignment)) : QString());
  QFont font = mSummary->font();
  font.setBold(result && !result->isPlaced());
  mSummary->setFont(font);
  showHint();
  showOnMap();
}

void AlignDock::showHint() {
  const bool isBusy = mSolver->isBusy() || mRunner->isBusy();
  mSave->setEnabled(mReview->result() && mReview->result()->isPlaced() && !isBusy);
  mSave->setToolTip(mSave->isEnabled()
                        ? tr("Save the bent sketch and the matches, and add them to the project")
                        : tr("The sketch can be saved once it has one place on the map."));
  if (isBusy) {
    mHint->setText(tr("Aligning…"));
  } else if (mReview->isPinning()) {
    mHint->setText(tr("Click the counterpart of %1 on the map to pin the pair. Shift adds another; "
                      "Esc cancels.")
                       .arg(mReview->sketchCaption(mReview->selected())));
    mToolLoan.setLent(mTool, true);
  } else {
    mHint->setText(
        tr("To correct a match, click the feature here, then its counterpart on the map."));
  }
}

void AlignDock::showOnMap() {
  if (!mOverlay) return;
  const ResultPointer& result = mReview->result();
  const bool isShown = result && isVisible();
  mOverlay->setVisible(isShown);
  mOverlay->setShowsBent(mPreview->isChecked());
  mToolLoan.setLent(mTool, isShown && mPages->currentIndex() == MatchesPage);

  ScanOverlay::Mapping mapping;
  const std::shared_ptr<const image::Scan> scan = mPhoto->image()->scan();
  if (isShown && scan && result->bend && mPreview->isChecked()) {
    // A photo that does not fit the sketch is reported when it is saved.
    failureOf([&] {
      const Box<DrawingSpace> paper = sketch::PaperOf(result->session->Sketch(), *scan);
      mapping = result->bend->MappingOf(paper, scan->Bounds().Size()).map_from_pixel;
    });
  }
  mPhotoOverlay->setMapping(mapping, mOverlay->crs());
}

void AlignDock::save() {
  const QString suggestion =
      QDir(QgsProject::instance()->homePath()).filePath(tr("aligned sketch") + ".gpkg");
  const QString chosen = QFileDialog::getSaveFileName(this, tr("Save the Aligned Sketch"),
                                                      suggestion, tr("GeoPackage") + " (*.gpkg)");
  const ResultPointer result = mReview->result();
  if (chosen.isEmpty() || !result) return;
  const QString path = QgsFileUtils::ensureFileNameHasExtension(chosen, {"gpkg"});
  const QString photoPath =
      mPhoto->image()->scan() ? QgsFileUtils::uniquePath(path.chopped(4) + "tif") : QString();
  // The dialog has only asked about the name as it was typed.
  const jobs::AlignOutputs outputs{
      .layers = toPath(path),
      .warped_scan = toPath(photoPath),
      .scan = toPath(mPhoto->image()->path()),
      .policy = {path == chosen ? io::IfExists::kReplace : io::IfExists::kFail,
                 mForm->inputFiles()}};
  removeResultLayers(path);
  mWriter->run(
      tr("Saving"),
      [result, outputs](const Progress& progress) {
        jobs::WriteAlignOutputs({result->session, result->alignment}, outputs, progress);
      },
      [this, path, photoPath] {
        addResultLayers(path, photoPath);
        mPreview->setChecked(false);
        showSuccess(tr("The aligned sketch is saved in %1.").arg(QDir::toNativeSeparators(path)));
      });
}

void AlignDock::assignTypes() {
  io::ReadReport met;
  if (mReview->result()) {
    met += mReview->result()->session->Sketch().report;
    met += mReview->result()->session->Map().report;
  }
  if (TypeDialog(met.unknown_types, this).exec() == QDialog::Accepted && mReview->result())
    align(false);
}

void AlignDock::trySample() {
  attempt([&] {
    const AlignSample sample = addAlignSample();
    mForm->useLayers(sample.sketchIds, sample.mapIds);
    align(true);
  });
}

QJsonObject AlignDock::saveState() const {
  return {{"inputs", mForm->toJson()},
          {"marks", mPhoto->marks()->toJson()},
          {"choices", choicesToJson(mReview->choices())},
          {"aligned", mIsAligned}};
}

void AlignDock::restoreState(const QJsonObject& state, int /*version*/) {
  mRunner->cancel();
  mSolver->cancel();
  mReview->setResult(nullptr);
  mPages->setCurrentIndex(InputsPage);
  mForm->fromJson(state["inputs"].toObject());
  mPhoto->marks()->reset(MarkModel::fromJson(state["marks"].toArray()));
  mReview->resetChoices(choicesFromJson(state["choices"].toObject()));
  mUndoStack->clear();
  mSketchKey = mForm->sketchKey();
  mIsAligned = state["aligned"].toBool();
  if (mIsAligned) align(false);
}

void AlignDock::keyPressEvent(QKeyEvent* event) {
  if (event->key() != Qt::Key_Escape) return Dock::keyPressEvent(event);
  mReview->select(-1, false);
}

void AlignDock::dragEnterEvent(QDragEnterEvent* event) {
  const QString path = event->mimeData()->urls().value(0).toLocalFile();
  event->setAccepted(path.endsWith(".svg", Qt::CaseInsensitive) ||
                     image::HasScanExtension(toPath(path)));
}

void AlignDock::dropEvent(QDropEvent* event) {
  mPages->setCurrentIndex(InputsPage);
  mForm->useFile(event->mimeData()->urls().value(0).toLocalFile());
  event->accept();
}

}  // namespace relocus::ui
