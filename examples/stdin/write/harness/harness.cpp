// Calls the `solution` of solution.cpp, whose parameters' types are HARNESS_PARAMETERS. mod.rs has
// the protocol. It includes little, since each header may clash with a name of the user's.
#include <cstdio>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace snailgrid_harness {

// One space or line break follows each token.
inline void read(std::string& token) {
  for (int letter = std::getchar(); letter > ' '; letter = std::getchar()) {
    token += static_cast<char>(letter);
  }
}

inline void read(int& number) {
  std::string token;
  read(token);
  number = token.empty() ? 0 : std::stoi(token);
}

template <class Element>
void read(std::vector<Element>& list) {
  int length = 0;
  read(length);
  list.resize(static_cast<std::size_t>(length));
  for (Element& element : list) {
    read(element);
  }
}

template <class Number>
auto as_json(Number number) -> decltype(std::to_string(number)) {
  return std::to_string(number);
}

inline std::string as_json(bool truth) { return truth ? "true" : "false"; }

inline std::string as_json(const std::string& text) { return '"' + text + '"'; }

template <class Element>
std::string as_json(const std::vector<Element>& list) {
  std::string text;
  for (const Element& element : list) {
    text += (text.empty() ? "" : ", ") + as_json(element);
  }
  return '[' + text + ']';
}

inline void mark(const std::string& line) {
  std::printf("\n@harness %s\n", line.c_str());
  std::fflush(stdout);
}

using Arguments = std::tuple<HARNESS_PARAMETERS>;

template <class Solution, std::size_t... Index>
int call(Solution solution, std::index_sequence<Index...> /*indices*/) {
  // What was printed before a crash is worth seeing.
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  // The elements of a braced list are evaluated in order.
  using InOrder = std::initializer_list<int>;
  // All is read before the first call, since the solution may reopen standard input.
  std::vector<Arguments> calls;
  while (std::ungetc(std::getchar(), stdin) != EOF) {
    calls.emplace_back();
    static_cast<void>(InOrder{(read(std::get<Index>(calls.back())), 0)...});
  }
  for (Arguments& arguments : calls) {
    const Arguments originals = arguments;
    mark("calling");
    const auto returned = solution(std::get<Index>(arguments)...);
    std::size_t index = 0;
    for (const bool changed : {std::get<Index>(arguments) != std::get<Index>(originals)...}) {
      if (changed) {
        mark("changed " + std::to_string(index));
      }
      ++index;
    }
    mark("returned " + as_json(returned));
  }
  return 0;
}

template <class Solution>
int call_on_each_case(Solution solution) {
  return call(solution, std::make_index_sequence<std::tuple_size<Arguments>::value>());
}

}  // namespace snailgrid_harness

#define main users_main
#include "solution.cpp"  // NOLINT(bugprone-suspicious-include): its declarations are needed too.
#undef main

// The user's macros hold here, and may have made `int` a `long long`.
signed main() {
  return snailgrid_harness::call_on_each_case(
      [](auto&... harness_values) { return solution(harness_values...); });
}
