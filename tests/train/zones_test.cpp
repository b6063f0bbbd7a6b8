#include <torch/nn/modules/batchnorm.h>
#include <torch/nn/modules/container/sequential.h>

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/train/zone_network.h"
#include "core/train/zone_training.h"
#include "tests/support/support.h"
#include "tests/support/towns.h"

using namespace relocus;

class TrainingTest : public QObject {
  Q_OBJECT

  const test::Scratch scratch_;
  const std::string town_ = test::WriteScene(test::PlacedTown(1), scratch_ / "town.gpkg");
  const std::string old_town_ = test::WriteScene(test::PlacedTown(1, 0, 4), scratch_ / "old.gpkg");
  std::vector<areas::Zone> zones_;

  std::vector<areas::NetworkInput> Inputs(const areas::NetworkOptions& network) const {
    std::vector<areas::NetworkInput> inputs(zones_.size());
    std::ranges::transform(zones_, inputs.begin(), [&](const areas::Zone& zone) {
      return areas::MakeNetworkInput(zone.graph, network);
    });
    return inputs;
  }

  jobs::TrainingOptions SmallGcn(const std::string& name) const {
    jobs::TrainingOptions options = jobs::TrainingOptions::For(jobs::TrainedNetwork::kGcn);
    options.places = {{{town_}, {old_town_}}};
    options.zones.graph.size = 120;
    options.network.dimension = 32;
    options.epochs = 4;
    options.batch_size = 16;
    options.output = scratch_ / name;
    return options;
  }

 private slots:
  void initTestCase() {
    SetThreadCount(1);
    const areas::FeatureMap map = areas::FeatureMap::Read(io::StreamOf({town_}));
    const areas::SiteOptions grid{.method = areas::SiteOptions::Method::kGrid, .min_features = 10};
    zones_ = areas::BuildZones(map.Scenes(), areas::ChooseSites(map, grid, 200), {});
    zones_.resize(8);
  }

  void followsThePapersSizesAndSchedule() {
    const jobs::TrainingOptions paper = jobs::TrainingOptions::For(jobs::TrainedNetwork::kGcn);
    const areas::ZoneModel model = areas::ZoneModel::Untrained(paper.network, {}, 1);
    QCOMPARE(model.Weights().at("convolution1.weight").shape,
             (std::vector<std::int64_t>{512, 128}));
    QCOMPARE(model.Describe(zones_[0].graph).global.size(), 512U);
    VERIFY_NEAR(paper.LearningRate(80), 1e-3, 1e-15);
    VERIFY_NEAR(paper.LearningRate(81), 5e-5, 1e-15);
    VERIFY_NEAR(paper.LearningRate(121), 2.5e-6, 1e-15);
  }

  void agreesWithInferenceWithoutLibTorch() {
    using enum areas::Architecture;
    for (const areas::NetworkOptions& network :
         {areas::NetworkOptions{kRelations, 64}, {kGcn, 64}, {kGcn, 64, true, true}}) {
      train::ZoneNetwork trained(areas::ZoneModel::Untrained(network, {}, 1), false);
      train::Optimizer optimizer(trained, 0);
      const std::vector<areas::NetworkInput> inputs = Inputs(network);
      // After some steps no weight is zero.
      for (int step = 0; step < 3; ++step) optimizer.Descend(trained.Loss(inputs, 0.5), 1e-2);
      const std::vector<float> batched = trained.Embed(inputs);
      const areas::ZoneModel model(network, {}, train::TensorsOf(trained));
      auto expected = batched.begin();
      for (const areas::Zone& zone : zones_) {
        for (const float value : model.Describe(zone.graph).global)
          VERIFY_NEAR(value, *expected++, 1e-3);
      }
    }
  }

  void descendsTheLossOfEquation4() {
    const areas::NetworkOptions network{areas::Architecture::kGcn, 32};
    train::ZoneNetwork trained(areas::ZoneModel::Untrained(network, {}, 1), false);
    train::Optimizer optimizer(trained, 0);
    const std::vector<areas::NetworkInput> inputs = Inputs(network);
    const std::vector<float> rows = trained.Embed(inputs);
    const auto affinity = [&](std::size_t a, std::size_t b) {
      return std::exp(std::inner_product(&rows[32 * a], &rows[32 * a] + 32, &rows[32 * b], 0.0) /
                      0.5);
    };
    double expected = 0;
    for (std::size_t i = 0; i < 8; ++i) {
      double others = -affinity(i, i);
      for (std::size_t k = 0; k < 8; ++k) others += affinity(i, k);
      expected -= std::log(affinity(i, (i + 4) % 8) / others) / 8;
    }
    VERIFY_NEAR(optimizer.Descend(trained.Loss(inputs, 0.5), 3e-3), expected, 1e-4);
    double loss = 0;
    for (int step = 0; step < 150; ++step)
      loss = optimizer.Descend(trained.Loss(inputs, 0.5), 3e-3);
    QVERIFY(loss < 0.6 * expected);
  }

