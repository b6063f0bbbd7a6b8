#include "core/base/text.h"
#include "core/geo/geos.h"
#include "core/sketch/bend/bend.h"
#include "core/sketch/elastic/bend_prior.h"
#include "core/sketch/reasons.h"
#include "tests/sketch/scenes.h"
#include "tests/support/support.h"

using namespace relocus;
using namespace relocus::sketch;
using namespace relocus::test;

namespace {

/// A ring road with a street across it, side streets, a row of houses and two larger buildings.
Scene<MapSpace> Town() {
  return {Line("south1", {{0, 0}, {150, 5}}),      Line("south2", {{150, 5}, {300, 0}}),
          Line("lane", {{150, 5}, {155, 70}}),     Line("south3", {{300, 0}, {480, 20}}),
          Line("east", {{480, 20}, {450, 260}}),   Line("north2", {{450, 260}, {310, 280}}),
          Line("north1", {{310, 280}, {20, 240}}), Line("west", {{20, 240}, {0, 0}}),
          Line("cross", {{300, 0}, {310, 280}}),   Line("exit1", {{0, 0}, {-90, -10}}),
          Line("exit2", {{480, 20}, {500, -90}}),  Line("exit3", {{450, 260}, {540, 320}}),
          Line("exit4", {{20, 240}, {25, 330}}),   Block("house1", {40, 180}, {24, 30}),
          Block("house2", {72, 184}, {24, 30}),    Block("house3", {104, 188}, {24, 30}),
          Block("church", {320, 120}, {50, 40}),   Block("barn", {245, 125}, {45, 40}),
          Block("mill", {380, -60}, {40, 40})};
}

/// Straight and square, as people draw. One stroke runs through a junction, and some miss theirs.
Scene<MapSpace> TownSketch() {
  Scene<MapSpace> drawn = {Line("a", {{0, 0}, {60, 0}}),
                           Line("b", {{60, 0}, {100, 0}}),
                           Line("c", {{100, 0}, {100, 70}}),
                           Line("d", {{100, 70}, {0, 70}}),
                           Line("e", {{0, 70}, {0, 0}}),
                           Line("f", {{60, 0.6}, {60, 70.8}}),
                           Line("g", {{0, 0}, {-15, 0}}),
                           Line("h", {{100, 0}, {100, -15}}),
                           Line("i", {{100, 70}, {112, 80}}),
                           Line("j", {{0, 70}, {0, 85}}),
                           Block("row", {4, 51}, {24, 14}),
                           Block("far", {80, -16}, {11, 11}),
                           Block("lake", {20, 20}, {15, 10}, FeatureClass::kMarsh)};
  drawn.push_back({"dot", "", "", FeatureClass::kBuilding, MakePoint(MapPoint{61.5, 36})});
  drawn.push_back(Block("speck", {30, 40}, {0.05, 0.05}));
  return drawn;
}

int IndexOf(const auto& scene, const std::string& id) { return FindFeature(scene, id).value(); }

/// Parcels that are all alike, `across` by `up`.
Scene<MapSpace> Grid(int across, int up) {
  Scene<MapSpace> grid;
  for (int i = 0; i < across * up; ++i) {
    const auto [row, column] = std::div(i, across);
    grid.push_back(
        Block(std::format("p{}", i), {30.0 * column, 50.0 * row}, {30, 50}, FeatureClass::kParcel));
  }
  return grid;
}

}  // namespace

class ElasticTest : public QObject {
  Q_OBJECT

 private slots:
  void readsWhatASketchGeneralises() {
    const std::set<std::string> expected = {"a: south1 south2",
                                            "b: south3",
                                            "c: east",
                                            "d: north1 north2",
                                            "e: west",
                                            "f: cross",
                                            "g: exit1",
                                            "h: exit2",
                                            "i: exit3",
                                            "j: exit4",
                                            "row: house1 house2 house3",
                                            "far: mill",
                                            "dot: church",
                                            "lake:",
                                            "speck:"};
    const sim::SimulatedCase town = CaseOf(TownSketch(), Town());
    for (unsigned seed = 0; seed < 4; ++seed) {
      for (const std::string& line : Solved(Scrambled(town, seed)))
        QVERIFY2(expected.contains(line), line.c_str());
    }
    const Alignment alignment = Session(town.Sketch(), town.Map()).Solve({});
    QCOMPARE(alignment.verdict, Verdict::kAligned);
    QVERIFY(alignment.matches.back().is_sliver);
    QVERIFY(Summary(alignment).ends_with("Slivers ignored: 1."));
  }

