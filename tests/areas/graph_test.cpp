#include <set>

#include "core/areas/graph/tu_dataset.h"
#include "core/areas/graph/zone_sets.h"
#include "core/areas/model/anchors.h"
#include "core/base/disjoint_sets.h"
#include "core/base/text.h"
#include "core/jobs/graphs_job.h"
#include "core/sim/change.h"
#include "tests/support/support.h"

using namespace relocus;

namespace {

using Pairs = std::vector<std::pair<int, int>>;

Feature<GroundSpace> House(double x, double y, double length, double width,
                           FeatureClass feature_class = FeatureClass::kBuilding) {
  return {"house", "", "", feature_class,
          TurnedRectangle{{x, y}, {0.6, 0.8}, length, width}.ToShape()};
}

Feature<GroundSpace> Road(Path<GroundSpace> path) {
  return {"road", "", "", FeatureClass::kRoad, MakeLine(std::move(path))};
}

Scene<GroundSpace> Hamlet() {
  return {House(20, 20, 20, 10),
          House(-30, 40, 8, 8, FeatureClass::kTownHall),
          House(100, -20, 30, 10),
          House(125, 60, 10, 10),
          House(0, -50, 10, 10, FeatureClass::kParcel),
          Road({{-80, 0}, {-40, 0}}),
          Road({{-40, 0}, {0, 0}, {60, 0}}),
          Road({{0, 0}, {0, -400}})};
}

Scene<LonLatSpace> Placed(const Scene<GroundSpace>& scene, LonLat origin) {
  return Transformed(scene,
                     [frame = LocalFrame(origin)](GroundPoint p) { return frame.ToLonLat(p); });
}

std::multiset<long> Perimeters(const areas::AreaGraph& graph) {
  std::multiset<long> metres;
  for (const areas::AreaNode& node : graph.nodes)
    metres.insert(std::lround(4 * graph.size * node.perimeter));
  return metres;
}

bool IsConnected(std::size_t count, const Pairs& pairs) {
  DisjointSets sets(count);
  for (const auto& [a, b] : pairs) count -= sets.Join(a, b) ? 1 : 0;
  return count == 1;
}

Pairs RelativeNeighboursByDefinition(const Path<GroundSpace>& points) {
  Pairs pairs;
  for (int a = 0; a < std::ssize(points); ++a) {
    for (int b = a + 1; b < std::ssize(points); ++b) {
      const auto is_between = [&](GroundPoint c) {
        return std::max(Distance(c, points[a]), Distance(c, points[b])) <
               Distance(points[a], points[b]);
      };
      if (std::ranges::none_of(points, is_between)) pairs.emplace_back(a, b);
    }
  }
  return pairs;
}

}  // namespace

class GraphTest : public QObject {
  Q_OBJECT

 private slots:
  void measuresWholeFeaturesAndStretchesBetweenJunctions() {
    const areas::AreaGraph graph = areas::BuildAreaGraph(Hamlet(), {});
    // Two stretches of the through road, the long road as far as it is followed, three buildings.
    QCOMPARE(Perimeters(graph), (std::multiset<long>{80, 60, 150, 60, 32, 80}));
    const auto at = [&](GroundPoint point) -> const areas::AreaNode& {
      return *std::ranges::min_element(graph.nodes, {}, [&](const areas::AreaNode& node) {
        return Distance(node.centroid, point);
      });
    };
    VERIFY_NEAR(at({20, 20}).eccentricity, 0.5, 1e-6);
    VERIFY_NEAR(at({20, 20}).perimeter, 60.0 / 800, 1e-6);
    QCOMPARE(at({-30, 40}).Class(), FeatureClass::kPublicBuilding);
    QVERIFY(at({0, -75}).is_cut && !at({100, -20}).is_cut);
    for (const auto& [from, to, length] : graph.edges) {
      VERIFY_NEAR(200 * length, Distance(graph.nodes[from].centroid, graph.nodes[to].centroid),
                  1e-4);
    }
  }

