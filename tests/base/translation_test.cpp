#include <QCoreApplication>
#include <QTest>
#include <QTranslator>

#include "core/base/error.h"
#include "core/base/installation.h"

using namespace relocus;

class TranslationTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase() {
    SetTranslator([](std::string_view pattern) {
      return QCoreApplication::translate("Core", std::string(pattern).c_str()).toStdString();
    });
  }

  void translatesWithTheArgumentsInPlace_data() {
    QTest::addColumn<QString>("error");
    QTest::addColumn<QString>("reordered");
    QTest::addColumn<QString>("label");
    QTest::newRow("fr_CA")
        << "Le point 7 contredit les autres de 12.3 m."
        << "Le long de B, elle et A se suivent dans le même ordre que sur la carte."
        << "Metz, confiance 9%";
    QTest::newRow("de")
        << "Punkt 7 widerspricht den anderen um 12.3 m."
        << "Entlang von B folgen dieses Objekt und A in derselben Reihenfolge wie auf der Karte."
        << "Metz, Konfidenz 9%";
    QTest::newRow("es") << "El punto 7 contradice a los demás en 12.3 m."
                        << "A lo largo de B, este objeto y A van en el mismo orden que en el mapa."
                        << "Metz, confianza 9%";
  }

  void translatesWithTheArgumentsInPlace() {
    QTranslator translator;
    QVERIFY(translator.load(QString("relocus_") + QTest::currentDataTag(),
                            QString::fromStdU16String(ResourcePath("i18n").u16string())));
    QVERIFY(QCoreApplication::installTranslator(&translator));

    const Error error("Point {} conflicts with the others by {:.1f} m.", 7, 12.34);
    QTEST(QString::fromUtf8(error.what()), "error");
    QTEST(QString::fromStdString(
              Tr("It and {} come in the same order along {} as on the map.", "A", "B")),
          "reordered");
    QTEST(QCoreApplication::translate("relocus::ui::PlacesPanel", "%1, confidence %2")
              .arg("Metz", "9%"),
          "label");
  }
};

QTEST_GUILESS_MAIN(TranslationTest)
#include "translation_test.moc"