  void findsParcelsInACadastre() {
    for (unsigned seed = 1; seed <= 3; ++seed) {
      const sim::SimulatedCase village = sim::SimulateVillage(10, seed);
      const Alignment alignment = Session(village.Sketch(), village.Map()).Solve({});
      QCOMPARE(alignment.verdict, Verdict::kAligned);
      QCOMPARE(RecallOf(village, alignment), 1.0);
      QCOMPARE(FirstPairs(alignment).size(), village.truth.size());
      QVERIFY(Solved(Scrambled(village, seed)) == Solved(village));
    }
  }

  void needsNoTypes() {
    sim::SimulatedCase village = sim::SimulateVillage(6, 4);
    village.sketch.resize(20);
    village.truth.resize(20);
    for (auto& feature : village.sketch)
      feature = {feature.id, "", "Layer 1", FeatureClass::kUnknown, feature.shape};
    QCOMPARE(RecallOf(village, Session(village.Sketch(), village.Map()).Solve({})), 1.0);
  }

  void matchesSplitAndMergedParcels() {
    sim::SimulatedCase village = sim::SimulateVillage(6, 5);
    // The map knows the first parcel in two halves, and the sketch the sixth.
    const auto halve = [](auto& scene, int feature) {
      auto whole = scene[feature];
      const auto centre = Centroid(whole.shape);
      auto left = Bounds(whole.shape);
      auto right = left;
      left.max.x = right.min.x = centre.x;
      scene[feature].shape = Clipped(whole.shape, left);
      whole.shape = Clipped(whole.shape, right);
      whole.id += 'b';
      scene.push_back(whole);
    };
    halve(village.map, village.truth[0].map);
    halve(village.sketch, 5);
    const std::set<std::string> found = Solved(village);
    const std::string first = village.map[village.truth[0].map].id;
    const std::string sixth = village.map[village.truth[5].map].id;
    QVERIFY(found.contains(std::format("s1: {0} {0}b", first)));
    QVERIFY(found.contains("s6: " + sixth));
    QVERIFY(found.contains("s6b: " + sixth));
  }

  void solvesTheRuralScenes() {
    for (const sim::RuralScene size :
         {sim::RuralScene::kSixAgainstSeven, sim::RuralScene::kThirteenAgainstFifteen,
          sim::RuralScene::kSixteenAgainst106}) {
      double recall = 0;
      for (unsigned seed = 0; seed < 10; ++seed) {
        const sim::SimulatedCase scene = sim::SimulateRuralScene(size, seed);
        recall += RecallOf(scene, Session(scene.Sketch(), scene.Map()).Solve({})) / 10;
      }
      QVERIFY2(recall >= 0.95, qPrintable(QString::number(recall)));
    }
  }

  void turnsAMirroredSketchOver() {
    sim::SimulatedCase village = sim::SimulateVillage(6, 6);
    village.sketch =
        Transformed(village.sketch, [](DrawingPoint p) { return DrawingPoint{p.x, -p.y}; });
    Session session(village.Sketch(), village.Map());
    const Alignment alignment = session.Solve({});
    QVERIFY(alignment.is_mirrored);
    QCOMPARE(RecallOf(village, alignment), 1.0);
    const int well = Count(village.sketch) - 2;
    VERIFY_NEAR(Distance(Centroid(Bend::Fit(session, alignment)->BentShape(well)),
                         Centroid(village.true_shapes[well])),
                0, 2);
  }

  void saysWhenItFitsNowhere() {
    for (unsigned seed = 1; seed <= 4; ++seed) {
      const Alignment alignment =
          Session(sim::SimulateVillage(6, seed).Sketch(), sim::SimulateVillage(8, 50 + seed).Map())
              .Solve({});
      QVERIFY(alignment.verdict != Verdict::kAligned);
      for (const Match& match : alignment.matches) QVERIFY(match.IsDoubtful());
    }
    const sim::SimulatedCase unlike = CaseOf(Town(), Grid(3, 3));
    const Alignment alignment = Session(unlike.Sketch(), unlike.Map()).Solve({});
    QCOMPARE(alignment.verdict, Verdict::kNowhere);
    QVERIFY(FirstPairs(alignment).empty());
  }