  void anchorsAJunctionWithArmsThatGoStraightOn() {
    // The east arm crosses a second junction at 10 m. The north one turns off sharply at 30 m.
    Scene<GroundSpace> scene = {Road({{-90, 0}, {0, 0}, {10, 0}, {90, 0}}),
                                Road({{10, 0}, {10, -90}}), Road({{0, 0}, {0, 30}}),
                                Road({{-90, 30}, {0, 30}, {90, 30}})};
    scene[2].feature_class = FeatureClass::kTrack;
    const std::vector<areas::Anchor> anchors = areas::FindAnchors(areas::BuildAreaGraph(scene, {}));
    QCOMPARE(anchors.size(), 8U);  // Three junctions and five ends.
    const auto fork = std::ranges::find(anchors, GroundPoint{0, 0}, &areas::Anchor::position);
    QVERIFY(fork != anchors.end() && fork->arms.size() == 3);
    QCOMPARE(fork->node_class, FeatureClass::kRoad);
    QCOMPARE(fork->minor, 1.0 / 3);
    VERIFY_NEAR(Norm(fork->arms[0].far - Vec2{45, 0}), 0, 1e-9);
    VERIFY_NEAR(Norm(fork->arms[1].near - Vec2{0, 18}), 0, 1e-9);
    VERIFY_NEAR(Norm(fork->arms[1].far - Vec2{0, 30}), 0, 1e-9);
    VERIFY_NEAR(Norm(fork->walls - 1.0), 0, 1e-9);
  }

  void anchorsTouchingHousesAsOneBlock() {
    Scene<GroundSpace> scene(2, {.feature_class = FeatureClass::kBuilding});
    scene[0].shape = MakePolygon(Box<GroundSpace>{{0, 0}, {12, 8}});
    scene[1].shape = MakePolygon(Box<GroundSpace>{{12, 0}, {20, 8}});
    const std::vector<areas::Anchor> anchors = areas::FindAnchors(areas::BuildAreaGraph(scene, {}));
    QCOMPARE(anchors.size(), 3U);
    QCOMPARE(anchors[0].parts, 2);
    VERIFY_NEAR(Distance(anchors[0].position, {10, 4}), 0, 1e-9);
    QCOMPARE(anchors[0].length, 20.0);
    QCOMPARE(anchors[0].width, 8.0);
  }

  void ignoresTheOrderAndDirectionOfFeatures() {
    Scene<GroundSpace> scene = Hamlet();
    std::ranges::reverse(scene);
    std::ranges::reverse(scene[1].shape.paths[0]);
    const areas::AreaGraph first = areas::BuildAreaGraph(Hamlet(), {});
    const areas::AreaGraph second = areas::BuildAreaGraph(scene, {});
    QVERIFY(std::ranges::equal(first.nodes, second.nodes, {}, &areas::AreaNode::perimeter,
                               &areas::AreaNode::perimeter));
    QVERIFY(std::ranges::equal(first.edges, second.edges, {}, &areas::AreaEdge::to,
                               &areas::AreaEdge::to));
  }

  void givesTheSameGraphAnywhereOnEarth() {
    for (const LonLat origin : {LonLat{6, 49}, LonLat{179.9999, -16}, LonLat{-20, 78}}) {
      const areas::FeatureMap map(Placed(Hamlet(), origin));
      QCOMPARE(Perimeters(areas::GraphAt(map.Scenes(), origin, {})),
               Perimeters(areas::BuildAreaGraph(Hamlet(), {})));
    }
  }

  void connectsDegeneratePoints() {
    for (const areas::EdgeRule rule :
         {areas::EdgeRule::kDelaunay, areas::EdgeRule::kRelativeNeighbourhood}) {
      const auto pairs = [rule](const Path<GroundSpace>& points) {
        return areas::NeighbourPairs(points, rule);
      };
      QCOMPARE(pairs({}), Pairs{});
      QCOMPARE(pairs({{1, 1}}), Pairs{});
      QCOMPARE(pairs({{1, 1}, {5, 2}}), (Pairs{{0, 1}}));
      QCOMPARE(pairs({{0, 0}, {6, 6}, {2, 2}, {4, 4}}), (Pairs{{0, 2}, {1, 3}, {2, 3}}));
      QCOMPARE(pairs({{3, 3}, {3, 3}, {3, 3}}), (Pairs{{0, 1}, {1, 2}}));
      std::mt19937 random(1);
      for (int trial = 0; trial < 200; ++trial) {
        Path<GroundSpace> points(2 + random() % 12);
        for (GroundPoint& point : points) {
          point = {double(random() % 4) * 30, double(random() % 3) * (trial % 2 == 0 ? 30 : 1e-3)};
        }
        QVERIFY(IsConnected(points.size(), pairs(points)));
      }
    }
  }

