#include "variants/variant.hpp"

#include <map>
#include <memory>
#include <stdexcept>
#include <utility>

#include "base/merge_sort.hpp"
#include "problems/decorator.hpp"

namespace seabattle::variants {
namespace {

constexpr MessageTemplate kNoSeed{"bad-variant.no-seed",
                                  "The seed is empty. Give a number or a word."};

// A family's problem, under the variant's id.
class WithOwnRules final : public ProblemDecorator {
 public:
  WithOwnRules(std::unique_ptr<Problem> problem, std::string id)
      : ProblemDecorator(*problem), problem_(std::move(problem)), id_(std::move(id)) {}

  [[nodiscard]] ProblemInfo info() const override {
    ProblemInfo info = problem_->info();
    info.id = id_;
    info.has_own_rules = true;
    info.is_main = false;
    info.has_source_limits = false;
    info.sample_outputs.clear();
    info.recursion_hint = 0;
    info.has_challenge = false;
    return info;
  }

 private:
  void add_challenge(TestSet& /*set*/) const override {}

  std::unique_ptr<Problem> problem_;
  std::string id_;
};

class WithSeed final : public ProblemDecorator {
 public:
  WithSeed(const Problem& problem, std::string id, std::uint64_t seed)
      : ProblemDecorator(problem), id_(std::move(id)), seed_(seed) {}

  [[nodiscard]] ProblemInfo info() const override {
    ProblemInfo info = ProblemDecorator::info();
    info.id = id_;
    return info;
  }

 private:
  [[nodiscard]] std::uint64_t test_seed() const override { return seed_; }

  std::string id_;
  std::uint64_t seed_;
};

// Callers keep references, so a variant is never freed. One takes a few kilobytes at most.
template <class Make>
const Problem& find_or_make(const ParsedId& id, Make make) {
  static std::map<std::string, std::unique_ptr<Problem>> made;
  const std::string name = write_id(id);
  if (const auto known = made.find(name); known != made.end()) return *known->second;
  return *made.emplace(name, make(name)).first->second;
}

const Problem& make_without_seed(ParsedId id) {
  if (!id.has_own_rules()) return *id.stock;
  id.seed.clear();
  return find_or_make(id, [&](const std::string& name) {
    return std::make_unique<WithOwnRules>(id.family->make(id.rules), name);
  });
}

bool is_accepted(const ParsedId& id) {
  try {
    make_without_seed(id);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

const Problem& find_variant(std::string_view id) { return make_variant(read_id(std::string(id))); }

const Problem& make_variant(const ParsedId& id) {
  const Problem& problem = make_without_seed(id);
  if (id.seed.empty()) return problem;
  return find_or_make(id, [&](const std::string& name) {
    return std::make_unique<WithSeed>(problem, name, hash_seed(id.seed));
  });
}

std::optional<Rules> rules_of(const Problem& problem) {
  ParsedId id = read_id(problem.info().id);
  if (!id.family) return std::nullopt;
  return std::move(id.rules);
}

const Problem& with_seed(const Problem& problem, std::string seed) {
  ParsedId id = read_id(problem.info().id);
  id.seed = read_seed(std::move(seed));
  return make_variant(id);
}

const Problem& draw_variant(const Problem& problem, std::string seed) {
  constexpr int kMaxDraws = 1000;
  seed = read_seed(std::move(seed));
  if (seed.empty()) throw InputError(kNoSeed());
  ParsedId id = read_id(problem.info().id);
  if (!id.family) return with_seed(problem, std::move(seed));

  Random random(hash_seed(seed));
  for (int draw = 0; draw < kMaxDraws; ++draw) {
    id.rules = id.family->draw(random);
    merge_sort(id.rules.fleet, is_larger);
    if (id.has_own_rules() && is_accepted(id) && !id.family->stock_solution_passes(id.rules)) {
      return make_variant(id);
    }
  }
  throw std::logic_error("The family draws no variant that it accepts.");
}

bool stock_solution_passes(const Problem& problem) {
  const ParsedId id = read_id(problem.info().id);
  return !id.has_own_rules() || id.family->stock_solution_passes(id.rules);
}

}  // namespace seabattle::variants
