#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <fstream>
#include <thread>

#include "core/archive/archive.h"
#include "core/archive/indexer.h"
#include "core/io/vector/vector_writer.h"
#include "tests/cli/program.h"

using namespace relocus;
using namespace relocus::test;

namespace {

/// A folder with a scan, its points, a map and a sketch.
struct Desk : Scratch {
  Desk() {
    Write("scan.pgm", NoisyScan());
    Write("scan.points", kScanPoints);
    Write("map.geojson", Buildings(30));
    Write("sketch.geojson", Buildings(9, true));
  }

  CommandResult Run(const Words& command) const { return Program(*this / "", command).Result(); }

  CommandResult Georeference(const Words& more) const {
    Words command = {"georeference", "scan.pgm", "--points=scan.points", "--overwrite"};
    command.insert(command.end(), more.begin(), more.end());
    return Run(command);
  }

  void WriteBuilding(const std::string& name, io::IfExists if_exists = io::IfExists::kFail) const {
    const Box<MapSpace> box{{9.52, 47.14}, {9.5201, 47.1401}};
    io::WriteVectors(
        *this / name,
        {{"buildings", io::Crs::Wgs84(), {{"type"}}, {{MakePolygon(box), {"building"}}}}},
        if_exists);
  }
};

/// A server of the test's own, which counts who calls and hangs up.
class Listener {
 public:
  Listener() {
    auto* address = reinterpret_cast<sockaddr*>(&address_);
    socklen_t size = sizeof address_;
    if (bind(socket_, address, size) != 0 || listen(socket_, 8) != 0 ||
        getsockname(socket_, address, &size) != 0)
      qFatal("Cannot listen on the loopback interface.");
  }
  ~Listener() { close(socket_); }

  std::string Address() const {
    return std::format("http://127.0.0.1:{}", ntohs(address_.sin_port));
  }

  /// PROJ is told to fetch its grids from here, as an activated conda environment tells it to.
  int CallsOf(const Desk& desk, const Words& command) {
    Program program(desk / "", command,
                    "export no_proxy=127.0.0.1 PROJ_USER_WRITABLE_DIRECTORY=. PROJ_NETWORK=ON "
                    "PROJ_NETWORK_ENDPOINT=" +
                        Address());
    int calls = 0;
    while (!program.waitForFinished(10) && program.state() == QProcess::Running) {
      for (int caller = 0; (caller = accept(socket_, nullptr, nullptr)) >= 0; ++calls)
        close(caller);
    }
    last = program.Result();
    return calls;
  }

  CommandResult last;

 private:
  int socket_ = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
  sockaddr_in address_{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
};

}  // namespace

class SafetyTest : public QObject {
  Q_OBJECT

 private slots:
  void noOutputReplacesAnInputByAnyName() {
    const Desk desk;
    create_directory(desk / "sub");
    create_symlink(desk / "scan.pgm", desk / "soft.tif");
    create_hard_link(desk / "scan.pgm", desk / "hard.tif");
    create_directory_symlink(desk / "", desk / "here");
    desk.Write("scan.wld", "1\n0\n0\n-1\n0\n0\n");
    const Snapshot before = SnapshotOf(desk / "");
    for (const std::string name : {"scan.pgm", "./sub/../scan.pgm", "soft.tif", "hard.tif",
                                   "here/scan.pgm", "scan.wld", "scan.points"}) {
      VERIFY_REFUSED(desk.Georeference({"--output=" + name}), "is an input");
    }
    QVERIFY(SnapshotOf(desk / "") == before);
  }