  void findsTheRelativeNeighbourhoodGraph() {
    std::mt19937 random(2);
    Path<GroundSpace> points(60);
    for (GroundPoint& point : points)
      point = {double(random() % 99991) / 512, double(random() % 99991) / 512};
    const Pairs relative = areas::NeighbourPairs(points, areas::EdgeRule::kRelativeNeighbourhood);
    const Pairs delaunay = areas::NeighbourPairs(points, areas::EdgeRule::kDelaunay);
    QCOMPARE(relative, RelativeNeighboursByDefinition(points));
    QVERIFY(std::ranges::includes(delaunay, relative));
    QVERIFY(delaunay.size() > 2 * points.size() && delaunay.size() <= 3 * points.size() - 6);
  }

  void joinsZonesThatOverlapByMoreThanHalf() {
    const LocalFrame frame({6, 49});
    std::vector<areas::PointOfInterest> sites;
    for (const GroundPoint point : {GroundPoint{0, 0}, {500, 0}, {180, 0}, {90, 0}, {570, 70}}) {
      sites.push_back({frame.ToLonLat(point)});
    }
    QCOMPARE(areas::SiteIdentities(sites, 200), (std::vector{0, 1, 0, 0, 2}));
  }

  void shiftsZonesAsThePaperDoes() {
    const LonLat origin{6, 49};
    const areas::FeatureMap map(Placed(Hamlet(), origin));
    const std::vector<areas::PointOfInterest> sites(100, {origin});
    areas::ZoneOptions options;
    options.UsePaperProtocol();
    const std::vector<areas::Zone> zones = areas::BuildZones(map.Scenes(), sites, options);
    Box<GroundSpace> centres;
    for (const areas::Zone& zone : zones) centres.Extend(LocalFrame(origin).ToGround(zone.centre));
    QVERIFY(centres.max.x > 35 && centres.max.x <= 50 && centres.min.y < -35 &&
            centres.min.y >= -50);
    QCOMPARE(areas::BuildZones(map.Scenes(), sites, options)[0].centre, zones[0].centre);
    QVERIFY(areas::BuildZones(map.Scenes(), sites, options, 1)[0].centre != zones[0].centre);
    options.min_nodes = 8;
    QVERIFY(areas::BuildZones(map.Scenes(), sites, options).empty());
  }

  void choosesSitesByClassOnAGridAndFromATable() {
    using enum areas::SiteOptions::Method;
    const areas::FeatureMap map(Placed(Hamlet(), {6, 49}));
    const std::vector<areas::PointOfInterest> halls =
        areas::ChooseSites(map, {.method = kClasses}, 200);
    QCOMPARE(halls.size(), 1U);
    VERIFY_NEAR(GroundDistance(halls[0].place, {6, 49}), 50, 0.01);
    const std::vector<areas::PointOfInterest> grid =
        areas::ChooseSites(map, {.method = kGrid, .grid_step = 100}, 200);
    QCOMPARE(areas::SiteIdentities(grid, 200).back(), std::ssize(grid) - 1);

    const test::Scratch scratch;
    const std::vector<areas::PointOfInterest> read =
        areas::ReadSites({scratch.Write("a.csv", "Name;LAT;Lon\nÉglise;49,5;6,25\n")});
    QCOMPARE(read.at(0).name, "Église");
    VERIFY_NEAR(GroundDistance(read[0].place, {6.25, 49.5}), 0, 1e-3);
    const std::string metres = scratch.Write("b.csv", "x,y\n700000,6600000\n");
    VERIFY_ERROR(areas::ReadSites({metres}), "coordinate reference system");
    VERIFY_NEAR(areas::ReadSites({metres, "", io::Crs("EPSG:2154")})[0].place.y, 46.5, 1e-6);
    VERIFY_ERROR(areas::ReadSites({scratch.Write("c.csv", "a,b\n1,2\n")}), "has no points");
  }

  void countsCommonAttributes() {
    const areas::AreaGraph a{{{1, 0.1231F, 0.5F}, {1, 0.1231F, 0.5F}, {1, 0.3F, 0.9F}}};
    const areas::AreaGraph b{{{1, 0.1234F, 0.5F}, {1, 0.3F, 0.9F}}};
    VERIFY_NEAR(areas::AttributeIou(a, b, 3), 0.8, 1e-12);
    VERIFY_NEAR(areas::AttributeIou(a, b, 4), 0.4, 1e-12);
  }

