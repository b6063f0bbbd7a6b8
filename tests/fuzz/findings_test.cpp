#include "core/base/text.h"
#include "core/io/file/output_file.h"
#include "tests/fuzz/harness.h"
#include "tests/support/support.h"

using namespace relocus;

class FindingsTest : public QObject {
  Q_OBJECT

 private slots:
  void everySeedIsRead() {
    for (const fuzz::Harness& harness : fuzz::AllHarnesses()) {
      for (const std::string& seed : harness.seeds())
        QVERIFY2(test::ErrorOf([&] { harness.run(seed); }) == "no error", seed.c_str());
    }
  }

  /// A finding is named HARNESS-read-WHAT or HARNESS-refused-WHAT.
  void everyFindingIsReadOrRefused() {
    const auto harnesses = fuzz::AllHarnesses();
    for (const std::filesystem::path& path :
         std::filesystem::directory_iterator(test::SourcePath("tests/fuzz/findings"))) {
      const std::vector<std::string> words = Split(ToUtf8(path.filename()), '-');
      const auto* harness = std::ranges::find(harnesses, words.at(0), &fuzz::Harness::name);
      QVERIFY2(harness != harnesses.end(), ToUtf8(path).c_str());
      const QString error = test::ErrorOf([&] { harness->run(io::ReadFile(path)); });
      QVERIFY2((error == "no error") == (words.at(1) == "read"),
               qPrintable(QString::fromStdString(ToUtf8(path)) + ": " + error));
    }
  }
};

QTEST_GUILESS_MAIN(FindingsTest)
#include "findings_test.moc"