  void noOutputReplacesAFileThatAnInputReads() {
    const Desk desk;
    desk.WriteBuilding("a.shp");
    desk.WriteBuilding("a.gpkg");
    desk.Write("a.vrt",
               "<OGRVRTDataSource><OGRVRTLayer name='buildings'><SrcDataSource>a.gpkg"
               "</SrcDataSource></OGRVRTLayer></OGRVRTDataSource>");
    desk.Write("rules.csv", "building,*\n");
    desk.Write("sites.csv", "lon,lat\n9.521,47.1402\n");
    VERIFY_SUCCEEDS(desk.Run({"index", "archive", "map.geojson"}));
    const Snapshot before = SnapshotOf(desk / "");
    const Snapshot archive = SnapshotOf(desk / "archive");
    for (Words command :
         std::vector<Words>{{"graphs", "a.shp", "--output=a.dbf"},
                            {"graphs", "a.dbf", "--output=a.shp"},
                            {"graphs", "a.vrt", "--output=a.gpkg"},
                            {"graphs", "GPKG:a.gpkg:buildings", "--output=a.gpkg"},
                            {"graphs", ".", "--output=a.shp"},
                            {"graphs", "map.geojson", "--points=sites.csv", "--output=sites.csv"},
                            {"graphs", "map.geojson", "--classes=rules.csv", "--output=rules.csv"},
                            {"align", "sketch.geojson", "map.geojson", "--output=map.geojson"},
                            {"align", "sketch.geojson", "map.geojson", "--metric-classes=rules.csv",
                             "--csv=rules.csv"},
                            {"georeference", "scan.pgm", "--points=sites.csv",
                             "--tracing-classes=rules.csv", "--footprint=rules.csv"},
                            {"georeference", "scan.pgm", "--tracing=sketch.geojson",
                             "--archive=archive", "--save-points=archive/archive.json"}}) {
      command.emplace_back("--overwrite");
      VERIFY_REFUSED(desk.Run(command), "is an input");
    }
    QVERIFY(SnapshotOf(desk / "") == before && SnapshotOf(desk / "archive") == archive);
  }

  void nothingIsReplacedWithoutLeave() {
    const Desk desk;
    desk.Write("table.dbf", "mine");
    VERIFY_ERROR(desk.WriteBuilding("table.shp", io::IfExists::kReplace), "would replace");
    create_symlink(desk / "absent", desk / "link.gpkg");
    VERIFY_ERROR(desk.WriteBuilding("link.gpkg"), "exists already");
    QCOMPARE(mkfifo((desk / "pipe.gpkg").c_str(), 0600), 0);
    VERIFY_ERROR(desk.WriteBuilding("pipe.gpkg", io::IfExists::kReplace), "not an ordinary file");

    io::OutputFile slow(desk / "late.txt", io::IfExists::kFail);
    std::ofstream(slow.TemporaryPath()) << "slow";
    desk.Write("late.txt", "quick");
    VERIFY_ERROR(slow.Commit(), "exists already");
    QCOMPARE(io::ReadFile(desk / "late.txt") + io::ReadFile(desk / "table.dbf"), "quickmine");

    create_directories(desk / "results" / "journal");
    desk.Write("results/catalogue.gpkg", "mine");
    desk.Write("a.png", "");
    VERIFY_REFUSED(desk.Run({"batch", ToUtf8(SourcePath("tests/fixtures/archive-v1")), ".",
                             "--output=results"}),
                   "holds other results");
  }

  void aReplacedFileLosesItsOldIndexes() {
    const Desk desk;
    desk.WriteBuilding("a.shp");
    desk.Write("a.qix", "stale");
    desk.WriteBuilding("a.shp", io::IfExists::kReplace);
    desk.Write("a.tif", "old");
    desk.Write("a.tif.ovr", "stale");
    VERIFY_SUCCEEDS(desk.Georeference({"--output=a.tif"}));
    QVERIFY(exists(desk / "a.dbf") && !exists(desk / "a.qix") && !exists(desk / "a.tif.ovr"));
  }

  void theWorkOfALivingWriterIsNotSweptAway() {
    const Desk desk;
    io::OutputFile slow(desk / "slow.txt", io::IfExists::kFail);
    std::ofstream(slow.TemporaryPath()) << "slow";
    VERIFY_SUCCEEDS(desk.Georeference({}));
    slow.Commit();
    QCOMPARE(io::ReadFile(desk / "slow.txt"), "slow");
  }

  void aReaderIsNotDisturbedByAWriter() {
    const Desk desk;
    VERIFY_SUCCEEDS(desk.Run({"index", "archive", "map.geojson"}));
    const archive::Archive early = archive::Archive::Open(desk / "archive");
    std::atomic<bool> is_done = false;
    const std::jthread writer([&] {
      for (int i = 0; i < 12; ++i)
        archive::AddToArchive(desk / "archive", {}, {},
                              {ResourcePath("models/constellations.model")});
      is_done = true;
    });
    while (!is_done)
      QCOMPARE(ErrorOf([&] { archive::Archive::Open(desk / "archive").Verify(); }), "no error");
    early.Verify();
    QCOMPARE(early.FeaturesIn(0, LocalFrame({9.52, 47.14}), {{-900, -900}, {900, 900}}).size(),
             30U);
  }