  void alignsOnlyToItsOwnPlace() {
    using enum sim::RuralScene;
    const std::map<std::string, sim::SimulatedCase> places = {
        {"village 1", sim::SimulateVillage(5, 11)},
        {"village 2", sim::SimulateVillage(5, 12)},
        {"ranch 1", sim::SimulateRuralScene(kThirteenAgainstFifteen, 11)},
        {"ranch 2", sim::SimulateRuralScene(kThirteenAgainstFifteen, 12)},
        {"plain", sim::SimulateRuralScene(kSixteenAgainst106, 13)},
        {"suburb 1", sim::SimulateSuburb(11)},
        {"suburb 2", sim::SimulateSuburb(12)},
        {"town", CaseOf(TownSketch(), Town())}};
    // The verdict is wrong for these. Both suburbs are a ring of five roads that fills its map, and
    // the town has no parcels, so that only the village's few roads are weighed.
    const std::set<std::string> known_faults = {"suburb 1 on suburb 2", "suburb 2 on suburb 1",
                                                "village 2 on town"};
    std::string faults;
    for (const auto& [drawn, sketched] : places) {
      for (const auto& [real, mapped] : places) {
        const Verdict verdict = Session(sketched.Sketch(), mapped.Map()).Solve({}).verdict;
        const std::string pairing = std::format("{} on {}", drawn, real);
        if ((verdict == Verdict::kAligned) != (drawn == real) && !known_faults.contains(pairing))
          faults += pairing + ". ";
      }
    }
    QVERIFY2(faults.empty(), faults.c_str());
  }

  void saysWhenTwoPlacesFit() {
    sim::SimulatedCase village = sim::SimulateVillage(5, 7);
    const int count = Count(village.map);
    for (const auto& copy :
         Transformed(village.map, [](MapPoint p) { return p + Vec2{2000, 0}; })) {
      village.map.emplace_back(copy).id += "twin";
    }
    Session session(village.Sketch(), village.Map());
    const Alignment open = session.Solve({});
    QCOMPARE(open.verdict, Verdict::kAmbiguous);
    QVERIFY(open.matches[0].IsDoubtful());
    QCOMPARE(open.matches[0].alternatives[0].map % count, village.truth[0].map);
    for (const int shift : {count, 0}) {
      const Alignment pinned =
          session.Solve({.constraints = {.pins = {{3, village.truth[3].map + shift}}}});
      QCOMPARE(pinned.verdict, Verdict::kAligned);
      for (const Pair pair : village.truth)
        QCOMPARE(pinned.matches[pair.sketch].map[0], pair.map + shift);
    }
    QCOMPARE(session.Solve({}).verdict, Verdict::kAmbiguous);
  }

  void doubtsAChoiceAmongRowHouses() {
    int wrong = 0;
    double expected_wrong = 0;
    int sure = 0;
    int sure_and_wrong = 0;
    for (unsigned seed = 0; seed < 12; ++seed) {
      const sim::SimulatedCase suburb = sim::SimulateSuburb(seed);
      const Alignment alignment = Session(suburb.Sketch(), suburb.Map()).Solve({});
      for (const Pair pair : FirstPairs(alignment)) {
        const bool is_wrong = std::ranges::count(suburb.truth, pair) == 0;
        const double confidence = alignment.matches[pair.sketch].confidence;
        const bool is_sure = confidence > 0.97;
        expected_wrong += 1 - confidence;
        wrong += is_wrong;
        sure += is_sure;
        sure_and_wrong += is_wrong && is_sure;
      }
    }
    // The confidences must account for the errors, and not by doubting everything.
    QVERIFY2(wrong <= expected_wrong + 2 * std::sqrt(expected_wrong),
             std::format("{} for {}", wrong, expected_wrong).c_str());
    QVERIFY(sure > 200);
    QVERIFY2(sure_and_wrong <= sure / 100, qPrintable(QString::number(sure_and_wrong)));
  }

  void doubtsASideStreetDrawnBetweenTwo() {
    Scene<MapSpace> map = Town();
    map.push_back(Line("twin", {{120, 4}, {125, 70}}));
    Scene<MapSpace> drawn = TownSketch();
    drawn.push_back(Line("side", {{27, 0}, {27, 18}}));
    const sim::SimulatedCase town = CaseOf(drawn, map);
    const Match match = Session(town.Sketch(), town.Map()).Solve({}).matches.back();
    QVERIFY(match.IsDoubtful());
    const std::set both = {map[match.map.at(0)].id, map[match.alternatives.at(0).map].id};
    QVERIFY(both == (std::set<std::string>{"lane", "twin"}));
    QVERIFY(match.alternatives[0].confidence > 0.15);
  }

