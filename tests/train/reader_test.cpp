#include "core/base/installation.h"
#include "core/nn/conv_network.h"
#include "core/train/reader/conv_module.h"
#include "core/train/reader/reader_training.h"
#include "core/train/torch_support.h"
#include "tests/support/pictures.h"
#include "tests/support/support.h"

using namespace relocus;
using namespace relocus::test;

class ReaderTrainingTest : public QObject {
  Q_OBJECT

  Scratch scratch_;
  archive::Archive town_ =
      ArchiveOf(scratch_ / "town", {SourceAt("town", kTownMiddle, TownOnGround(1))});

 private slots:
  void LibTorchAndOneDnnAgree() {
    sim::Dice dice(1);
    const image::ByteRaster grey =
        sim::MakePracticePicture(town_, ViewOfTown({}, {192, 128}, 1, 1), {}, dice).grey;
    for (const Choice<read::Network>& choice : read::kNetworkChoices) {
      const nn::TensorFile file =
          nn::TensorFile::Read(ResourcePath("models/reader") / (std::string(choice.key) + ".model"),
                               read::kNetworkFileKind, 1);
      const nn::ConvArchitecture architecture = read::ArchitectureOf(choice.value);
      const image::FloatRaster input = read::NetworkInput(choice.value, grey);
      train::ConvModule module(architecture);
      train::LoadTensors(module, file);
      module.eval();
      const torch::Tensor expected =
          module
              .Forward(torch::from_blob(input.data, {1, 1, input.rows, input.cols}, torch::kFloat))
              .flatten();
      const torch::Tensor got =
          at::tensor(nn::ConvNetwork(architecture, file)
                         .Run({input[0], input.total()}, input.cols, input.rows));
      // bfloat16 keeps 8 bits.
      QVERIFY(((got - expected).norm() / expected.norm()).item<double>() < 0.02);
      QVERIFY(expected.std().item<double>() > 0.3);
    }
  }

  void TrainingLowersTheLoss() {
    const auto train = [&](int steps, std::optional<nn::TensorFile> start, double rate) {
      train::ReaderCheckpoint last;
      train::TrainReader(town_, {}, {read::Network::kPlan, std::move(start), steps, rate}, {},
                         [&](const train::ReaderCheckpoint& checkpoint) { last = checkpoint; });
      return last;
    };
    // Both measure the same batch.
    const double before = train(1, std::nullopt, 0).loss;
    QVERIFY(train(1, train(12, std::nullopt, 0.3).file, 0).loss < 0.85 * before);
  }

  void RefusesAFolderWithoutPictures() {
    const std::array folders = {train::LabelledFolder{scratch_ / "town"}};
    VERIFY_ERROR(train::LabelledPictures(folders, false), "has no pictures");
  }

  void CropsOfRealPhotosKeepTheirLabels() {
    SKIP_WITHOUT_SHARED_DATA();
    const std::array folders = {train::LabelledFolder{SharedPath("data/training/openaerialmap"),
                                                      false, 0.5, train::Labels::kRoofs}};
    sim::Dice dice(1);
    const sim::PaintedPicture crop =
        train::LabelledPictures(folders, false).Crop({160, 160}, 1, dice);
    QVERIFY(cv::countNonZero(crop.truth[read::kRoofTheme]) > 200);
    QCOMPARE(crop.weights[read::kRoadTheme], 0.0F);
  }
};

QTEST_GUILESS_MAIN(ReaderTrainingTest)
#include "reader_test.moc"