  void resumesANetworkWithBuffers() {
    const auto make = [] {
      return torch::nn::Sequential(torch::nn::Linear(3, 4), torch::nn::BatchNorm1d(4));
    };
    torch::manual_seed(1);
    const torch::Tensor rows = torch::randn({16, 3});
    const auto step = [&](torch::nn::Sequential& network, train::Optimizer& optimizer) {
      optimizer.Descend((network->forward(rows) - rows.sum(1, true)).square().mean(), 0.1);
    };
    torch::nn::Sequential whole = make();
    train::Optimizer optimizer(*whole, 0.01);
    for (int i = 0; i < 3; ++i) step(whole, optimizer);
    nn::TensorFile{"state", 1, "{}", optimizer.State()}.Write(
        scratch_ / "state", nn::Precision::kFloat32, io::IfExists::kFail);

    torch::nn::Sequential resumed = make();
    train::Optimizer resumed_optimizer(*resumed, 0.01);
    resumed_optimizer.Restore(nn::TensorFile::Read(scratch_ / "state", "state", 1));
    step(whole, optimizer);
    step(resumed, resumed_optimizer);
    QVERIFY(resumed_optimizer.State() == optimizer.State());
    QVERIFY(train::TensorsOf(*resumed, "net.").at("net.1.running_var").values[0] != 1);
    VERIFY_ERROR(train::LoadTensors(*resumed, {}), "missing");
  }

  /// Adam's first step moves each parameter by the learning rate.
  void givesALayerItsOwnRate() {
    torch::nn::Sequential network(torch::nn::Linear(1, 1), torch::nn::Linear(1, 1));
    for (const torch::Tensor& parameter : network->parameters()) parameter.detach().fill_(1);
    train::Optimizer(*network, 0, {{"1", 4}}).Descend(network->forward(torch::ones({1})), 0.1);
    VERIFY_NEAR(train::TensorsOf(*network).at("0.weight").values[0], 0.9, 1e-5);
    VERIFY_NEAR(train::TensorsOf(*network).at("1.bias").values[0], 0.6, 1e-5);
  }

  void resumesToTheSameModel() {
    const jobs::TrainingReport whole = train::TrainZoneModel(SmallGcn("whole.model"));
    QCOMPARE(whole.best.validation_map,
             std::ranges::max(whole.epochs, {}, &jobs::EpochReport::validation_map).validation_map);
    VERIFY_ERROR(train::TrainZoneModel(SmallGcn("whole.model")), "exists already");

    jobs::TrainingOptions options = SmallGcn("resumed.model");
    int done = 0;
    bool was_cancelled = false;
    try {
      train::TrainZoneModel(options, {nullptr, [&] { return done == 2; }},
                            [&](const jobs::EpochReport&) { ++done; });
    } catch (const Cancelled&) {
      was_cancelled = true;
    }
    QVERIFY(was_cancelled);
    QVERIFY(!exists(options.output));
    VERIFY_ERROR(train::TrainZoneModel(options), "stopped run");
    options.resume = true;
    jobs::TrainingOptions changed = options;
    changed.zones.seed = 2;
    VERIFY_ERROR(train::TrainZoneModel(changed), "other maps or settings");
    QCOMPARE(train::TrainZoneModel(options).epochs.size(), 4U);
    QVERIFY(io::ReadFile(options.output) == io::ReadFile(scratch_ / "whole.model"));
    QVERIFY(!exists(options.CheckpointPath()));
  }

  void learnsFromOneDate() {
    jobs::TrainingOptions options = jobs::TrainingOptions::For(jobs::TrainedNetwork::kRelations);
    options.places = {{{town_}}};
    options.zones.graph.size = 120;
    options.epochs = 3;
    options.batch_size = 16;
    options.pairs_per_epoch = 160;
    options.output = scratch_ / "one.model";
    const jobs::TrainingReport report = train::TrainZoneModel(options);
    QVERIFY(report.epochs.back().loss < report.epochs.front().loss);
    QCOMPARE(areas::ZoneModel::Load(options.output).Graph().size, 120.0);
  }

  void trainsAndEvaluatesTuDatasetsOnTheCommandLine() {
    const std::string sets = ToUtf8(scratch_ / "set");
    const std::string model = ToUtf8(scratch_ / "cli.model");
    QCOMPARE(
        test::RunRelocus({"graphs", old_town_, town_, "--grid", "--paper", "--tudataset", sets})
            .status,
        0);
    const test::CommandResult trained =
        test::RunRelocus({"train", "zones", "-o", model, "--dates", sets + "-1", sets + "-2",
                          "--network=gcn", "--dimension=32", "--epochs=2", "--threads=1"});
    QVERIFY2(QString::fromStdString(trained.out).contains("epoch 2 of 2"), trained.err.c_str());
    const test::CommandResult same =
        test::RunRelocus({"evaluate", sets + "-2", sets + "-2", "--model", model,
                          "--method=global,verified", "--json"});
    QVERIFY2(QString::fromStdString(same.out).contains(R"("map":1.0)"), same.out.c_str());
    QVERIFY(QString::fromStdString(same.err).contains("needs coordinates"));
  }
};

QTEST_GUILESS_MAIN(TrainingTest)
#include "zones_test.moc"