  void anArchiveLeadsNowhereElse() {
    const Desk desk;
    const std::string model = "9eba0b4f40363fd0.model";
    copy(SourcePath("tests/fixtures/archive-v1"), desk / "archive");
    const std::string manifest = io::ReadFile(desk / "archive" / "archive.json");
    copy(desk / "archive" / model, desk / model);
    for (const std::string& name : {"../" + model, ToUtf8(desk / model), std::string("..")}) {
      desk.Write("archive/archive.json",
                 std::string(manifest).replace(manifest.find(model), model.size(), name));
      VERIFY_ERROR(archive::Archive::Open(desk / "archive"), "damaged");
    }
    desk.Write("archive/archive.json", manifest);
    create_symlink(desk / "elsewhere", desk / "archive" / "archive.lock");
    VERIFY_REFUSED(desk.Run({"index", "archive", "map.geojson"}), "archive.lock");
    QVERIFY(!exists(desk / "elsewhere"));
    remove(desk / "archive" / model);
    create_symlink(desk / model, desk / "archive" / model);
    VERIFY_ERROR(archive::Archive::Open(desk / "archive"), "no links");
  }

  void onlyARemoteLayerUsesTheNetwork() {
    const Desk desk;
    Listener listener;
    const std::string address = listener.Address();
    desk.Write(
        "linked.geojson",
        Buildings(9).insert(
            1, std::format(
                   R"("crs":{{"type":"link","properties":{{"href":"{}/crs","type":"ogcwkt"}}}},)",
                   address)));
    desk.Write(
        "a.gml",
        std::format(
            "<wfs:FeatureCollection xmlns:wfs='http://www.opengis.net/wfs' xmlns:m='{0}/m' "
            "xmlns:gml='http://www.opengis.net/gml' "
            "xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance' "
            "xsi:schemaLocation=\"{0}/m "
            "{0}/wfs?SERVICE=WFS&amp;VERSION=1.1.0&amp;REQUEST=DescribeFeatureType"
            "&amp;TYPENAME=m:buildings\"><gml:featureMember><m:buildings><m:geometry><gml:Point "
            "srsName='EPSG:4326'><gml:pos>9 47</gml:pos></gml:Point></m:geometry></m:buildings>"
            "</gml:featureMember></wfs:FeatureCollection>",
            address));
    desk.Write("buildings.csv", "id,WKT\n1,POINT(400000 300000)\n");
    desk.Write(
        "a.svg",
        std::format(
            "<!DOCTYPE svg SYSTEM '{0}/dtd' [<!ENTITY e SYSTEM '{0}/e'>]><svg><image href='{0}/i'/>"
            "<use href='{0}/u#a'/><rect width='4' height='3' name='&e;'/></svg>",
            address));
    for (const Words& command :
         std::vector<Words>{{"index", "archive", "linked.geojson"},
                            {"index", "archive", "a.gml"},
                            {"index", "archive", "buildings.csv", "--crs=EPSG:27700"},
                            {"align", "a.svg", "map.geojson"},
                            {"georeference", "scan.pgm", "--points=scan.points", "--iiif=a.json",
                             "--iiif-image=" + address}}) {
      QVERIFY2(listener.CallsOf(desk, command) == 0, command[2].c_str());
      VERIFY_SUCCEEDS(listener.last);
    }
    desk.Write("linked.points", std::format("#CRS: {}/crs\n1,2,3,-4\n", address));
    QCOMPARE(listener.CallsOf(
                 desk, {"georeference", "scan.pgm", "--points=linked.points", "--overwrite"}),
             0);
    VERIFY_REFUSED(listener.last, "not a known coordinate");
    QVERIFY(listener.CallsOf(desk, {"index", "archive", address + "/map.geojson"}) > 0);
  }
};

QTEST_GUILESS_MAIN(SafetyTest)
#include "safety_test.moc"
