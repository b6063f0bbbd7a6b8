#include "core/areas/graph/tu_dataset.h"

#include <array>
#include <charconv>
#include <ranges>

#include "core/base/error.h"
#include "core/base/text.h"

namespace relocus::areas {
namespace {

enum TuPart { kEdges, kEdgeLengths, kNodeLabels, kNodeAttributes, kGraphLabels, kIndicator };

/// The indicator marks a dataset, so it is the one that is moved into place last.
constexpr std::array<std::string_view, 6> kTuSuffixes = {"_A.txt",
                                                         "_edge_attributes.txt",
                                                         "_node_labels.txt",
                                                         "_node_attributes.txt",
                                                         "_graph_labels.txt",
                                                         "_graph_indicator.txt"};

std::filesystem::path TuFile(std::filesystem::path prefix, TuPart part) {
  return prefix += kTuSuffixes[part];
}

/// The first numbers of each line of a file.
class NumberTable {
 public:
  NumberTable(const std::filesystem::path& path, std::size_t columns)
      : name_(ToUtf8(path)), columns_(columns) {
    const std::string contents = io::ReadFile(path);
    std::string_view text = contents;
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    for (const auto line : std::views::split(text, '\n')) AddRow({line.begin(), line.end()});
  }

  std::size_t Rows() const { return values_.size() / columns_; }
  float At(std::size_t row, std::size_t column = 0) const { return float(Exact(row, column)); }

  /// Throws unless the value is a whole number from `low` to `high`.
  int Whole(std::size_t row, std::size_t column, double low, double high) const {
    const double value = Exact(row, column);
    if (value < low || value > high || value != std::round(value)) {
      throw Error("Row {} of {} has {}, but needs a whole number from {} to {}.", row + 1, name_,
                  value, low, high);
    }
    return static_cast<int>(value);
  }

  void ExpectRows(std::size_t count) const {
    if (Rows() != count)
      throw Error("The number of rows in {} is {}, but must be {}.", name_, Rows(), count);
  }

 private:
  double Exact(std::size_t row, std::size_t column) const {
    return values_[row * columns_ + column];
  }

  void AddRow(std::string_view line) {
    constexpr std::string_view kGaps = " ,\t\r";
    if (line.find_first_not_of(kGaps) == std::string_view::npos) return;
    for (std::size_t column = 0; column < columns_; ++column) {
      line.remove_prefix(std::min(line.find_first_not_of(kGaps), line.size()));
      double value = 0;
      const auto [end, error] = std::from_chars(line.data(), line.data() + line.size(), value);
      if (error != std::errc() || !(std::abs(value) < 1e10)) {
        throw Error("Row {} of {} needs a number in column {}.", Rows() + 1, name_, column + 1);
      }
      line.remove_prefix(end - line.data());
      values_.push_back(value);
    }
  }

