// The typed rules of the benchmark, each as the loops over an array that a contest programmer would write.
//
// `rules NAME` prints the milliseconds taken and the answer.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <map>
#include <string>
#include <vector>

using Row = std::vector<int>;
using Grid = std::vector<Row>;

static int seen[1 << 16], stamp;

// `options()` marks the value of each option.
template <typename Options>
static int mex(Options options) {
  stamp++;
  options();
  int value = 0;
  while (seen[value] == stamp) value++;
  return value;
}

static void mark(int value) { seen[value] = stamp; }

template <typename Options>
static Row heaps(int last, Options options) {
  Row g(last + 1);
  for (int n = 0; n <= last; n++) g[n] = mex([&] { options(n, g); });
  return g;
}

template <typename Options>
static std::string pairs(int rows, int columns, Options options) {
  Grid g(rows + 1, Row(columns + 1));
  for (int a = 0; a <= rows; a++)
    for (int b = 0; b <= columns; b++) g[a][b] = mex([&] { options(a, b, g); });
  return std::to_string(g[rows][columns]);
}

static std::string checksum(const Row& g) {
  unsigned short a = 0, b = 0;
  for (int value : g) b += a += value;
  char text[9];
  std::snprintf(text, sizeof text, "%04X%04X", b, a);
  return text;
}

static std::string verdict(int value) { return value ? "Yes" : "No"; }

static void wythoff(int a, int b, const Grid& g) {
  for (int k = 1; k <= a; k++) mark(g[a - k][b]);
  for (int k = 1; k <= b; k++) mark(g[a][b - k]);
  for (int k = 1; k <= std::min(a, b); k++) mark(g[a - k][b - k]);
}

static std::string three_heaps() {
  static int g[101][101][101];
  for (int a = 0; a <= 100; a++)
    for (int b = 0; b <= 100; b++)
      for (int c = 0; c <= 100; c++)
        g[a][b][c] = mex([&] {
          for (int k = 1; k <= a; k++) mark(g[a - k][b][c]);
          for (int k = 1; k <= b; k++) mark(g[a][b - k][c]);
          for (int k = 1; k <= c; k++) mark(g[a][b][c - k]);
        });
  return std::to_string(g[100][100][100]);
}

// Every move lowers the total, so the totals are taken in order.
static std::string brown(int last_a, int last_b) {
  const int most = last_a + last_b;
  Grid g(most + 1, Row(most + 1));
  for (int total = 0; total <= most; total++)
    for (int a = 0, b = total; b >= 0; a++, b--)
      g[a][b] = mex([&] {
        for (int k = 1; k <= a / 2; k++) mark(g[a - 2 * k][b + k]);
        for (int k = 1; k <= b / 2; k++) mark(g[a + k][b - 2 * k]);
      });
  return std::to_string(g[last_a][last_b]);
}

template <typename Use>
static void each_divisor(int n, Use use) {
  for (int d = 1; d * d <= n; d++)
    if (n % d == 0) use(d), use(n / d);
}

static const std::map<std::string, std::string (*)()> GAMES = {
    {"paper",
     [] {
       return pairs(400, 400, [](int a, int b, const Grid& g) {
         for (int k = 2; k <= a - 2; k++) mark(g[k][b] ^ g[a - k][b]);
         for (int k = 2; k <= b - 2; k++) mark(g[a][k] ^ g[a][b - k]);
       });
     }},
    {"wythoff", [] { return pairs(400, 400, wythoff); }},
    {"wythoff-511", [] { return pairs(511, 511, wythoff); }},
    {"wythoff-misere",
     [] {
       // Nearly every pair has a move to a lost one, so the loops stop at the first.
       Grid wins(601, Row(601));
       for (int a = 0; a <= 600; a++)
         for (int b = 0; b <= 600; b++) {
           bool win = a + b == 0;
           for (int k = 1; k <= a && !win; k++) win = !wins[a - k][b];
           for (int k = 1; k <= b && !win; k++) win = !wins[a][b - k];
           for (int k = 1; k <= std::min(a, b) && !win; k++) win = !wins[a - k][b - k];
           wins[a][b] = win;
         }
       return verdict(wins[600][600]);
     }},
    {"three", three_heaps},
    {"corner",
     [] {
       return pairs(3999, 3998, [](int a, int b, const Grid& g) {
         if (a) mark(g[a - 1][b]);
         if (b) mark(g[a][b - 1]);
         if (a && b) mark(g[a - 1][b - 1]);
       });
     }},
    {"brown", [] { return brown(400, 450); }},
    {"double",
     [] {
       return pairs(1000, 999, [](int n, int most, const Grid& g) {
         if (most <= n)
           for (int k = 1; k <= most; k++) mark(g[n - k][std::min(2 * k, n - k)]);
       });
     }},
    {"strip",
     [] {
       return verdict(heaps(15000000, [](int n, const Row& g) {
                        for (int d : {1, 2, 999})
                          if (d <= n) mark(g[n - d]);
                      }).back());
     }},
    {"cards",
     [] {
       int front[20], back[20];
       for (int i = 0; i < 20; i++) front[i] = i * i % 7, back[i] = i % 4;
       return verdict(heaps((1 << 20) - 1, [&](int left, const Row& g) {
                        for (int j = 0; j < 20; j++)
                          if (left >> j & 1)
                            for (int i = 0; i < j; i++)
                              if (left >> i & 1 && (front[i] == front[j] || back[i] == back[j]))
                                mark(g[left - (1 << i) - (1 << j)]);
                      }).back());
     }},
    {"half",
     [] {
       return checksum(heaps(25000, [](int n, const Row& g) {
         for (int k = 1; k <= n / 2; k++) mark(g[n - k]);
       }));
     }},
    {"squares",
     [] {
       return checksum(heaps(300000, [](int n, const Row& g) {
         for (int k = 1; k * k <= n; k++) mark(g[n - k * k]);
       }));
     }},
    {"unequal",
     [] {
       return checksum(heaps(15000, [](int n, const Row& g) {
         for (int a = 1; a <= n - 1; a++)
           if (a != n - a) mark(g[a] ^ g[n - a]);
       }));
     }},
    {"divisors",
     [] {
       return checksum(heaps(200000, [](int n, const Row& g) {
         each_divisor(n, [&](int d) {
           if (d > 1 && d < n) mark(g[n - d]);
         });
       }));
     }},
};

int main(int count, char** arguments) {
  if (count != 2 || !GAMES.count(arguments[1])) return std::fputs("usage: rules NAME\n", stderr), 2;
  const auto started = std::chrono::steady_clock::now();
  const std::string answer = GAMES.at(arguments[1])();
  const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - started;
  std::printf("%f %s\n", taken.count(), answer.c_str());
}
