#include "ui/areas/trainpage.h"

#include <qgsfilewidget.h>

#include <QtWidgets>

#include "ui/areas/graphspage.h"
#include "ui/common/widgets.h"
#include "ui/qgis/palette.h"

namespace relocus::ui {
namespace {

io::FeatureStream streamOfMap(const std::shared_ptr<LazyMap>& map) {
  return [map](const FeatureSink<LonLatSpace>& sink, const Progress& progress) {
    for (Feature<LonLatSpace> feature : map->get(progress).Features()) sink(std::move(feature));
    return io::ReadReport();
  };
}

}  // namespace

CurvePlot::CurvePlot(const QString& title, const QColor& color) : mColor(color) {
  setAccessibleName(title);
  setMinimumHeight(90);
}

void CurvePlot::reset(int epochs) {
  mEpochs = epochs;
  mValues.clear();
  update();
}

void CurvePlot::append(double value) {
  mValues.push_back(value);
  update();
}

void CurvePlot::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const int line = fontMetrics().height();
  const QRectF plot =
      rect().adjusted(fontMetrics().horizontalAdvance("00.00"), line + 2, -6, -line);
  const QRectF yLabels(0, plot.top(), plot.left() - 4, plot.height());
  const QRectF xLabels(plot.left(), plot.bottom(), plot.width(), line);
  const double top =
      mValues.empty() ? 1 : std::max(0.1, std::ceil(10 * std::ranges::max(mValues)) / 10);
  painter.fillRect(plot, palette().base());
  painter.drawText(QPointF(plot.left(), fontMetrics().ascent()), accessibleName());
  painter.drawText(yLabels, Qt::AlignRight | Qt::AlignTop, locale().toString(top, 'f', 1));
  painter.drawText(yLabels, Qt::AlignRight | Qt::AlignBottom, locale().toString(0));
  painter.drawText(xLabels, Qt::AlignLeft, locale().toString(1));
  painter.drawText(xLabels, Qt::AlignHCenter, tr("Epoch"));
  painter.drawText(xLabels, Qt::AlignRight, locale().toString(mEpochs));
  QPolygonF curve;
  for (const double value : mValues) {
    const double along = static_cast<double>(curve.size()) / std::max(1, mEpochs - 1);
    curve << QPointF(plot.left() + along * plot.width(),
                     plot.bottom() - value / top * plot.height());
  }
  painter.setPen(QPen(mColor, 2));
  painter.drawPolyline(curve);
  painter.setPen(QPen(mColor, 5, Qt::SolidLine, Qt::RoundCap));
  painter.drawPoints(curve);
}

TrainPage::TrainPage(GraphsPage* graphs, TaskRunner* runner)
    : mGraphs(graphs),
      mRunner(runner),
      mNetwork(new ChoiceBox<jobs::TrainedNetwork>(jobs::kTrainedNetworkChoices)),
      mEpochs(new QSpinBox),
      mOutput(new QgsFileWidget),
      mStatus(
          new QLabel(tr("The built-in model needs no training. To suit a model to your own maps, "
                        "choose their layers under Graphs, at one date or two, and press Train."))),
      mLoss(new CurvePlot(tr("Loss (lower is better)"), colors::kVermilion)),
      mMap(new CurvePlot(tr("map@5 on zones set aside (higher is better)"), colors::kBlue)) {
  mNetwork->setObjectName("areasNetwork");
  mEpochs->setObjectName("areasEpochs");
  mEpochs->setRange(1, 1000);
  const auto proposeEpochs = [this] {
    mEpochs->setValue(jobs::TrainingOptions::For(mNetwork->value()).epochs);
  };
  proposeEpochs();
  connect(mNetwork, qOverload<int>(&QComboBox::currentIndexChanged), this, proposeEpochs);
  mOutput->setObjectName("areasModelOutput");
  mOutput->setStorageMode(QgsFileWidget::SaveFile);
  mOutput->setConfirmOverwrite(false);
  mOutput->setFilter(tr("Models (*.model)"));
  mStatus->setObjectName("areasTrainingStatus");
  mStatus->setWordWrap(true);
  mStart = makeButton("areasTrain", tr("Train"), this, [this] { start(false); });
  mResume = makeButton("areasResume", tr("Resume"), this, [this] { start(true); });
  mStop = makeButton("areasStop", tr("Stop"), this, [this] {
    ++mRun;
    mRunner->cancel();
    mStatus->setText(tr("Stopped. Resume carries on from the last whole epoch."));
  });

  auto* form = new QFormLayout;
  form->addRow(tr("Network"), mNetwork);
  form->addRow(tr("Epochs"), mEpochs);
  form->addRow(tr("Save as"), mOutput);
  auto* buttons = new QHBoxLayout;
  for (QPushButton* button : {mStart, mResume, mStop}) buttons->addWidget(button);
  auto* layout = new QVBoxLayout(this);
  layout->addLayout(form);
  layout->addLayout(buttons);
  layout->addWidget(mStatus);
  layout->addWidget(mLoss, 1);
  layout->addWidget(mMap, 1);

  connect(runner, &TaskRunner::busyChanged, this, &TrainPage::updateButtons);
  connect(runner, &TaskRunner::failed, mStatus, &QLabel::clear);
  connect(mOutput, &QgsFileWidget::fileChanged, this, &TrainPage::updateButtons);
  mLoss->reset(mEpochs->value());
  mMap->reset(mEpochs->value());
  updateButtons();
}

