#include "core/base/parallel.h"

#include <atomic>
#include <mutex>
#include <numeric>
#include <set>
#include <thread>

#include "core/base/error.h"
#include "tests/support/support.h"

using namespace relocus;

class ParallelTest : public QObject {
  Q_OBJECT

 private slots:
  void cleanup() { SetThreadCount(0); }

  void callsEachIndexOnceWhenNested() {
    for (const std::size_t count : {0, 1, 2, 37}) {
      std::vector<std::atomic<int>> calls(count * count);
      ParallelFor(count, [&](std::size_t row) {
        ParallelFor(count, [&](std::size_t column) { ++calls[row * count + column]; });
      });
      QVERIFY(std::ranges::all_of(calls, [](const auto& each) { return each == 1; }));
    }
  }

  void takesUpNoOuterWorkWhileItWaits() {
    std::atomic<int> reentered = 0;
    ParallelFor(200, [&](std::size_t) {
      thread_local bool is_inside = false;
      reentered += std::exchange(is_inside, true) ? 1 : 0;
      ParallelFor(20, [](std::size_t) { std::this_thread::yield(); });
      is_inside = false;
    });
    QCOMPARE(reentered.load(), 0);
  }

  void throwsTheErrorAgainAndStops() {
    constexpr std::size_t kCount = 10'000'000;
    std::atomic<std::size_t> calls = 0;
    const auto fail_early = [&](std::size_t i) {
      ++calls;
      ParallelFor(2, [i](std::size_t) {
        if (i == 5) throw Error("Planted at {}.", i);
      });
    };
    VERIFY_ERROR(ParallelFor(kCount, fail_early), "Planted at 5.");
    QVERIFY(calls < kCount);
  }

  void finishesAnInnerLoopThoughItsSiblingThrows() {
    constexpr std::size_t kInner = 200;
    std::atomic<int> cut_short = 0;
    for (int trial = 0; trial < 10; ++trial) {
      const auto outer = [&](std::size_t i) {
        if (i == 1) throw Error("Planted at {}.", i);
        std::atomic<std::size_t> calls = 0;
        ParallelFor(kInner, [&](std::size_t) {
          std::this_thread::sleep_for(std::chrono::microseconds(50));
          ++calls;
        });
        cut_short += calls == kInner ? 0 : 1;
      };
      VERIFY_ERROR(ParallelFor(2, outer), "Planted");
    }
    QCOMPARE(cut_short.load(), 0);
  }

  void keepsToOneThreadAndItsOrder() {
    SetThreadCount(1);
    QCOMPARE(ThreadCount(), 1);
    std::mutex mutex;
    std::set<std::thread::id> threads;
    std::vector<std::size_t> order;
    ParallelFor(1000, [&](std::size_t i) {
      const std::scoped_lock lock(mutex);
      threads.insert(std::this_thread::get_id());
      order.push_back(i);
    });
    QVERIFY(threads == std::set{std::this_thread::get_id()});
    QVERIFY(order.size() == 1000 && std::ranges::is_sorted(order));
  }

  void collectsInTheOrderOfTheIndexes() {
    std::vector<std::size_t> expected(5000);
    std::iota(expected.begin(), expected.end(), 0);
    const auto add_two = [](std::size_t i, std::vector<std::size_t>& results) {
      results.insert(results.end(), {2 * i, 2 * i + 1});
    };
    QVERIFY(ParallelCollect<std::size_t>(2500, add_two, 7) == expected);
  }
};

QTEST_APPLESS_MAIN(ParallelTest)
#include "parallel_test.moc"
