#include <QJsonDocument>
#include <QJsonValue>
#include <chrono>
#include <fstream>
#include <functional>
#include <random>
#include <thread>

#include "core/archive/archive.h"
#include "core/archive/manifest.h"
#include "core/nn/tensor_file.h"
#include "tests/cli/program.h"

using namespace relocus;
using namespace relocus::test;
namespace fs = std::filesystem;

namespace {

using Clock = std::chrono::steady_clock;

bool IsHidden(const fs::path& path) { return ToUtf8(path.filename()).starts_with('.'); }

std::vector<fs::path> HiddenIn(const fs::path& folder) {
  std::vector<fs::path> hidden;
  for (const fs::path& path : fs::directory_iterator(folder)) {
    if (IsHidden(path)) hidden.push_back(path);
  }
  std::ranges::sort(hidden);
  return hidden;
}

/// A command that replaces or adds to what the folder "out" holds.
class Trial {
 public:
  /// Says what is wrong with a file that is neither the earlier one nor the finished one.
  using Judge = std::function<std::string(const fs::path&)>;

  /// Runs `earlier` to fill the folder, and then `command` once undisturbed.
  Trial(const Scratch& scratch, const Words& earlier, Words command, Judge judge)
      : home_(scratch / ""),
        out_(scratch / "out"),
        command_(std::move(command)),
        judge_(std::move(judge)) {
    create_directory(out_);
    Succeed(earlier);
    before_ = SnapshotOf(out_);
    const Clock::time_point start = Clock::now();
    Succeed(command_);
    duration_ = Clock::now() - start;
    after_ = SnapshotOf(out_);
  }

  /// Returns the first fault, or none. Every other kill waits until something is being written.
  std::string Kill(int count) {
    std::uniform_real_distribution<double> share;
    for (int kills = 0, runs = 0; kills < count; ++runs) {
      if (runs > 20 * count) return "The command always ends before it is killed.";
      Restore();
      const std::vector<fs::path> old = HiddenIn(out_);
      Program program(home_, command_);
      const bool waits = runs % 2 == 1;
      while (waits && std::ranges::includes(old, HiddenIn(out_)) &&
             program.state() == QProcess::Running)
        program.waitForFinished(1);
      std::this_thread::sleep_for(duration_ * std::pow(share(random_), waits ? 4 : 1));
      program.kill();
      kills += program.Result().status == -1 ? 1 : 0;
      kills_while_writing_ += std::ranges::includes(old, HiddenIn(out_)) ? 0 : 1;
      if (std::string fault = Fault(); !fault.empty()) return fault;
    }
    qInfo("Killed %d times, %d of them while a file was being written.", count,
          kills_while_writing_);
    Restore();
    Succeed(command_);
    return HiddenIn(out_).empty() ? Fault() : "A later run leaves what killed runs have left.";
  }

  /// A limit on the size of files stands for a full disk.
  std::string FillDisk(int count) {
    constexpr std::size_t kBlock = 512;
    std::size_t largest = 0;
    for (const auto& [name, bytes] : after_) largest = std::max(largest, bytes.size());
    for (int i = 0; i < count; ++i) {
      Restore();
      const std::size_t blocks = i == 0 ? 0 : random_() % (largest / kBlock);
      const CommandResult result =
          Program(home_, command_, std::format("trap '' XFSZ && ulimit -f {}", blocks)).Result();
      if (result.status != 1 || result.err.find("Cannot write") == std::string::npos)
        return std::format("With {} blocks the status is {}: {}", blocks, result.status,
                           result.err);
      if (!HiddenIn(out_).empty()) return "A partial file is left.";
      if (std::string fault = Fault(); !fault.empty()) return fault;
    }
    return {};
  }

 private:
  void Succeed(const Words& command) const {
    const CommandResult result = Program(home_, command).Result();
    if (result.status != 0) qFatal("%s", result.err.c_str());
  }

  /// What killed runs have left hidden stays.
  void Restore() const {
    for (const auto& [name, bytes] : SnapshotOf(out_)) {
      if (!IsHidden(name)) remove(out_ / name);
    }
    for (const auto& [name, bytes] : before_) std::ofstream(out_ / name, std::ios::binary) << bytes;
  }

  std::string Fault() const {
    const Snapshot now = SnapshotOf(out_);
    for (const auto& [name, bytes] : before_) {
      if (after_.contains(name) && !now.contains(name)) return name + " is lost.";
    }
    for (const auto& [name, bytes] : now) {
      const auto holds = [&](const Snapshot& files) {
        return files.contains(name) && files.at(name) == bytes;
      };
      // An archive is judged whole, through its list of files.
      if (IsHidden(name) ||
          (name != archive::Manifest::kFileName && (holds(before_) || holds(after_))))
        continue;
      std::string fault;
      const QString error = ErrorOf([&] { fault = judge_(out_ / name); });
      if (error != "no error" || !fault.empty())
        return std::format("{}: {}{}", name, fault, error.toStdString());
    }
    return {};
  }