  void cutsAStreetWhereTheMapDoes() {
    // The lane, which is not drawn, joins half way along; the sketch's stroke ends far short of it.
    Scene<MapSpace> drawn = TownSketch();
    drawn[0] = Line("a1", {{0, 0}, {10, 0}});
    drawn.push_back(Line("a2", {{10, 0}, {60, 0}}));
    const std::set<std::string> found = Solved(CaseOf(drawn, Town()));
    QVERIFY(found.contains("a1: south1") && found.contains("a2: south2"));
  }

  void followsAPinOnALineThroughJunctions() {
    sim::SimulatedCase town = CaseOf(TownSketch(), Town());
    const int count = Count(town.map);
    for (const auto& copy : Transformed(town.map, [](MapPoint p) { return p + Vec2{2000, 0}; })) {
      town.map.emplace_back(copy).id += "twin";
    }
    Session session(town.Sketch(), town.Map());
    for (const int shift : {0, count}) {
      QCOMPARE(session.Solve({}).verdict, Verdict::kAmbiguous);
      const Pair pin{IndexOf(town.sketch, "d"), IndexOf(town.map, "north1") + shift};
      const Alignment alignment = session.Solve({.constraints = {.pins = {pin}}});
      QCOMPARE(alignment.matches[IndexOf(town.sketch, "far")].map.at(0),
               IndexOf(town.map, "mill") + shift);
    }
  }

  void takesNamesAsEvidence() {
    sim::SimulatedCase grid = CaseOf(Grid(3, 2), Grid(8, 8));
    QVERIFY(Session(grid.Sketch(), grid.Map()).Solve({}).verdict != Verdict::kAligned);
    grid.sketch[0].name = "ÉLISE";
    grid.map[26].name = "elise ";
    grid.sketch[2].name = grid.map[28].name = "Ole";
    QVERIFY(Solved(grid) == (std::set<std::string>{"p0: p26", "p1: p27", "p2: p28", "p3: p34",
                                                   "p4: p35", "p5: p36"}));
  }

  void obeysConstraintsWithEveryMethod() {
    const sim::SimulatedCase town = CaseOf(TownSketch(), Town());
    Session session(town.Sketch(), town.Map());
    const Pair odd{IndexOf(town.sketch, "dot"), IndexOf(town.map, "barn")};
    const Pair street{IndexOf(town.sketch, "f"), IndexOf(town.map, "lane")};
    const Pair rejected{IndexOf(town.sketch, "c"), IndexOf(town.map, "east")};
    const int row = IndexOf(town.sketch, "row");
    for (const auto& [method, name, label] : kMethodChoices) {
      const Alignment alignment = session.Solve({method, {{odd, street}, {rejected}, {row}}});
      QCOMPARE(alignment.matches[odd.sketch].map[0], odd.map);
      QCOMPARE(alignment.matches[street.sketch].map[0], street.map);
      QVERIFY(std::ranges::count(alignment.matches[rejected.sketch].map, rejected.map) == 0);
      QVERIFY(alignment.matches[row].map.empty());
    }
    VERIFY_ERROR(session.Solve({.constraints = {{odd}, {odd}, {}}}), "both pinned and ruled out");
  }

  void explainsInPlainWords() {
    const sim::SimulatedCase town = CaseOf(TownSketch(), Town());
    Session session(town.Sketch(), town.Map());
    const int dot = IndexOf(town.sketch, "dot");
    const auto says = [&](const Alignment& alignment, int feature, bool speaks_for,
                          const std::string& text) {
      return std::ranges::any_of(Explainer(session, alignment).Explain(feature),
                                 [&](const Reason& reason) {
                                   return reason.speaks_for == speaks_for && reason.text == text;
                                 });
    };
    const Alignment right = session.Solve({});
    QVERIFY(says(right, dot, true, "It is on the same side of road f as on the map."));
    QVERIFY(says(right, 0, true, "It meets road b in the sketch and on the map."));
    const Alignment wrong =
        session.Solve({.constraints = {.pins = {{dot, IndexOf(town.map, "barn")}}}});
    QVERIFY(says(wrong, dot, false, "On the map it is on the other side of road f."));
  }

