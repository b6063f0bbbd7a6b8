#pragma once

#include <QTemporaryDir>
#include <QTest>
#include <cmath>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace relocus::test {

/// A folder that is removed with the object. Its name has a space and an accent.
class Scratch {
 public:
  Scratch();
  std::filesystem::path operator/(const std::string& name) const;
  /// Writes a file in the folder, and returns its path as UTF-8.
  std::string Write(const std::string& name, std::string_view bytes) const;

 private:
  QTemporaryDir folder_;
};

/// A path in the checkout, such as "tests/fixtures/x".
std::filesystem::path SourcePath(const std::string& name);

/// A path in the folder of real data beside the checkout, which may be absent.
std::filesystem::path SharedPath(const std::string& name);

/// The message of the Error that the call throws; "no error" if it throws none.
QString ErrorOf(const std::function<void()>& call);

struct CommandResult {
  int status = 0;
  std::string out;
  std::string err;
};

/// Runs bin/relocus.
CommandResult RunRelocus(const std::vector<std::string>& arguments);

}  // namespace relocus::test

#define VERIFY_NEAR(actual, expected, tolerance)              \
  do {                                                        \
    const double near_value = (actual);                       \
    const double near_goal = (expected);                      \
    QVERIFY2(std::abs(near_value - near_goal) <= (tolerance), \
             qPrintable(QString("%1 is %2, not %3")           \
                            .arg(#actual)                     \
                            .arg(near_value, 0, 'g', 12)      \
                            .arg(near_goal, 0, 'g', 12)));    \
  } while (false)

#define VERIFY_ERROR(statement, part)                                      \
  do {                                                                     \
    const QString error_text = relocus::test::ErrorOf([&] { statement; }); \
    QVERIFY2(error_text.contains(part), qPrintable(error_text));           \
  } while (false)

#define SKIP_WITHOUT_SHARED_DATA()                                 \
  if (!std::filesystem::exists(relocus::test::SharedPath("data"))) \
  QSKIP("The real data in ../shared is absent.")