  fs::path home_;
  fs::path out_;
  Words command_;
  Judge judge_;
  Snapshot before_;
  Snapshot after_;
  std::chrono::duration<double> duration_{};
  std::mt19937 random_{1};
  int kills_while_writing_ = 0;
};

/// The files that an archive does not list are never read.
std::string JudgeArchive(const fs::path& file) {
  if (file.filename() != archive::Manifest::kFileName) return {};
  const archive::Archive archive = archive::Archive::Open(file);
  archive.Verify();
  std::vector<int> counts(archive.Sources().size());
  for (std::size_t source = 0; source < counts.size(); ++source)
    archive.ForEachFeature(source, [&](Feature<LonLatSpace>&&) { ++counts[source]; });
  const bool is_whole = counts == std::vector{100} || counts == std::vector{100, 150, 200};
  return is_whole && !archive.Indexes().empty() ? "" : "neither the old nor the new archive";
}

std::string JudgeTraining(const fs::path& file) {
  return nn::TensorFile::Read(file, "training checkpoint", 1).tensors.contains("history")
             ? ""
             : "no history";
}

}  // namespace

/// RELOCUS_KILLS=100 gives the full count.
class KillTest : public QObject {
  Q_OBJECT

  const int count_ = std::max(6, qEnvironmentVariableIntValue("RELOCUS_KILLS"));

 private slots:
  void index() {
    const Scratch scratch;
    for (const int count : {100, 150, 200})
      scratch.Write(std::format("{}.geojson", count), Buildings(count));
    // With a model, the earlier indexes are replaced as well.
    Trial trial(scratch, {"index", "out", "100.geojson"},
                {"index", "out", "150.geojson", "200.geojson", "--model",
                 ToUtf8(ResourcePath("models/constellations.model"))},
                JudgeArchive);
    QCOMPARE(trial.FillDisk(count_ / 2), "");
    QCOMPARE(trial.Kill(count_), "");
  }

  void train() {
    const Scratch scratch;
    scratch.Write("map.geojson", Buildings(200));
    const auto command = [](const std::string& seed) {
      return Words{"train",         "zones",          "map.geojson", "--output=out/a.model",
                   "--network=gcn", "--dimension=16", "--grid",      "--size=80",
                   "--epochs=4",    "--batch=4",      "--pairs=8",   "--threads=1",
                   "--overwrite",   "--seed=" + seed};
    };
    Trial trial(scratch, command("1"), command("2"), JudgeTraining);
    QCOMPARE(trial.FillDisk(count_ / 3), "");
    QCOMPARE(trial.Kill(count_), "");
  }

  /// The run reports the two epochs that the checkpoint holds, and then trains a third.
  void resumesACheckpointOfVersion1() {
    const Scratch scratch;
    copy(SourcePath("tests/fixtures/training-v1"), scratch / "");
    const nn::TensorFile checkpoint =
        nn::TensorFile::Read(scratch / "a.model.checkpoint", "training checkpoint", 1);
    const std::vector<float>& history = checkpoint.Get("history", {2, 2}).values;
    const CommandResult result =
        Program(scratch / "",
                {"train", "zones", "--dates", "zones", "zones", "--output=a.model", "--network=gcn",
                 "--dimension=16", "--batch=4", "--epochs=3", "--threads=1", "--resume", "--json"})
            .Result();
    VERIFY_SUCCEEDS(result);
    std::vector<double> losses;
    for (const QByteArray& line : QByteArray::fromStdString(result.out).trimmed().split('\n'))
      losses.push_back(QJsonDocument::fromJson(line)["loss"].toDouble());
    QCOMPARE(losses.size(), 3U);
    VERIFY_NEAR(losses[0], history[0], 1e-6);
    VERIFY_NEAR(losses[1], history[2], 1e-6);
    // What the release that wrote the checkpoint gives. Processors round differently.
    VERIFY_NEAR(losses[2], 1.708, 0.02);
    QVERIFY(exists(scratch / "a.model"));
  }

  void georeference() {
    const Scratch scratch;
    scratch.Write("scan.pgm", NoisyScan());
    scratch.Write("scan.points", kScanPoints);
    const auto command = [](const std::string& fit) {
      return Words{"georeference",       "scan.pgm",    "--points=scan.points",
                   "--output=out/a.tif", "--cog",       "--footprint=out/a.geojson",
                   "--threads=1",        "--overwrite", "--transform=" + fit};
    };
    Trial trial(scratch, command("similarity"), command("affine"),
                [](const fs::path&) { return "neither the old nor the new file"; });
    QCOMPARE(trial.FillDisk(count_ / 2), "");
    QCOMPARE(trial.Kill(count_), "");
  }

  /// A file of the dataset may fit where the next one does not.
  void aFullDiskKeepsEveryFileOfADataset() {
    const Scratch scratch;
    scratch.Write("map.geojson", Buildings(200));
    const Words command = {"graphs", "map.geojson", "--grid", "--tudataset=set", "--overwrite"};
    VERIFY_SUCCEEDS(Program(scratch / "", command).Result());
    const Snapshot before = SnapshotOf(scratch / "");
    VERIFY_REFUSED(Program(scratch / "", command, "trap '' XFSZ && ulimit -f 1").Result(),
                   "Cannot write");
    QVERIFY(SnapshotOf(scratch / "") == before);
  }

  void aFullDiskUnderStandardOutputIsAnError() {
    const Scratch scratch;
    const std::string archive = ToUtf8(SourcePath("tests/fixtures/archive-v1"));
    VERIFY_REFUSED(
        Program(scratch / "", {"info", archive}, "trap '' XFSZ && ulimit -f 0 && exec >a.txt")
            .Result(),
        "Cannot write");
  }
};

QTEST_GUILESS_MAIN(KillTest)
#include "kill_test.moc"