  void placesWhatOnlyTheSketchShows() {
    for (unsigned seed = 1; seed <= 3; ++seed) {
      const sim::SimulatedCase village = sim::SimulateVillage(6, seed);
      Session session(village.Sketch(), village.Map());
      const Bend bend = Bend::Fit(session, session.Solve({})).value();
      for (const int feature : {Count(village.sketch) - 2, Count(village.sketch) - 1}) {
        VERIFY_NEAR(
            Distance(Centroid(bend.BentShape(feature)), Centroid(village.true_shapes[feature])), 0,
            1.5);
      }
      const DrawingPoint point = Centroid(village.sketch[4].shape);
      VERIFY_NEAR(Distance(bend.Inverse(bend(point)).value(), point), 0, 1e-4);
    }
  }

  void keepsBordersSharedAndNeverFolds() {
    // The wide parcel has no vertex where the two narrow ones meet it. Two pins are crossed.
    Scene<MapSpace> drawn = Grid(4, 2);
    drawn.push_back(Block("wide", {0, 100}, {120, 40}, FeatureClass::kParcel));
    const sim::SimulatedCase scene =
        CaseOf(drawn, Transformed(drawn, [](MapPoint p) { return p + Vec2{p.y * p.y / 900, 0}; }));
    Session session(scene.Sketch(), scene.Map());
    const Alignment alignment =
        session.Solve({.constraints = {.pins = {{8, 8}, {0, 0}, {5, 6}, {6, 5}}}});
    const Bend bend = Bend::Fit(session, alignment).value();
    const Path<MapSpace> wide = bend.BentShape(8).paths[0];
    const Path<MapSpace> narrow = bend.BentShape(5).paths[0];
    int shared = 0;
    for (const MapPoint vertex : narrow) {
      if (std::abs(bend.Inverse(vertex).value().y - 100) > 1e-3) continue;
      QVERIFY(std::ranges::count(wide, vertex) > 0);
      ++shared;
    }
    QVERIFY(shared > 10);
    for (int x = 0; x < 120; x += 2) {
      for (int y = 0; y < 140; y += 2) {
        const DrawingPoint p{1.0 * x, 1.0 * y};
        QVERIFY(Cross(bend(p + Vec2{0.1, 0}) - bend(p), bend(p + Vec2{0, 0.1}) - bend(p)) > 0);
      }
    }
  }

  void survivesTinyAndDegenerateInputs() {
    const Feature<MapSpace> point{"p", "", "", FeatureClass::kUnknown, MakePoint(MapPoint{1, 1})};
    const std::vector<Scene<MapSpace>> scenes = {
        {point},
        {point, point, point},
        {Line("l", {{0, 0}, {5, 0}})},
        {Line("l", {{0, 0}, {5, 0}}), Line("l", {{0, 0}, {5, 0}}), point},
        {Line("ring", {{0, 0}, {5, 0}, {5, 5}, {0, 0}})},
        Grid(1, 1),
        Grid(2, 1),
        Town()};
    for (const Scene<MapSpace>& drawn : scenes) {
      for (const Scene<MapSpace>& map : scenes) {
        const sim::SimulatedCase scene = CaseOf(drawn, map);
        Session session(scene.Sketch(), scene.Map());
        for (const auto& [method, name, label] : kMethodChoices) {
          const Alignment alignment = session.Solve({.method = method, .iterations = 20});
          for (const Match& match : alignment.matches)
            QVERIFY(match.confidence >= 0 && match.confidence <= 1);
          if (drawn.size() < 4) QVERIFY(alignment.verdict != Verdict::kAligned);
          if (const auto bend = Bend::Fit(session, alignment))
            QVERIFY(std::isfinite(Centroid(bend->BentShape(0)).x));
          Explainer(session, alignment).Explain(0);
        }
      }
    }
    VERIFY_ERROR(Session(CaseOf(Grid(30, 30), {}).Sketch(), {Grid(2, 2)}), "(at most 500)");
    VERIFY_ERROR(Session(CaseOf(Grid(2, 2), {}).Sketch(), {}), "no features");
  }

  void canBeCancelledAndUsedAgain() {
    const sim::SimulatedCase village = sim::SimulateVillage(6, 1);
    Session session(village.Sketch(), village.Map());
    int calls = 0;
    QVERIFY(ErrorOf([&] {
              try {
                session.Solve({}, Progress(nullptr, [&] { return ++calls > 10; }));
              } catch (const Cancelled&) {
                throw Error("stopped");
              }
            }) == "stopped");
    QCOMPARE(RecallOf(village, session.Solve({})), 1.0);
  }