TrainingRequest TrainPage::makeRequest() const {
  return {.network = mNetwork->value(),
          .graph = mGraphs->graphOptions(),
          .epochs = mEpochs->value(),
          .output = mOutput->filePath()};
}

void TrainPage::updateButtons() {
  mStart->setEnabled(!mRunner->isBusy());
  mResume->setEnabled(!mRunner->isBusy() && makeRequest().hasCheckpoint());
  mStop->setEnabled(mRunner->isBusy());
}

void TrainPage::start(bool resume) {
  if (mOutput->filePath().isEmpty()) {
    mOutput->setFilePath(QFileDialog::getSaveFileName(
        this, tr("Save the Model"), QStringLiteral("areas.model"), mOutput->filter(), nullptr,
        QFileDialog::DontConfirmOverwrite));
  }
  TrainingRequest request = makeRequest();
  if (request.output.isEmpty()) return;
  request.resume = resume;
  if (QFileInfo::exists(request.output) || (!resume && request.hasCheckpoint())) {
    const auto answer = QMessageBox::question(
        this, tr("Train"), tr("A file or a stopped run of that name exists. Replace it?"));
    if (answer != QMessageBox::Yes) return;
    request.policy = projectPolicy(io::IfExists::kReplace);
  }
  if (const auto failure = failureOf([&] { run(std::move(request)); })) emit failed(*failure);
}

void TrainPage::run(TrainingRequest request) {
  request.dates = {streamOfMap(mGraphs->firstMap())};
  if (const auto other = mGraphs->date(1)->map()) request.dates.push_back(streamOfMap(other));
  mLoss->reset(mEpochs->value());
  mMap->reset(mEpochs->value());
  mStatus->setText(tr("Reading the layers…"));
  const auto onEpoch = [page = QPointer(this), number = ++mRun](const jobs::EpochReport& epoch) {
    QMetaObject::invokeMethod(qApp, [page, number, epoch] {
      if (page && page->mRun == number) page->showEpoch(epoch);
    });
  };
  const auto work = [request, onEpoch](const Progress& progress) {
    return runTraining(request, progress, onEpoch);
  };
  mRunner->run(
      tr("Training a model"), work,
      [this, path = request.output](const jobs::TrainingReport& report) {
        mStatus->setText(
            tr("Saved the model of epoch %1, with map@5 %L2. It is now chosen under Similar Areas.")
                .arg(report.best.epoch)
                .arg(report.best.validation_map, 0, 'f', 3));
        emit trained(path);
      });
}

void TrainPage::showEpoch(const jobs::EpochReport& epoch) {
  mLoss->append(epoch.loss);
  mMap->append(epoch.validation_map);
  mStatus->setText(tr("Epoch %1: loss %L2, map@5 %L3")
                       .arg(epoch.epoch)
                       .arg(epoch.loss, 0, 'f', 3)
                       .arg(epoch.validation_map, 0, 'f', 3));
}

}  // namespace relocus::ui