  void writesAndReadsTuDatasets() {
    const test::Scratch scratch;
    const std::vector<areas::Zone> zones{{7, "", {}, areas::BuildAreaGraph(Hamlet(), {})},
                                         {3, "", {}, areas::BuildAreaGraph(Hamlet(), {60})}};
    areas::WriteTuDataset(zones, scratch / "a", io::IfExists::kFail);
    VERIFY_ERROR(areas::WriteTuDataset(zones, scratch / "a", io::IfExists::kFail),
                 "exists already");
    QCOMPARE(areas::FindTuDataset((scratch / "a").parent_path()), scratch / "a");
    const std::vector<areas::Zone> read = areas::ReadTuDataset(scratch / "a");
    for (std::size_t i = 0; i < zones.size(); ++i) {
      QCOMPARE(read.at(i).identity, zones[i].identity);
      QCOMPARE(areas::AttributeIou(read[i].graph, zones[i].graph, 3), 1.0);
      QVERIFY(std::ranges::equal(read[i].graph.edges, zones[i].graph.edges, {},
                                 &areas::AreaEdge::to, &areas::AreaEdge::to));
      VERIFY_NEAR(read[i].graph.edges[0].length, zones[i].graph.edges[0].length, 1e-6);
    }
    std::filesystem::remove(scratch / "a_edge_attributes.txt");
    scratch.Write("a_A.txt", "1, 99\n");
    VERIFY_ERROR(areas::ReadTuDataset(scratch / "a"), "Row 1");
    std::filesystem::remove(scratch / "a_A.txt");
    QVERIFY(!areas::ReadTuDataset(scratch / "a")[0].graph.HasEdges());
    scratch.Write("a_node_labels.txt", "1\n");
    VERIFY_ERROR(areas::ReadTuDataset(scratch / "a"), "is 1, but must be 10");
  }

  void writesGraphsAsLayers() {
    const test::Scratch scratch;
    const io::FeatureStream hamlet = [](const FeatureSink<LonLatSpace>& sink, const Progress&) {
      for (Feature<LonLatSpace>& feature : Placed(Hamlet(), {6, 49})) sink(std::move(feature));
      return io::ReadReport();
    };
    const jobs::GraphsReport report = jobs::RunGraphsJob(
        {.dates = {{"old", hamlet}, {"new", hamlet}},
         .sites = {.method = areas::SiteOptions::Method::kGiven, .given = {{{6, 49}}}},
         .layers_path = scratch / "graphs.gpkg"});
    QCOMPARE(report.dates.at(1).statistics.nodes.mean, 6.0);
    QCOMPARE(report.dates[1].iou.mean, 1.0);
    const std::string path = ToUtf8(scratch / "graphs.gpkg");
    const Scene<MapSpace> nodes = io::ReadVectors({path, "nodes"}).features;
    QCOMPARE(nodes.size(), 12U);
    const auto hall =
        std::ranges::find(nodes, FeatureClass::kPublicBuilding, &Feature<MapSpace>::feature_class);
    VERIFY_NEAR(GroundDistance(kRelabel<LonLatSpace>(Centroid(hall->shape)), {6, 49}), 50, 0.01);
    QCOMPARE(double(io::ReadVectors({path, "edges"}).features.size()),
             2 * report.dates[0].statistics.edges.mean);
  }

  void simulatesChangeFromASeed() {
    const auto perimeters = [](unsigned seed) {
      std::mt19937 random(seed);
      return Perimeters(areas::BuildAreaGraph(sim::SimulateChange(Hamlet(), 200, random), {}));
    };
    std::set<std::multiset<long>> outcomes;
    for (unsigned seed = 0; seed < 40; ++seed) {
      QCOMPARE(perimeters(seed), perimeters(seed));
      outcomes.insert(perimeters(seed));
    }
    QVERIFY(outcomes.size() > 20);
  }

  void reproducesThePapersTable2() {
    SKIP_WITHOUT_SHARED_DATA();
    const areas::GraphStatistics table =
        areas::StatisticsOf(areas::ReadTuDataset(test::SharedPath("data/moselle/IGN04")));
    VERIFY_NEAR(table.nodes.mean, 29.51, 0.005);
    VERIFY_NEAR(table.edges.deviation, 43.40, 0.005);
    VERIFY_NEAR(table.degree.mean, 5.20, 0.005);
    QCOMPARE(table.degree.max, 12.0);
  }
};

QTEST_GUILESS_MAIN(GraphTest)
#include "graph_test.moc"