  void predictsWithTheBendPrior() {
    const SketchNoiseModel noise;
    const auto bend = [](Complexd z) { return Complexd(3, -1) + std::polar(2.0, 0.7) * z; };
    BendPrior prior(noise);
    std::vector<Complexd> innovations;
    const auto add = [&](Complexd at, Complexd place) {
      const Complexd predicted = prior.PredictorAt(at, 0.3)(innovations).at;
      prior.Add(at, 1e-8);
      innovations.push_back((place - predicted) / prior.Deviation(prior.Size() - 1));
    };
    // Two anchors fix a similarity, which costs nothing.
    for (const Complexd at : {Complexd(-0.5, 0), Complexd(0.4, 0.3)}) add(at, bend(at));
    const Complexd third(0.1, -0.8);
    const GpPredictor open = prior.PredictorAt(third, 0.3);
    VERIFY_NEAR(Norm(open(innovations).at - bend(third)), 0, 1e-4);
    VERIFY_NEAR(Norm(open(innovations).jacobian.turn - std::polar(2.0, 0.7)), 0, 1e-4);
    // An exact anchor off the similarity is passed through, and leaves no doubt there.
    add(third, bend(third) + 0.2);
    VERIFY_NEAR(Norm(prior.Mean(prior.Solve(innovations), third) - bend(third) - 0.2), 0, 1e-5);
    QVERIFY(open.variance > 0.01 && prior.PredictorAt(third, 0.3).variance < 1e-6);
  }

  void takesItsNumbersFromTheOptions() {
    const sim::SimulatedCase town = CaseOf(TownSketch(), Town());
    Session session(town.Sketch(), town.Map());
    const int row = IndexOf(town.sketch, "row");
    AlignOptions options;
    options.tuning.noise.block_fill = 0;
    options.tuning.verdict.max_confidence = 0.6;
    const Alignment tuned = session.Solve(options);
    QCOMPARE(Count(tuned.matches[row].map), 1);
    QVERIFY(tuned.matches[0].confidence <= 0.6);
    const Alignment usual = session.Solve({});
    QCOMPARE(Count(usual.matches[row].map), 3);
    QVERIFY(usual.matches[0].confidence > 0.6);

    options = {};
    options.tuning.effort.max_refined = 0;
    QVERIFY(FirstPairs(session.Solve(options)).empty());
    options.tuning.verdict.temperature = 0;
    try {
      session.Solve(options);
      QFAIL("A temperature of 0 was accepted.");
    } catch (const std::invalid_argument& error) {
      QVERIFY(std::string_view(error.what()).ends_with("not positive"));
    }
  }

  void alignsSuburbsAccurately() {
    Accuracy all;
    for (unsigned seed = 20; seed < 30; ++seed) {
      const sim::SimulatedCase suburb = sim::SimulateSuburb(seed);
      const Alignment alignment = Session(suburb.Sketch(), suburb.Map()).Solve({});
      QCOMPARE(alignment.verdict, Verdict::kAligned);
      const Accuracy one = MeasureAccuracy(FirstPairs(alignment), suburb.truth);
      all = {all.right + one.right, all.wrong + one.wrong, all.missed + one.missed};
    }
    // The hand slides houses and side streets so far that some cannot be told.
    QVERIFY2(all.Precision() > 0.85 && all.Recall() > 0.85,
             std::format("{} and {}", all.Precision(), all.Recall()).c_str());
  }

  void alignsRealSketches() {
    SKIP_WITHOUT_SHARED_DATA();
    for (const char* name : {"town-2", "town-4", "study-3c", "campus"}) {
      const std::filesystem::path folder = SharedPath("data/sketches") / name;
      const std::array map = {io::VectorSource{ToUtf8(folder / "metric.geojson")}};
      Session session(ReadSketch({ToUtf8(folder / "sketch.geojson")}), ReadMap(map));
      const std::vector<Pair> truth =
          ReadTruth(folder / "truth.csv", session.Sketch(), session.Map());
      QVERIFY2(MeasureAccuracy(FirstPairs(session.Solve({})), truth).Recall() > 0.9, name);
    }
  }
};

QTEST_APPLESS_MAIN(ElasticTest)
#include "elastic_test.moc"
