#pragma once

#include <QProcess>
#include <filesystem>
#include <format>
#include <map>
#include <string>
#include <vector>

#include "core/base/installation.h"
#include "core/base/text.h"
#include "core/io/file/output_file.h"
#include "tests/support/support.h"

namespace relocus::test {

using Words = std::vector<std::string>;

/// bin/relocus, running in a folder. `setup` is run by the shell first, to set limits.
class Program : public QProcess {
 public:
  Program(const std::filesystem::path& folder, const Words& arguments,
          const std::string& setup = "true") {
    QStringList words = {"-c", QString::fromStdString(setup + R"( && exec "$0" "$@")"),
                         QString::fromStdString(ToUtf8(InstallPrefix() / "bin" / "relocus"))};
    for (const std::string& argument : arguments) words << QString::fromStdString(argument);
    setWorkingDirectory(QString::fromStdString(ToUtf8(folder)));
    start("sh", words);
    waitForStarted(-1);
  }

  /// The status is -1 if a signal has ended it.
  CommandResult Result() {
    waitForFinished(-1);
    return {exitStatus() == NormalExit ? exitCode() : -1, readAllStandardOutput().toStdString(),
            readAllStandardError().toStdString()};
  }
};

/// The bytes of each file of a folder, by its name. A folder in it has none.
using Snapshot = std::map<std::string, std::string>;

inline Snapshot SnapshotOf(const std::filesystem::path& folder) {
  Snapshot files;
  for (const std::filesystem::path& path : std::filesystem::directory_iterator(folder))
    files[ToUtf8(path.filename())] = is_regular_file(path) ? io::ReadFile(path) : "";
  return files;
}

/// A GeoJSON file of rectangular buildings, near Vaduz or in drawing units.
inline std::string Buildings(int count, bool is_drawing = false) {
  const double unit = is_drawing ? 100 : 1e-5;
  std::string features;
  for (int i = 0; i < count; ++i) {
    const int row = i / 12;
    const double x = (is_drawing ? 0 : 9.52) + unit * (i % 12 * 40 + i * i % 17);
    const double y = (is_drawing ? 0 : 47.14) + unit * (row * 30 + i * 7 % 11);
    features += std::format(
        R"({0}{{"type":"Feature","properties":{{"type":"building"}},"geometry":{{"type":"Polygon",)"
        R"("coordinates":[[[{1},{2}],[{3},{2}],[{3},{4}],[{1},{4}],[{1},{2}]]]}}}})"
        "\n",
        i > 0 ? "," : "", x, y, x + unit * (10 + i % 7), y + unit * (7 + i % 5));
  }
  return R"({"type":"FeatureCollection","features":[)" + features + "]}";
}

/// A noisy grey image of 300 by 200 pixels, as a PGM file, and control points for it.
inline std::string NoisyScan() {
  std::string bytes = "P5 300 200 255\n";
  for (unsigned i = 0; i < 300 * 200; ++i) bytes += static_cast<char>(i * i * 2654435761U >> 24);
  return bytes;
}

inline constexpr std::string_view kScanPoints =
    "#CRS: EPSG:2154\nmapX,mapY,sourceX,sourceY,enable\n700000,6600000,0,0,1\n"
    "700300,6600030,300,0,1\n700020,6599800,0,-200,1\n";

}  // namespace relocus::test

#define VERIFY_REFUSED(result, part)                                             \
  do {                                                                           \
    const relocus::test::CommandResult refusal = (result);                       \
    QVERIFY2(refusal.status == 1 && refusal.err.find(part) != std::string::npos, \
             std::format("status {}: {}", refusal.status, refusal.err).c_str()); \
  } while (false)

#define VERIFY_SUCCEEDS(result)                             \
  do {                                                      \
    const relocus::test::CommandResult& success = (result); \
    QVERIFY2(success.status == 0, success.err.c_str());     \
  } while (false)