  std::string name_;
  std::size_t columns_;
  std::vector<double> values_;
};

struct NodeAddress {
  int zone = 0;
  int node = 0;
};

std::vector<NodeAddress> ReadTuNodes(const std::filesystem::path& prefix,
                                     std::vector<Zone>& zones) {
  const NumberTable indicator(TuFile(prefix, kIndicator), 1);
  const NumberTable labels(TuFile(prefix, kNodeLabels), 1);
  const NumberTable attributes(TuFile(prefix, kNodeAttributes), 2);
  labels.ExpectRows(indicator.Rows());
  attributes.ExpectRows(indicator.Rows());
  std::vector<NodeAddress> addresses;
  for (std::size_t row = 0; row < indicator.Rows(); ++row) {
    const int zone = indicator.Whole(row, 0, 1, static_cast<double>(zones.size())) - 1;
    std::vector<AreaNode>& nodes = zones[zone].graph.nodes;
    addresses.push_back({zone, static_cast<int>(nodes.size())});
    nodes.push_back(
        {labels.Whole(row, 0, 0, kNodeLabelCount - 1), attributes.At(row), attributes.At(row, 1)});
  }
  return addresses;
}

void ReadTuEdges(const std::filesystem::path& prefix, const std::vector<NodeAddress>& addresses,
                 std::vector<Zone>& zones) {
  const NumberTable edges(TuFile(prefix, kEdges), 2);
  std::optional<NumberTable> lengths;
  if (exists(TuFile(prefix, kEdgeLengths))) {
    lengths.emplace(TuFile(prefix, kEdgeLengths), 1).ExpectRows(edges.Rows());
  }
  const auto last = static_cast<double>(addresses.size());
  for (std::size_t row = 0; row < edges.Rows(); ++row) {
    const NodeAddress a = addresses[edges.Whole(row, 0, 1, last) - 1];
    const NodeAddress b = addresses[edges.Whole(row, 1, 1, last) - 1];
    if (a.zone != b.zone) {
      throw Error("Row {} of {} joins two graphs.", row + 1, ToUtf8(TuFile(prefix, kEdges)));
    }
    if (a.node == b.node) continue;
    zones[a.zone].graph.edges.push_back(
        {std::min(a.node, b.node), std::max(a.node, b.node), lengths ? lengths->At(row) : 0});
  }
  // Some datasets list each edge once, and others in both directions.
  const auto ends = [](const AreaEdge& edge) { return std::pair(edge.from, edge.to); };
  for (Zone& zone : zones) {
    std::vector<AreaEdge>& list = zone.graph.edges;
    std::ranges::sort(list, {}, ends);
    list.erase(std::ranges::unique(list, {}, ends).begin(), list.end());
  }
}

std::optional<std::filesystem::path> WithoutSuffix(const std::filesystem::path& path,
                                                   std::string_view suffix) {
  const std::string name = ToUtf8(path);
  if (!name.ends_with(suffix)) return std::nullopt;
  return PathFromUtf8(name.substr(0, name.size() - suffix.size()));
}

}  // namespace

std::optional<std::filesystem::path> FindTuDataset(const std::filesystem::path& path) {
  std::error_code ignored;
  if (exists(TuFile(path, kIndicator), ignored)) return path;
  for (const std::string_view suffix : kTuSuffixes) {
    if (auto prefix = WithoutSuffix(path, suffix)) return prefix;
  }
  std::optional<std::filesystem::path> found;
  for (const auto& entry : std::filesystem::directory_iterator(path, ignored)) {
    auto prefix = WithoutSuffix(entry.path(), kTuSuffixes[kIndicator]);
    if (prefix && found) {
      throw Error("{} holds several datasets. Name one, such as {}.", ToUtf8(path), ToUtf8(*found));
    }
    if (prefix) found = std::move(prefix);
  }
  return found;
}

std::vector<Zone> ReadTuDataset(const std::filesystem::path& prefix) {
  const NumberTable labels(TuFile(prefix, kGraphLabels), 1);
  std::vector<Zone> zones(labels.Rows());
  for (std::size_t row = 0; row < zones.size(); ++row) {
    zones[row].identity = labels.Whole(row, 0, -1e8, 1e8);
  }
  const std::vector<NodeAddress> addresses = ReadTuNodes(prefix, zones);
  if (exists(TuFile(prefix, kEdges))) ReadTuEdges(prefix, addresses, zones);
  std::erase_if(zones, [](const Zone& zone) { return zone.graph.nodes.empty(); });
  return zones;
}

std::vector<std::filesystem::path> TuDatasetFiles(const std::filesystem::path& prefix) {
  std::vector<std::filesystem::path> files(kTuSuffixes.size(), prefix);
  for (std::size_t part = 0; part < files.size(); ++part) files[part] += kTuSuffixes[part];
  return files;
}

void WriteTuDataset(std::span<const Zone> zones, const std::filesystem::path& prefix,
                    io::IfExists if_exists) {
  const std::vector<std::filesystem::path> files = TuDatasetFiles(prefix);
  io::OutputPolicy{if_exists}.Check(files);
  std::array<std::string, kTuSuffixes.size()> texts;
  std::size_t first = 1;
  for (std::size_t i = 0; i < zones.size(); ++i) {
    const AreaGraph& graph = zones[i].graph;
    texts[kGraphLabels] += std::format("{}\n", zones[i].identity);
    for (const AreaNode& node : graph.nodes) {
      texts[kIndicator] += std::format("{}\n", i + 1);
      texts[kNodeLabels] += std::format("{}\n", node.label);
      texts[kNodeAttributes] += std::format("{:.6f}, {:.6f}\n", node.perimeter, node.eccentricity);
    }
    for (const AreaEdge& edge : graph.edges) {
      texts[kEdges] += std::format("{0}, {1}\n{1}, {0}\n", first + edge.from, first + edge.to);
      texts[kEdgeLengths] += std::format("{0:.6f}\n{0:.6f}\n", edge.length);
    }
    first += graph.nodes.size();
  }
  io::OutputFile output(files[kIndicator], if_exists);
  for (std::size_t part = 0; part < files.size(); ++part)
    output.Write(files[part].filename(), {texts[part]});
  output.Commit();
}

}  // namespace relocus::areas
