#pragma once

#include <qgsapplication.h>

#include <QTemporaryDir>
#include <QTest>

namespace relocus::test {

/// Runs a suite in a QGIS application with its providers, on a profile that is removed afterwards.
template <class Suite>
int RunInQgis(int count, char** words) {
  const QTemporaryDir profile;
  QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
  const QgsApplication application(count, words, true, profile.path());
  QgsApplication::init(profile.path());
  QgsApplication::initQgis();
  Suite suite;
  const int status = QTest::qExec(&suite, count, words);
  QgsApplication::exitQgis();
  return status;
}

}  // namespace relocus::test
